package nuthatch.ide.shell.theme;

import static java.util.Objects.requireNonNullElse;

import java.util.Collections;
import java.util.List;
import java.util.NavigableSet;
import java.util.TreeSet;
import javafx.beans.property.ObjectProperty;
import javafx.collections.ListChangeListener;
import javafx.css.PseudoClass;
import javafx.geometry.Dimension2D;
import javafx.scene.Node;
import javafx.scene.Scene;
import javafx.scene.control.ContextMenu;
import javafx.scene.input.ScrollEvent;
import javafx.scene.layout.Region;
import javafx.scene.transform.Scale;
import javafx.stage.PopupWindow;
import nuthatch.ide.model.state.Store;
import nuthatch.ide.shell.action.Action;
import nuthatch.ide.shell.action.Actions;
import nuthatch.ide.shell.action.MainMenu;

/**
 * Scales the whole window, with its menus and other popups, so that no pane has to know about it. The content is laid
 * out in a smaller space and drawn larger, and text stays sharp.
 */
public final class Zoom extends Region {
    private static final NavigableSet<Integer> STEPS = Collections.unmodifiableNavigableSet(
            new TreeSet<>(List.of(70, 80, 90, 100, 110, 125, 150, 175, 200, 250, 300)));
    private static final int USUAL = 100;
    /** How far a wheel turns for one step. A touchpad reports much less at a time. */
    private static final double NOTCH = 30;

    private static final double TOP_BAR_HEIGHT = 44;
    /** In less room than this the content is {@code :compact}, and stylesheets draw its parts closer together. */
    private static final Dimension2D ROOMY = new Dimension2D(1200, 600);

    private static final PseudoClass COMPACT = PseudoClass.getPseudoClass("compact");

    private final Node content;
    private final ObjectProperty<Integer> percent;
    private final Scale scale = new Scale();
    private double wheel;

    public Zoom(Node content, Store settings) {

        this.content = content;
        percent = settings.property("zoom", Integer.class, USUAL);
        percent.subscribe(chosen -> {
            scale.setX(Math.max(STEPS.first(), Math.min(STEPS.last(), chosen)) / (double) USUAL);
            scale.setY(scale.getX());
            requestLayout();
        });
        content.getStyleClass().add("zoomed");
        content.getTransforms().add(scale);
        getChildren().add(content);
        addEventFilter(ScrollEvent.SCROLL, this::scroll);
        ListChangeListener<javafx.stage.Window> popups = change -> {
            while (change.next()) {
                change.getAddedSubList().forEach(this::scalePopup);
            }
        };
        sceneProperty()
                .flatMap(Scene::windowProperty)
                .flatMap(javafx.stage.Window::showingProperty)
                .orElse(false)
                .subscribe(showing -> {
                    if (showing) {
                        javafx.stage.Window.getWindows().addListener(popups);
                    } else {
                        javafx.stage.Window.getWindows().removeListener(popups);
                    }
                });
    }

    public void addActions(Actions actions) {
        actions.add(
                MainMenu.VIEW,
                new Action("Zoom In", () -> step(true))
                        .shortcut("Shortcut+Equals", "Shortcut+Shift+Equals", "Shortcut+Plus", "Shortcut+Add"),
                new Action("Zoom Out", () -> step(false)).shortcut("Shortcut+Minus", "Shortcut+Subtract"),
                new Action("Reset Zoom", () -> percent.set(USUAL)).shortcut("Shortcut+0", "Shortcut+Numpad 0"));
    }

    @Override
    protected void layoutChildren() {
        double width = getWidth() / scale.getX();
        double height = getHeight() / scale.getY();
        content.pseudoClassStateChanged(COMPACT, width < ROOMY.getWidth() || height < ROOMY.getHeight());
        content.resizeRelocate(0, 0, width, height);
    }

    private void step(boolean in) {
        percent.set(requireNonNullElse(
                in ? STEPS.higher(percent.get()) : STEPS.lower(percent.get()), in ? STEPS.last() : STEPS.first()));
    }

    private void scroll(ScrollEvent event) {
        if (event.isShortcutDown()) {
            event.consume();
            wheel += event.isInertia() ? 0 : event.getDeltaY();
            if (Math.abs(wheel) >= NOTCH) {
                step(wheel > 0);
                wheel = 0;
            }
        }
    }

    /** Zooms a popup by scaling its content. Its window takes its size from the scaled content. */
    private void scalePopup(javafx.stage.Window window) {
        if (!(window instanceof PopupWindow popup)) {
            return;
        }
        // JavaFX keeps the anchored bounds on the screen. Those of the window are scaled, and those of the content are
        // not.
        popup.setAnchorLocation(PopupWindow.AnchorLocation.WINDOW_TOP_LEFT);
        double factor = scale.getY();
        if (window instanceof ContextMenu menu) {
            // A long menu scrolls, but by itself it would not know how much of it fits.
            menu.getScene().getRoot().applyCss();
            ((Region) menu.getSkin().getNode()).setMaxHeight(getHeight() / factor - TOP_BAR_HEIGHT);
        }
        for (Node child : window.getScene().getRoot().getChildrenUnmodifiable()) {
            child.getTransforms().setAll(new Scale(factor, factor));
        }
    }
}
