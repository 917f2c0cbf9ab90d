package nuthatch.ide.lab.code;

import java.util.List;
import java.util.function.Consumer;
import javafx.beans.value.ObservableValue;
import javafx.scene.Node;
import javafx.scene.control.Button;
import javafx.scene.control.ScrollPane;
import javafx.scene.layout.HBox;
import javafx.scene.layout.Region;
import javafx.scene.layout.VBox;
import nuthatch.debugger.lab.event.HostPosition;
import nuthatch.debugger.lab.paths.PathFinding;
import nuthatch.ide.editing.cards.Views;
import nuthatch.ide.lab.model.LabModel;
import nuthatch.ide.lab.model.Subject;
import nuthatch.ide.shell.action.Action;
import nuthatch.ide.shell.layout.Labels;

/** Lists the diagnostics under the code. It takes no room while there are none. */
final class RemarksPane {
    private static final int MOST_SHOWN = 50;

    private final LabModel model;
    private final Consumer<HostPosition> reveal;
    private final VBox rows = Views.styled(new VBox(), "remarks");
    final ScrollPane view = Views.scrolling(rows);

    RemarksPane(LabModel model, ObservableValue<List<HostDiagnostic>> remarks, Consumer<HostPosition> reveal) {
        this.model = model;
        this.reveal = reveal;
        view.prefViewportHeightProperty().bind(rows.heightProperty());
        remarks.subscribe(this::show);
    }

    private void show(List<HostDiagnostic> remarks) {
        rows.getChildren()
                .setAll(remarks.stream().limit(MOST_SHOWN).map(this::row).toList());
        if (remarks.size() > MOST_SHOWN) {
            rows.getChildren().add(Labels.styled("And " + (remarks.size() - MOST_SHOWN) + " more", "remark"));
        }
        Views.show(view, !remarks.isEmpty());
    }

    private Node row(HostDiagnostic remark) {
        HBox row = remark.view();
        row.setOnMouseClicked(event -> reveal.accept(remark.place()));
        PathFinding finding = remark.finding();
        if (finding != null && !(model.subject().getValue() instanceof Subject.FindingPath)) {
            Button follow = new Action("Show the Path", () -> {
                        reveal.accept(remark.place());
                        model.follow(finding);
                    })
                    .button();
            follow.setMinWidth(Region.USE_PREF_SIZE);
            row.getChildren().add(follow);
        }
        return row;
    }
}
