package nuthatch.ide.lab.panes;

import java.util.ArrayList;
import java.util.List;
import java.util.function.Consumer;
import java.util.stream.IntStream;
import javafx.beans.value.ObservableValue;
import javafx.collections.FXCollections;
import javafx.collections.ObservableList;
import javafx.scene.Node;
import javafx.scene.control.Label;
import javafx.scene.control.OverrunStyle;
import javafx.scene.control.Tooltip;
import nuthatch.debugger.lab.event.CodeOwner;
import nuthatch.debugger.lab.event.HostPosition;
import nuthatch.debugger.lab.picture.Picture;
import nuthatch.debugger.lab.picture.ShownEntry;
import nuthatch.icons.Icon;
import nuthatch.ide.lab.look.LabNodes;
import nuthatch.ide.lab.model.HostSource;
import nuthatch.ide.lab.model.ScriptDebugger;
import nuthatch.ide.shell.layout.Labels;
import nuthatch.ide.shell.layout.RowList;
import org.jspecify.annotations.Nullable;

/** The functions of the host and of scripts as one call stack, and under it the variables of one of the host's. */
public final class CallsPane {
    private sealed interface Row {}

    private record CallRow(Picture picture, int index) implements Row {
        Picture.Call call() {
            return picture.calls().get(index);
        }
    }

    private record Heading(String text) implements Row {}

    private record VariableRow(ShownEntry entry) implements Row {}

    private final ScriptDebugger scripts;
    private final Consumer<HostPosition> showHostLine;
    private final ObservableList<Row> rows = FXCollections.observableArrayList();
    private final RowList<Row> list;

    public CallsPane(
            ObservableValue<@Nullable Picture> pictures, ScriptDebugger scripts, Consumer<HostPosition> showHostLine) {
        this.scripts = scripts;
        this.showHostLine = showHostLine;
        list = new RowList<>("lab-calls", rows, CallsPane::render, Labels.styled("Calls appear here.", "remark"));
        list.setAccessibleText("Call stack");
        list.onChoose(row -> {
            if (row instanceof CallRow chosen) {
                choose(chosen);
            }
        });
        pictures.subscribe(picture -> rows.setAll(picture == null ? List.of() : rowsOf(picture, 0)));
    }

    public Node view() {
        return LabNodes.titled(list, Labels.styled("Call stack", "panel-title"));
    }

    private void choose(CallRow row) {
        if (row.call().owner() != CodeOwner.SCRIPT && row.call().line() > 0) {
            rows.setAll(rowsOf(row.picture(), row.index()));
            showHostLine.accept(placeOf(row.call()));
        } else if (row.call().owner() == CodeOwner.SCRIPT) {
            scripts.select((int) row.picture().calls().stream()
                    .limit(row.index())
                    .filter(call -> call.owner() == CodeOwner.SCRIPT)
                    .count());
        }
    }

    private static HostPosition placeOf(Picture.Call call) {
        return new HostPosition(call.line(), 1, call.source());
    }

    /** The variables are those of the first function of the host from an index outwards. */
    private static List<Row> rowsOf(Picture picture, int from) {
        List<Row> all = new ArrayList<>();
        IntStream.range(0, picture.calls().size()).forEach(index -> all.add(new CallRow(picture, index)));
        picture.calls().stream()
                .skip(from)
                .filter(call -> call.owner() == CodeOwner.HOST)
                .findFirst()
                .ifPresent(call -> addSection(all, "Variables of " + call.name(), call.variables()));
        addSection(all, "Globals", picture.globals());
        return all;
    }

    private static void addSection(List<Row> all, String title, List<ShownEntry> entries) {
        if (!entries.isEmpty()) {
            all.add(new Heading(title));
            entries.forEach(entry -> all.add(new VariableRow(entry)));
        }
    }

    private static Node render(Row row) {
        if (row instanceof CallRow each) {
            Picture.Call call = each.call();
            String place = switch (call.owner()) {
                case HOST -> call.source().isEmpty() ? "host:" + call.line() : HostSource.nameOf(placeOf(call));
                case SCRIPT -> call.source() + ":" + call.line();
                case LIBRARY -> call.source().isEmpty() ? "library" : HostSource.nameOf(placeOf(call));
            };
            Icon icon = call.owner() == CodeOwner.SCRIPT ? Icon.SCRIPT : Icon.FUNCTION;
            // The end of a long C++ name tells the most.
            Label name = Labels.styled(call.name(), "call-name");
            name.setTextOverrun(OverrunStyle.LEADING_ELLIPSIS);
            name.setTooltip(new Tooltip(call.name() + "\n" + place));
            return RowList.row(icon.node(14), name, Labels.spring(), Labels.styled(place, "remark"));
        } else if (row instanceof VariableRow variable) {
            ShownEntry entry = variable.entry();
            return RowList.row(
                    Labels.whole(entry.name() + " =", "key"),
                    Labels.styled(entry.value().text().replace("`", ""), "worth"));
        }
        return RowList.row(Labels.styled(((Heading) row).text(), "panel-title"));
    }
}
