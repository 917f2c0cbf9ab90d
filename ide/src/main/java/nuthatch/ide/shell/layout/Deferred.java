package nuthatch.ide.shell.layout;

import java.util.function.Supplier;
import javafx.beans.value.ObservableValue;
import javafx.scene.Node;
import javafx.scene.layout.StackPane;

/** Keeps a node out of the scene until it is first wanted. JavaFX styles and skins hidden nodes too, which slows the start. */
public final class Deferred extends StackPane {
    /** The node is wanted once it is visible. */
    public Deferred(Node node) {
        this(() -> node, node.visibleProperty());
        visibleProperty().bind(node.visibleProperty());
        managedProperty().bind(node.managedProperty());
    }

    /** The node is not made until it is wanted. */
    public Deferred(Supplier<Node> make, ObservableValue<Boolean> wanted) {
        setPickOnBounds(false);
        wanted.subscribe(now -> fill(now, make));
    }

    /** The node is not even made until this joins a scene, as a panel does when it first comes to the front. */
    public Deferred(Supplier<Node> make) {
        sceneProperty().subscribe(scene -> fill(scene != null, make));
    }

    private void fill(boolean wanted, Supplier<Node> make) {
        if (wanted && getChildren().isEmpty()) {
            getChildren().add(make.get());
        }
    }
}
