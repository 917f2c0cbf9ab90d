package nuthatch.ide.debugging.vmstack;

import java.util.List;
import java.util.function.Function;
import javafx.beans.property.SimpleIntegerProperty;
import javafx.css.PseudoClass;
import javafx.scene.Node;
import javafx.scene.control.Label;
import javafx.scene.layout.BorderPane;
import javafx.scene.layout.HBox;
import nuthatch.debugger.session.DebugVariable;
import nuthatch.debugger.session.FrameParts;
import nuthatch.debugger.session.FrameSlots;
import nuthatch.icons.Icon;
import nuthatch.ide.debugging.variables.ValueLabels;
import nuthatch.ide.debugging.vmstack.VmStack.Row;
import nuthatch.ide.shell.action.Action;
import nuthatch.ide.shell.layout.Labels;
import nuthatch.ide.shell.layout.Panel;
import nuthatch.ide.shell.layout.Phrases;
import nuthatch.ide.shell.layout.RowList;
import nuthatch.ide.shell.layout.Stylesheets;

/** Shows the VM stack. A slot that the last step has changed has a dot and a tint. A temporary is named by the part of an
 * expression whose value it holds. */
public final class VmStackPane {
    private VmStackPane() {}

    public static Panel of(VmStack stack, Function<DebugVariable, List<Action>> menu, Action... tools) {
        var list = new RowList<>("vm-stack", stack.rows(), VmStackPane::render, new Label());
        list.placeholderProperty()
                .bind(stack.whyUnavailable()
                        .orElse("The slots of the VM's stack appear here when the script pauses.")
                        .map(text -> Labels.placeholder(Icon.STACK, text)));
        list.setAccessibleText("VM stack");
        list.onChoose(stack::choose);
        list.setMenu(row ->
                row instanceof VmStack.Value value && value.slot().variable().watchable()
                        ? menu.apply(value.slot().variable())
                        : List.of());
        var selectedLevel = new SimpleIntegerProperty();
        stack.rows().subscribe(() -> {
            for (Row row : stack.rows()) {
                if (row instanceof VmStack.Heading heading
                        && heading.selected()
                        && heading.level() != selectedLevel.get()) {
                    selectedLevel.set(heading.level());
                    list.scrollTo(row);
                }
            }
        });

        HBox titles = RowList.row(
                Labels.styled("", "mark"),
                Labels.styled("Index", "indices"),
                Labels.styled("Name", "slot-name"),
                Labels.styled("Type", "slot-type"),
                new Label("Value"));
        titles.getStyleClass().add("titles");
        var view = new BorderPane(list, titles, null, null, null);
        view.getStylesheets().addAll(ValueLabels.STYLESHEET, Stylesheets.of(VmStackPane.class, "vmstack.css"));
        return new Panel("VM stack", view, List.of(tools));
    }

    private static Node render(Row row) {
        if (row instanceof VmStack.Value value) {
            FrameSlots.Slot slot = value.slot();
            DebugVariable variable = slot.variable();
            FrameParts.Value part = value.part();
            String name =
                    part != null && variable.name().isEmpty() ? part.variable().name() : variable.name();
            Label mark = Labels.styled(slot.changed() ? "●" : "", "mark");
            HBox box = RowList.row(
                    mark,
                    Labels.styled(Integer.toString(slot.index()), "index"),
                    Labels.styled(Integer.toString(slot.fromTop()), "from-top"),
                    Labels.styled(name, "slot-name"),
                    Labels.styled(variable.type().replace("frozen ", ""), "slot-type"),
                    ValueLabels.briefValue(variable));
            box.getStyleClass().add(slot.changed() ? "changed" : "unchanged");
            if (part != null) {
                box.getStyleClass().addAll("part", part.latest() ? "latest" : "earlier");
            }
            return box;
        } else if (row instanceof VmStack.Heading heading) {
            HBox box = RowList.row(
                    Labels.styled(heading.frame().name(), "name"),
                    Labels.spring(),
                    Labels.whole(
                            heading.selected()
                                    ? "selected"
                                    : heading.frame().source() == null && !heading.host() ? "native" : "",
                            "remark"));
            box.getStyleClass().add("frame-heading");
            box.pseudoClassStateChanged(PseudoClass.getPseudoClass("current"), heading.selected());
            return box;
        }
        var more = (VmStack.More) row;
        return RowList.row(
                Labels.styled(Phrases.count(more.frames(), "frame") + (more.above() ? " above…" : " below…"), "more"));
    }
}
