package nuthatch.ide.lab.panes;

import java.util.List;
import javafx.beans.value.ObservableValue;
import javafx.scene.Node;
import nuthatch.debugger.lab.event.OutputChannel;
import nuthatch.debugger.lab.picture.Picture;
import nuthatch.ide.lab.look.LabNodes;
import nuthatch.ide.shell.layout.Labels;
import org.fxmisc.flowless.VirtualizedScrollPane;
import org.fxmisc.richtext.CodeArea;
import org.fxmisc.richtext.util.UndoUtils;
import org.jspecify.annotations.Nullable;

/** What the program and its scripts have printed up to this step. */
public final class OutputPane {
    private OutputPane() {}

    public static Node of(ObservableValue<@Nullable Picture> pictures) {
        var area = new CodeArea();
        area.setId("lab-output");
        area.setEditable(false);
        area.setWrapText(true);
        area.setUndoManager(UndoUtils.noOpUndoManager());
        area.setAccessibleText("Output");
        area.setPlaceholder(Labels.styled("Printed text appears here.", "remark"));
        pictures.subscribe((before, now) -> {
            List<Picture.Printed> output = now == null ? List.of() : now.output();
            if (before == null || !before.output().equals(output)) {
                area.clear();
                output.forEach(piece ->
                        area.append(piece.text(), piece.channel() == OutputChannel.ERRORS ? "to-errors" : "to-output"));
                area.requestFollowCaret();
            }
        });
        return LabNodes.titled(new VirtualizedScrollPane<>(area), Labels.styled("Output", "panel-title"));
    }
}
