package nuthatch.ide.editing.complete;

import static org.assertj.core.api.Assertions.assertThat;

import java.util.List;
import java.util.concurrent.CompletableFuture;
import nuthatch.icons.Icon;
import nuthatch.ide.model.document.Document;
import nuthatch.ide.model.document.Origin;
import nuthatch.ide.model.text.Selection;
import nuthatch.vm.analysis.snippets.CodeSnippet;
import nuthatch.vm.analysis.text.Position;
import nuthatch.vm.analysis.text.Text;
import org.junit.jupiter.api.Test;

class AcceptanceTest {
    private static final Suggestion KEYWORD = row("if", new Suggestion.Types());
    private static final Suggestion SNIPPET = row("if", new Suggestion.Expands(new CodeSnippet("if", "", "if ($1$0)")));
    private static final Suggestion IMPORTED = row("iff", new Suggestion.AddsImport(Position.START, "import\n"));

    @Test
    void anImportAndTheWordAtEachCaretAreOneStep() {
        var document = new Document(new Origin.Untitled("a"), Text.of("i\r\nf(i)"));
        assertThat(Acceptance.of(IMPORTED, "i", document, List.of(at(1, 3), at(0, 1))))
                .containsExactly(List.of(at(2, 5), at(1, 3)));
        assertThat(document.text()).hasToString("import\r\niff\r\nf(iff)");

        document.undo();
        assertThat(document.text()).hasToString("i\r\nf(i)");
    }

    @Test
    void aSnippetComesFirstOnlyOnceItsKeywordIsTypedAndAnImportComesLast() {
        Suggestion local = row("iffy", new Suggestion.Types());
        List<Suggestion> all = List.of(IMPORTED, KEYWORD, SNIPPET, local);
        assertThat(Ranking.matching("i", all)).containsExactly(KEYWORD, SNIPPET, local, IMPORTED);
        assertThat(Ranking.matching("if", all)).containsExactly(SNIPPET, KEYWORD, local, IMPORTED);

        Suggestion constant = row("IFF_ON", new Suggestion.Types());
        assertThat(Ranking.matching("iff", List.of(constant, IMPORTED, local)))
                .containsExactly(local, IMPORTED, constant);
    }

    @Test
    void aStopTakesInWhatIsTypedAndUndoingTheSnippetEndsIt() {
        var document = new Document(new Origin.Untitled("a"), Text.of("if"));
        var stops = new TabStops();
        document.onEdit(stops::move);
        Position first = stops.begin(Acceptance.of(SNIPPET, "if", document, List.of(at(0, 2))))
                .get(0)
                .caret();
        document.replace(first, first, "ready");
        assertThat(stops.on(0)).containsExactly(new Selection(first, new Position(0, 9)), at(0, 9));

        document.undo();
        assertThat(stops.isActive()).isTrue();
        document.undo();
        assertThat(stops.isActive()).isFalse();
    }

    private static Selection at(int line, int column) {
        return Selection.at(new Position(line, column));
    }

    private static Suggestion row(String text, Suggestion.Effect effect) {
        return new Suggestion(Icon.KEYWORD, text, "", effect, CompletableFuture::new);
    }
}
