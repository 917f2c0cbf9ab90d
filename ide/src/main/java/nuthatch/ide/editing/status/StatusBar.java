package nuthatch.ide.editing.status;

import java.util.List;
import javafx.beans.value.ObservableValue;
import javafx.scene.Node;
import javafx.scene.control.Label;
import javafx.scene.control.OverrunStyle;
import javafx.scene.layout.HBox;
import nuthatch.ide.shell.layout.Labels;

/** The indicators that other parts supply, and then the facts of the active document. */
public final class StatusBar extends HBox {
    public StatusBar(Status status, Node... indicators) {
        super(indicators);
        getStyleClass().add("status-bar");
        Label path = label(status.path());
        path.setTextOverrun(OverrunStyle.LEADING_ELLIPSIS);
        getChildren().addAll(path, Labels.spring());
        for (ObservableValue<String> fact : List.of(
                status.caretCount(),
                status.caret(),
                status.indentation(),
                status.encoding(),
                status.lineEnding(),
                status.language())) {
            Label label = label(fact);
            label.setMinWidth(USE_PREF_SIZE);
            getChildren().add(label);
        }
    }

    private static Label label(ObservableValue<String> text) {
        var label = new Label();
        label.textProperty().bind(text);
        return label;
    }
}
