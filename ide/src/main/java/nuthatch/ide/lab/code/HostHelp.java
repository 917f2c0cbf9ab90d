package nuthatch.ide.lab.code;

import static java.util.concurrent.CompletableFuture.completedFuture;

import java.util.Optional;
import java.util.concurrent.CompletableFuture;
import java.util.regex.Pattern;
import javafx.scene.Node;
import javafx.scene.layout.VBox;
import nuthatch.debugger.lab.editing.ApiReference;
import nuthatch.debugger.lab.editing.HostHighlighter;
import nuthatch.icons.Icon;
import nuthatch.ide.editing.cards.StackView;
import nuthatch.ide.editing.cards.Views;
import nuthatch.ide.editing.complete.Completer;
import nuthatch.ide.editing.complete.Suggestion;
import nuthatch.ide.editing.hover.Hover;
import nuthatch.ide.lab.look.LabNodes;
import nuthatch.ide.model.document.Document;
import nuthatch.vm.analysis.text.Position;

/** Completes and explains the names of the library. */
final class HostHelp implements Completer, Hover.Provider {
    private static final Pattern LIBRARY_NAME = Pattern.compile("sq_|sqstd|SQ|HSQ|OT_|SEV_");

    @Override
    public boolean knows(Document document) {
        return true;
    }

    @Override
    public boolean invites(Document document, Position caret) {
        String line = document.line(caret.line()).content();
        int start = startOfWord(line, caret.column());
        return LIBRARY_NAME.matcher(line).region(start, caret.column()).lookingAt() && isCode(line, start);
    }

    @Override
    public CompletableFuture<Offer> complete(Document document, Position caret) {
        int start = startOfWord(document.line(caret.line()).content(), caret.column());
        return completedFuture(new Offer(
                new Position(caret.line(), start),
                ApiReference.all().stream().map(HostHelp::suggestion).toList()));
    }

    @Override
    public CompletableFuture<Optional<Node>> describe(Document document, Position position) {
        String line = document.line(position.line()).content();
        int end = position.column();
        while (end < line.length() && isInWord(line.charAt(end))) {
            end++;
        }
        return completedFuture(ApiReference.find(line.substring(startOfWord(line, position.column()), end))
                .flatMap(HostHelp::card));
    }

    private static Suggestion suggestion(ApiReference.Entry entry) {
        Icon icon = switch (entry.kind()) {
            case FUNCTION -> Icon.FUNCTION;
            case TYPE -> Icon.CLASS;
            case CONSTANT -> Icon.CONSTANT;
            case KEYWORD -> Icon.KEYWORD;
        };
        return new Suggestion(
                icon, entry.name(), entry.effect(), new Suggestion.Types(), () -> completedFuture(card(entry)));
    }

    private static Optional<Node> card(ApiReference.Entry entry) {
        if (entry.kind() == ApiReference.Kind.KEYWORD) {
            return Optional.empty();
        }
        var card = Views.styled(new VBox(Views.prose("`" + entry.declaration() + "`", "prototype")), "reference");
        card.getStylesheets().addAll(StackView.STYLESHEET, LabNodes.STYLESHEET);
        add(card, "", entry.about(), "");
        add(card, "Stack, with the top on the right:  `", entry.effect(), "`");
        add(card, "On failure:  `", entry.failureEffect().equals(entry.effect()) ? "" : entry.failureEffect(), "`");
        return Optional.of(card);
    }

    private static void add(VBox card, String before, String fact, String after) {
        if (!fact.isEmpty()) {
            card.getChildren().add(Views.prose(before + fact + after));
        }
    }

    private static boolean isCode(String line, int column) {
        return HostHighlighter.lex(line, HostHighlighter.State.START).pieces().stream()
                .anyMatch(piece -> piece.start() == column);
    }

    private static int startOfWord(String line, int column) {
        int start = column;
        while (start > 0 && isInWord(line.charAt(start - 1))) {
            start--;
        }
        return start;
    }

    private static boolean isInWord(char character) {
        return character == '_' || Character.isLetterOrDigit(character);
    }
}
