package nuthatch.ide.editing.complete;

import static org.assertj.core.api.Assertions.assertThat;

import java.util.ArrayDeque;
import java.util.List;
import java.util.Queue;
import java.util.concurrent.CompletableFuture;
import java.util.stream.Stream;
import nuthatch.icons.Icon;
import nuthatch.ide.model.document.Document;
import nuthatch.ide.model.document.Origin;
import nuthatch.ide.model.text.Selection;
import nuthatch.vm.analysis.text.Position;
import nuthatch.vm.analysis.text.Text;
import org.junit.jupiter.api.BeforeEach;
import org.junit.jupiter.api.Test;

class SuggestionsTest {
    private final Document document = new Document(new Origin.Untitled("host.cpp"), Text.of(""));
    private final Queue<Runnable> answers = new ArrayDeque<>();
    private final Suggestions suggestions = new Suggestions(document, new Words(), () -> {});

    /** Offers the same words wherever a word or a dot has been typed, when the test lets it. */
    private final class Words implements Completer {
        @Override
        public boolean knows(Document typedIn) {
            return true;
        }

        @Override
        public boolean invites(Document typedIn, Position caret) {
            return typedIn.line(0).content().matches(".*[\\w.]");
        }

        @Override
        public CompletableFuture<Offer> complete(Document typedIn, Position caret) {
            var start = new Position(
                    0, typedIn.line(0).content().replaceFirst("\\w+$", "").length());
            List<Suggestion> words = Stream.of(
                            "sq_pop", "Pushed", "pushAll", "push", "sq_pushnull", "top", "weld_of_module")
                    .map(word -> new Suggestion(Icon.FUNCTION, word, "", effectOf(word), CompletableFuture::new))
                    .toList();
            var answer = new CompletableFuture<Offer>();
            answers.add(() -> answer.complete(new Offer(start, words, start.equals(caret))));
            return answer;
        }
    }

    private static Suggestion.Effect effectOf(String word) {
        return word.endsWith("_of_module") ? new Suggestion.AddsImport(Position.START, "") : new Suggestion.Types();
    }

    @BeforeEach
    void followEdits() {
        document.onEdit(suggestions::edited);
    }

    @Test
    void anotherFirstLetterIsAskedAboutAgain() {
        suggestions.request();
        answers.remove().run();
        type("pu");
        answers.remove().run();
        assertThat(answers).isEmpty();

        document.replace(Position.START, document.endOf(0), "t");
        suggestions.follow(true);
        assertThat(answers).hasSize(1);
    }

    @Test
    void aWordIsAskedAboutOnceAndNarrowedBestFirst() {
        type("p");
        answers.remove().run();
        type("ush");

        assertThat(answers).isEmpty();
        assertThat(suggestions.shown())
                .map(Suggestion::text)
                .containsExactly("push", "pushAll", "Pushed", "sq_pushnull");
    }

    @Test
    void anAnswerThatTypingHasLeftBehindIsNotShown() {
        type("p.t");
        answers.remove().run();
        assertThat(suggestions.shown()).isEmpty();

        answers.remove().run();
        suggestions.accept(suggestions.shown().get(0), List.of(Selection.at(document.endOf(0))));

        assertThat(document.text()).hasToString("p.top");
        assertThat(suggestions.shown()).isEmpty();
    }

    @Test
    void aFinishedWordShowsNothingUnasked() {
        type("t");
        answers.remove().run();
        type("op");
        assertThat(suggestions.shown()).isEmpty();

        suggestions.request();
        answers.remove().run();
        assertThat(suggestions.shown()).isNotEmpty();
    }

    @Test
    void anImportComesUnaskedOnlyByThreeLettersOfItsBeginning() {
        type("w");
        answers.remove().run();
        type("e");
        assertThat(suggestions.shown()).isEmpty();

        type("l");
        assertThat(suggestions.shown()).map(Suggestion::text).containsExactly("weld_of_module");

        type("mod");
        assertThat(suggestions.shown()).isEmpty();

        suggestions.request();
        answers.remove().run();
        assertThat(suggestions.shown()).map(Suggestion::text).containsExactly("weld_of_module");
    }

    @Test
    void nothingAppearsOnceTheWordHasEnded() {
        type("p ");
        answers.remove().run();

        assertThat(suggestions.shown()).isEmpty();
        assertThat(answers).isEmpty();
    }

    @Test
    void anEditBeforeTheWordEndsTheOffer() {
        type("a.");
        answers.remove().run();
        answers.remove().run();
        assertThat(suggestions.shown()).isNotEmpty();

        document.replace(Position.START, new Position(0, 2), "b.");
        suggestions.follow(false);

        assertThat(suggestions.shown()).isEmpty();
    }

    private void type(String text) {
        for (int at = 0; at < text.length(); at++) {
            document.replace(document.endOf(0), document.endOf(0), text.substring(at, at + 1));
            suggestions.follow(true);
        }
    }
}
