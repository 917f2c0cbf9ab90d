package nuthatch.ide.debugging.marks;

import static java.util.concurrent.CompletableFuture.completedFuture;

import java.util.Optional;
import java.util.OptionalInt;
import java.util.concurrent.CompletableFuture;
import javafx.beans.binding.Bindings;
import javafx.scene.Node;
import javafx.scene.control.Label;
import nuthatch.debugger.session.DebugVariable;
import nuthatch.debugger.session.StackFrame;
import nuthatch.ide.debugging.session.DebugModel;
import nuthatch.ide.debugging.session.FrameFocus;
import nuthatch.ide.debugging.variables.Row;
import nuthatch.ide.debugging.variables.VariableList;
import nuthatch.ide.debugging.variables.VariableTree;
import nuthatch.ide.editing.hover.Hover;
import nuthatch.ide.model.document.Document;
import nuthatch.ide.model.document.Location;
import nuthatch.ide.shell.layout.RowList;
import nuthatch.vm.analysis.text.Position;

/** The value of the name under the pointer, as a tree that can be opened. */
public final class ValueHover implements Hover.Provider {
    private static final int MOST_ROWS = 12;
    private static final double WIDTH_OF_CHAR = 7.3;
    private static final double MARGINS = 70;
    private static final double WIDEST = 520;

    private final DebugModel debugger;

    public ValueHover(DebugModel debugger) {
        this.debugger = debugger;
    }

    @Override
    public CompletableFuture<Optional<Node>> describe(Document document, Position position) {
        FrameFocus focus = debugger.focus().getValue();
        if (focus == null || !shows(document, focus.frame())) {
            return completedFuture(Optional.empty());
        }
        OptionalInt line = debugger.files().linesOf(document.origin()).unchanged(position.line());
        String before = document.text(new Position(position.line(), 0), document.clamp(position))
                .toString();
        int column = before.getBytes(document.charset()).length;
        return line.isEmpty()
                ? completedFuture(Optional.empty())
                : debugger.ask(session -> session.valueAt(focus.frame().id(), line.getAsInt() + 1, column))
                        .thenApply(answer -> answer.given().map(this::view));
    }

    private boolean shows(Document document, StackFrame frame) {
        return debugger.files().locate(frame).map(Location::origin).equals(Optional.of(document.origin()));
    }

    private Node view(DebugVariable variable) {
        VariableTree tree = VariableTree.of(debugger, variable);
        RowList<Row> list = VariableList.of("value-hover", tree, new Label());
        list.setAccessibleText("Value of " + variable.name());
        list.setFocusTraversable(false);
        int length = variable.name().length() + variable.value().length();
        list.setPrefWidth(Math.min(WIDEST, (variable.children() > 0 ? 2 : 1) * MARGINS + WIDTH_OF_CHAR * length));
        list.prefHeightProperty()
                .bind(Bindings.min(Bindings.size(list.getItems()), MOST_ROWS)
                        .multiply(RowList.ROW_HEIGHT)
                        .add(2));
        return list;
    }
}
