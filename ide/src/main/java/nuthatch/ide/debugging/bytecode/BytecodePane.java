package nuthatch.ide.debugging.bytecode;

import java.util.List;
import java.util.stream.IntStream;
import javafx.beans.value.ObservableValue;
import javafx.collections.FXCollections;
import javafx.collections.ObservableList;
import javafx.css.PseudoClass;
import javafx.scene.Node;
import javafx.scene.control.Label;
import javafx.scene.control.Tooltip;
import javafx.scene.layout.HBox;
import nuthatch.debugger.session.Bytecode;
import nuthatch.debugger.session.Capability;
import nuthatch.debugger.session.StackFrame;
import nuthatch.icons.Icon;
import nuthatch.ide.debugging.session.DebugModel;
import nuthatch.ide.debugging.session.FrameFocus;
import nuthatch.ide.shell.action.Action;
import nuthatch.ide.shell.layout.Labels;
import nuthatch.ide.shell.layout.Panel;
import nuthatch.ide.shell.layout.RowList;
import nuthatch.ide.shell.layout.Stylesheets;

/** Lists a function's instructions, and marks the one that the selected frame is at. It asks only while it is shown. */
public final class BytecodePane {
    private static final int ROWS_OF_CONTEXT = 2;

    /** Only the first instruction of each run from one line names that line. */
    private record Row(int position, Bytecode.Operation operation, boolean startsLine) {}

    private final DebugModel debugger;
    private final ObservableValue<Boolean> shown;
    private final ObservableList<Row> rows = FXCollections.observableArrayList();
    private final RowList<Row> list;
    private int function;
    private int position;

    public BytecodePane(DebugModel debugger, ObservableValue<Boolean> shown) {
        this.debugger = debugger;
        this.shown = shown;
        list = new RowList<>("bytecode", rows, this::render, new Label());
        list.placeholderProperty()
                .bind(debugger.whyMissing(Capability.DISASSEMBLY)
                        .orElse("The instructions of a script function appear here when it is paused.")
                        .map(text -> Labels.placeholder(Icon.BYTECODE, text)));
        list.setAccessibleText("Bytecode");
        list.getStylesheets().add(Stylesheets.of(BytecodePane.class, "bytecode.css"));
        debugger.focus().subscribe(focus -> update());
        shown.subscribe((was, now) -> update());
    }

    public Panel panel(Action... tools) {
        return new Panel("Bytecode", list, List.of(tools));
    }

    private void update() {
        FrameFocus focus = debugger.focus().getValue();
        if (focus == null || focus.frame().function() == 0 || !shown.getValue()) {
            rows.clear();
        } else if (!rows.isEmpty() && focus.frame().function() == function) {
            moveTo(focus.frame());
        } else {
            debugger.look(
                    (session, now) -> session.with(
                            Capability.DISASSEMBLY,
                            part -> part.bytecode(now.frame().id())),
                    code -> {
                        List<Bytecode.Operation> all = code.operations();
                        rows.setAll(IntStream.range(0, all.size())
                                .mapToObj(index -> new Row(
                                        index,
                                        all.get(index),
                                        index == 0
                                                || all.get(index - 1).line()
                                                        != all.get(index).line()))
                                .toList());
                        moveTo(focus.frame());
                    });
        }
    }

    private void moveTo(StackFrame frame) {
        function = frame.function();
        position = frame.position();
        list.refresh();
        list.reveal(Math.min(position + ROWS_OF_CONTEXT, rows.size() - 1));
        list.reveal(Math.max(position - ROWS_OF_CONTEXT, 0));
    }

    private Node render(Row row) {
        Node arrow = Icon.CURRENT_LINE.node(12);
        arrow.setVisible(row.position() == position);
        Label text = Labels.styled(row.operation().text(), "instruction");
        text.setTooltip(
                new Tooltip(row.operation().name() + ": " + row.operation().text()));
        HBox box = RowList.row(
                arrow,
                Labels.styled(Integer.toString(row.position()), "position"),
                text,
                Labels.spring(),
                Labels.whole(row.startsLine() ? "line " + row.operation().line() : "", "remark"));
        box.pseudoClassStateChanged(PseudoClass.getPseudoClass("current"), row.position() == position);
        box.pseudoClassStateChanged(PseudoClass.getPseudoClass("first"), row.startsLine());
        return box;
    }
}
