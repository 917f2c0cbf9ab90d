package nuthatch.ide.debugging.measure;

import java.util.LinkedHashMap;
import java.util.List;
import java.util.Map;
import java.util.Optional;
import java.util.function.Consumer;
import javafx.beans.property.ObjectProperty;
import javafx.beans.property.SimpleObjectProperty;
import javafx.beans.value.ObservableValue;
import javafx.css.PseudoClass;
import javafx.scene.control.Label;
import javafx.scene.control.ScrollPane;
import javafx.scene.input.KeyEvent;
import javafx.scene.layout.Pane;
import nuthatch.debugger.measure.Profile.Call;
import nuthatch.debugger.measure.ProfiledFunction;
import nuthatch.ide.debugging.measure.FlameBars.Bar;
import nuthatch.ide.shell.layout.Labels;
import nuthatch.ide.shell.layout.Scrollers;
import org.jspecify.annotations.Nullable;

/** Draws {@link FlameBars}. A click or Enter goes to a bar's source; a double click or Space zooms to it. */
final class FlameGraph extends ScrollPane {
    private static final double ROW = 20;
    private static final int TINTS = 5;
    private static final PseudoClass CHOSEN = PseudoClass.getPseudoClass("chosen");
    private static final PseudoClass SAME = PseudoClass.getPseudoClass("same");

    private final Consumer<ProfiledFunction> goTo;
    private final Map<Bar, Label> labels = new LinkedHashMap<>();
    private final ObjectProperty<String> caption = new SimpleObjectProperty<>("");
    private final Pane sheet = new Pane() {
        @Override
        protected void layoutChildren() {
            labels.forEach((bar, label) -> {
                double left = Math.round(bar.start * getWidth());
                double right = Math.round((bar.start + bar.width) * getWidth());
                label.resizeRelocate(left, bar.depth * ROW, Math.max(1, right - left - 1), ROW - 1);
            });
        }
    };

    private FlameBars flames;
    private Bar chosen;

    FlameGraph(Call root, Consumer<ProfiledFunction> goTo) {
        this.goTo = goTo;
        flames = new FlameBars(List.of(root));
        chosen = flames.zoomed();
        setId("flames");
        // JavaFX would keep a picture of each graph's viewport until memory runs short.
        Scrollers.drawDirectly(this);
        setContent(sheet);
        setFitToWidth(true);
        setFocusTraversable(true);
        sheet.setMinWidth(0);
        addEventFilter(KeyEvent.KEY_PRESSED, this::press);
        draw();
    }

    /** Describes the bar under the pointer, or else the chosen one. */
    ObservableValue<String> caption() {
        return caption;
    }

    /** Outlines every bar of a function. */
    void outline(@Nullable ProfiledFunction function) {
        labels.forEach((bar, label) ->
                label.pseudoClassStateChanged(SAME, bar.call.function().equals(function)));
    }

    private void zoomTo(List<Call> chain) {
        flames = new FlameBars(chain);
        draw();
    }

    private void draw() {
        labels.clear();
        flames.bars().forEach(bar -> labels.put(bar, labelFor(bar)));
        sheet.getChildren().setAll(labels.values());
        sheet.setPrefHeight((flames.bars().get(labels.size() - 1).depth + 1) * ROW);
        choose(flames.zoomed());
    }

    private Label labelFor(Bar bar) {
        ProfiledFunction function = bar.call.function();
        Label label = Labels.styled(function.name(), "flame");
        label.getStyleClass()
                .add(
                        function.isNative()
                                ? "native"
                                : "tint-" + Math.floorMod(function.place().hashCode(), TINTS));
        if (bar.depth < flames.zoomed().depth) {
            label.getStyleClass().add("outside");
        }
        label.setManaged(false);
        label.setAccessibleText(describe(bar));
        label.setOnMouseEntered(event -> caption.set(describe(bar)));
        label.setOnMouseExited(event -> caption.set(describe(chosen)));
        label.setOnMouseClicked(click -> {
            if (click.getClickCount() == 2 || bar.depth < flames.zoomed().depth) {
                zoomTo(bar.chain());
            } else {
                choose(bar);
                goTo.accept(function);
            }
        });
        return label;
    }

    private void press(KeyEvent key) {
        switch (key.getCode()) {
            case UP -> Optional.ofNullable(chosen.caller).ifPresent(this::moveTo);
            case DOWN -> flames.below(chosen).ifPresent(this::moveTo);
            case LEFT -> flames.beside(chosen, -1).ifPresent(this::moveTo);
            case RIGHT -> flames.beside(chosen, 1).ifPresent(this::moveTo);
            case SPACE -> zoomTo(chosen.chain());
            case HOME -> zoomTo(chosen.chain().subList(0, 1));
            case ENTER -> goTo.accept(chosen.call.function());
            default -> {
                return;
            }
        }
        key.consume();
    }

    private void moveTo(Bar bar) {
        choose(bar);
        double visible = getViewportBounds().getHeight();
        double hidden = sheet.getHeight() - visible;
        if (hidden > 0) {
            double top = bar.depth * ROW;
            setVvalue(Math.max(top + ROW - visible, Math.min(top, getVvalue() * hidden)) / hidden);
        }
    }

    private void choose(Bar bar) {
        chosen = bar;
        labels.forEach((each, label) -> label.pseudoClassStateChanged(CHOSEN, each.equals(bar)));
        caption.set(describe(bar));
        setAccessibleText("Flame graph: " + describe(bar));
    }

    private static String describe(Bar bar) {
        Call call = bar.call;
        if (bar.caller == null) {
            return "The whole run: " + NumberFormats.time(call.total());
        }
        return call.function().name() + ", " + call.function().place() + ": " + NumberFormats.time(call.total()) + " ("
                + NumberFormats.percent(
                        (double) call.total() / bar.chain().get(0).total()) + "), self "
                + NumberFormats.time(call.self());
    }
}
