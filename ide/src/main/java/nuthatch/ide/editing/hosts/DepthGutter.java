package nuthatch.ide.editing.hosts;

import javafx.beans.value.ObservableValue;
import javafx.scene.Node;
import javafx.scene.control.Tooltip;
import javafx.scene.text.Text;
import javafx.util.Subscription;
import nuthatch.debugger.lab.paths.PathReport;
import nuthatch.ide.editing.editor.Editor;
import nuthatch.ide.editing.editor.EditorFeature;
import nuthatch.ide.shell.layout.Stylesheets;
import org.jspecify.annotations.Nullable;

/** Shows beside each line how much deeper the stack is after it than where its function began. */
public final class DepthGutter implements EditorFeature {
    static final String STYLESHEET = Stylesheets.of(DepthGutter.class, "hosts.css");

    /** In chars. */
    private static final int WIDTH = 8;

    private final ObservableValue<@Nullable PathReport> report;

    /** The lane is there only while the report has a function that uses a stack. */
    public DepthGutter(ObservableValue<@Nullable PathReport> report) {
        this.report = report;
    }

    @Override
    public Subscription install(Editor editor) {
        editor.area().getStylesheets().add(STYLESHEET);
        editor.gutter().add(this::depthOf);
        return report.subscribe((before, now) -> editor.gutter().refresh());
    }

    private @Nullable Node depthOf(int line) {
        PathReport now = report.getValue();
        if (now == null || now.functions().isEmpty()) {
            return null;
        }
        String depth = now.depthAt(line + 1);
        String shown = depth.length() > WIDTH ? depth.substring(0, WIDTH - 1) + "…" : depth;
        var text = new Text(" ".repeat(WIDTH - shown.length()) + shown);
        text.getStyleClass().addAll("stack-depth", depth.matches("[0? ·]*") ? "plain" : "raised");
        if (!depth.isEmpty()) {
            text.setOnMouseEntered(
                    event -> Tooltip.install(text, new Tooltip("The stack's depth after this line: " + depth)));
        }
        return text;
    }
}
