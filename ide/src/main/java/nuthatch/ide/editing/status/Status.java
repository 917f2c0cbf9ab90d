package nuthatch.ide.editing.status;

import java.util.function.BiFunction;
import javafx.beans.binding.Bindings;
import javafx.beans.value.ObservableValue;
import nuthatch.ide.model.document.Document;
import nuthatch.ide.model.document.Origin;
import nuthatch.ide.model.document.Viewpoint;
import nuthatch.ide.model.text.Encoding;
import nuthatch.ide.model.workspace.Workspace;
import nuthatch.vm.analysis.text.IndentStyle;
import nuthatch.vm.analysis.text.Position;
import org.jspecify.annotations.Nullable;

/** What the title and the status bar say about the active document. Each is empty while there is none. */
public final class Status {
    private final ObservableValue<@Nullable Document> active;
    private final ObservableValue<Number> caretCount;

    public Status(Workspace workspace) {
        active = workspace.activeProperty();
        caretCount = workspace.groups().activeTabProperty().flatMap(Viewpoint::caretCountProperty);
    }

    public ObservableValue<String> title() {
        return active.flatMap(document -> Bindings.createStringBinding(
                        () -> (document.isModified() ? "• " : "")
                                + document.origin().name() + " — Nuthatch",
                        document.modifiedProperty(),
                        document.originProperty()))
                .orElse("Nuthatch");
    }

    ObservableValue<String> path() {
        return active.flatMap(Document::originProperty).map(Origin::fullName).orElse("");
    }

    ObservableValue<String> caret() {
        return atCaret((document, caret) -> {
            String content = document.line(caret.line()).content();
            return "Ln " + (caret.line() + 1) + ", Col " + (content.codePointCount(0, caret.column()) + 1);
        });
    }

    /** Empty for a single one. Others may be out of sight, and would be edited unawares. */
    ObservableValue<String> caretCount() {
        return caretCount
                .map(count -> count.intValue() > 1 ? "%,d carets".formatted(count.intValue()) : "")
                .orElse("");
    }

    /** Worked out at a first edit and at a save, and not at every key. */
    ObservableValue<String> indentation() {
        return active.flatMap(document -> document.modifiedProperty()
                        .map(modified -> IndentStyle.of(document).description()))
                .orElse("");
    }

    /** Of the caret's line, since a file may mix them. */
    ObservableValue<String> lineEnding() {
        return atCaret((document, caret) ->
                document.endingNear(caret.line()).replace("\r", "CR").replace("\n", "LF"));
    }

    ObservableValue<String> encoding() {
        return active.flatMap(Document::encodingProperty)
                .map(Encoding::description)
                .orElse("");
    }

    ObservableValue<String> language() {
        return active.flatMap(Document::originProperty)
                .map(origin -> origin.isScript() ? "Quirrel" : origin.isHostCode() ? "C++" : "Plain text")
                .orElse("");
    }

    private ObservableValue<String> atCaret(BiFunction<Document, Position, String> describe) {
        return active.flatMap(document ->
                        document.caretProperty().map(caret -> describe.apply(document, document.clamp(caret))))
                .orElse("");
    }
}
