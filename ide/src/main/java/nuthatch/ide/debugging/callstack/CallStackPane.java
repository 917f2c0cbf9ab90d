package nuthatch.ide.debugging.callstack;

import java.util.List;
import javafx.scene.Node;
import javafx.scene.control.Label;
import javafx.scene.control.OverrunStyle;
import javafx.scene.layout.HBox;
import nuthatch.debugger.session.ScriptThread;
import nuthatch.icons.Icon;
import nuthatch.ide.debugging.callstack.CallStack.Row;
import nuthatch.ide.debugging.session.RunningFiles;
import nuthatch.ide.shell.layout.Labels;
import nuthatch.ide.shell.layout.Panel;
import nuthatch.ide.shell.layout.Phrases;
import nuthatch.ide.shell.layout.RowList;
import nuthatch.ide.shell.layout.Stylesheets;

/** Shows the call stack. A click or Enter selects a frame, opens a thread or fetches more. */
public final class CallStackPane {
    private CallStackPane() {}

    public static Panel of(CallStack stack, RunningFiles files) {
        var list = new RowList<>(
                "call-stack",
                stack.rows(),
                row -> render(row, files),
                Labels.placeholder(Icon.PAUSE, "The calls in progress appear here when the script pauses."));
        list.setAccessibleText("Call stack");
        list.onChoose(stack::choose);
        list.getStylesheets().add(Stylesheets.of(CallStackPane.class, "callstack.css"));
        files.onChange(list::refresh);
        return new Panel("Call stack", list, List.of());
    }

    private static Node render(Row row, RunningFiles files) {
        if (row instanceof CallStack.Call call) {
            Node arrow = Icon.CURRENT_LINE.node(14);
            arrow.setVisible(call.selected());
            Label place = Labels.styled(files.describe(call.frame()), "remark");
            place.setTextOverrun(OverrunStyle.LEADING_ELLIPSIS);
            HBox box = RowList.row(arrow, Labels.styled(call.frame().name(), "function"), Labels.spring(), place);
            box.getStyleClass()
                    .add(call.selected() ? "selected-frame" : call.frame().source() == null ? "native" : "call");
            return box;
        } else if (row instanceof CallStack.Heading heading) {
            ScriptThread thread = heading.thread();
            return RowList.row(
                    (heading.open() ? Icon.UNFOLDED : Icon.FOLDED).node(14),
                    Labels.styled(titleOf(thread), "thread"),
                    Labels.spring(),
                    Labels.whole(thread.suspended() ? "suspended" : "", "remark"));
        }
        return RowList.row(Labels.styled(Phrases.count(((CallStack.More) row).frames(), "more frame") + "…", "more"));
    }

    private static String titleOf(ScriptThread thread) {
        return switch (thread.kind()) {
            case MAIN -> "Main thread";
            case THREAD -> "Thread " + thread.name();
            case GENERATOR -> "Generator " + thread.name();
            case ASYNC_TASK -> "Async task " + thread.name();
        };
    }
}
