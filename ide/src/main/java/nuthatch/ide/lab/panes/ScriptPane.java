package nuthatch.ide.lab.panes;

import static java.util.Objects.requireNonNull;

import java.util.List;
import javafx.application.Platform;
import javafx.beans.value.ObservableValue;
import javafx.geometry.Orientation;
import javafx.scene.Node;
import javafx.scene.control.Label;
import javafx.scene.control.SplitPane;
import javafx.scene.layout.BorderPane;
import javafx.scene.layout.Region;
import javafx.util.Subscription;
import nuthatch.debugger.lab.picture.Picture;
import nuthatch.debugger.session.StackFrame;
import nuthatch.ide.debugging.marks.StopMarks;
import nuthatch.ide.debugging.marks.ValueHover;
import nuthatch.ide.debugging.session.DebugModel;
import nuthatch.ide.debugging.variables.VariableList;
import nuthatch.ide.debugging.variables.VariableTree;
import nuthatch.ide.editing.cards.Views;
import nuthatch.ide.editing.editor.Editor;
import nuthatch.ide.editing.editor.EditorFeature;
import nuthatch.ide.editing.editor.LineNumbers;
import nuthatch.ide.editing.highlight.SyntaxLayer;
import nuthatch.ide.editing.hover.Hover;
import nuthatch.ide.lab.look.CollapsibleSplit;
import nuthatch.ide.lab.look.LabNodes;
import nuthatch.ide.lab.model.ScriptDebugger;
import nuthatch.ide.model.document.Document;
import nuthatch.ide.shell.layout.Labels;
import nuthatch.vm.analysis.text.Position;
import org.fxmisc.flowless.VirtualizedScrollPane;
import org.jspecify.annotations.Nullable;

/** The script that the host has called, with the debugger's own marks, hover and variables. */
public final class ScriptPane {
    private static final double SHARE_OF_CODE = 0.66;

    private final List<EditorFeature> features;
    private final Label name = Labels.styled("", "file-name");
    private final BorderPane code = LabNodes.titled(new Region(), Labels.whole("Script", "panel-title"), name);
    private final SplitPane view;
    private @Nullable Editor editor;
    private int line;

    public ScriptPane(ScriptDebugger scripts, ObservableValue<@Nullable Picture> pictures) {
        DebugModel debugger = scripts.debugger();
        features = List.of(
                new StopMarks(debugger),
                each -> {
                    each.styling().add(new SyntaxLayer(each.document()));
                    // The arrow lies over the first lane.
                    each.gutter().add(line -> Views.styled(new Region(), "remark-lane"));
                    return Subscription.EMPTY;
                },
                new LineNumbers(),
                new Hover(new ValueHover(debugger)));
        Node variables = VariableList.of(
                "lab-variables", VariableTree.ofScopes(debugger), Labels.styled("No variables", "remark"));
        variables.setAccessibleText("Variables of the script");
        view = new CollapsibleSplit(
                        Orientation.HORIZONTAL,
                        SHARE_OF_CODE,
                        code,
                        LabNodes.titled(variables, Labels.styled("Variables", "panel-title")))
                .view();
        view.setId("lab-script");
        view.heightProperty().subscribe((before, now) -> bringIntoSight());

        // The text of a script comes a moment after its picture, and that of another run must not fill the gap.
        pictures.subscribe(picture -> {
            if (picture == null) {
                clear();
            }
        });
        debugger.focus().subscribe(focus -> {
            if (focus != null) {
                scripts.focused().ifPresent(document -> show(document, focus.frame()));
            }
        });
    }

    public Node view() {
        return view;
    }

    private void show(Document document, StackFrame frame) {
        Editor shown = editor;
        if (shown == null || !shown.document().equals(document)) {
            clear();
            shown = new Editor(document, features);
            shown.area().setEditable(false);
            code.setCenter(new VirtualizedScrollPane<>(shown.area()));
            editor = shown;
        }
        name.setText(requireNonNull(frame.source()).name());
        line = document.clamp(new Position(Math.max(0, frame.line() - 1), 0)).line();
        bringIntoSight();
    }

    /** The pane comes with the picture, so its height is known only after the next layout. */
    private void bringIntoSight() {
        Platform.runLater(() -> {
            if (editor != null) {
                view.applyCss();
                view.layout();
                editor.area().showParagraphAtTop(Math.max(0, line - 1));
            }
        });
    }

    private void clear() {
        if (editor != null) {
            editor.dispose();
        }
        editor = null;
        code.setCenter(null);
        name.setText("");
    }
}
