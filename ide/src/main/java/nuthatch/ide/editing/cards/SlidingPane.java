package nuthatch.ide.editing.cards;

import javafx.animation.Interpolator;
import javafx.animation.KeyFrame;
import javafx.animation.KeyValue;
import javafx.animation.Timeline;
import javafx.beans.property.DoubleProperty;
import javafx.beans.property.SimpleDoubleProperty;
import javafx.scene.Node;
import javafx.scene.layout.Region;

/** Animates a card that is pushed or popped. Its height grows or shrinks meanwhile, so the cards above it move too. */
final class SlidingPane extends Region {
    private static final double MILLISECONDS = 280;
    private static final double DROP = -26;
    private static final double SLIDE = 70;

    private final Node content;
    private final DoubleProperty openness = new SimpleDoubleProperty();

    private SlidingPane(Node content) {
        this.content = content;
        getChildren().add(content);
        content.opacityProperty().bind(openness.multiply(openness));
        openness.subscribe(this::requestLayout);
    }

    /** Drops a node into its place, perhaps once the pops are over. */
    static Node pushing(Node content, boolean afterPops) {
        var drawer = new SlidingPane(content);
        content.translateYProperty().bind(drawer.openness.negate().add(1).multiply(DROP));
        Timeline motion = drawer.towards(1);
        motion.setDelay(javafx.util.Duration.millis(afterPops ? MILLISECONDS : 0));
        motion.play();
        return drawer;
    }

    /** Slides a node out to the side. */
    static Node popping(Node content) {
        var drawer = new SlidingPane(content);
        drawer.openness.set(1);
        drawer.setMouseTransparent(true);
        content.translateXProperty().bind(drawer.openness.negate().add(1).multiply(SLIDE));
        Timeline motion = drawer.towards(0);
        motion.setOnFinished(event -> drawer.getChildren().clear());
        motion.play();
        return drawer;
    }

    private Timeline towards(double target) {
        return new Timeline(new KeyFrame(
                javafx.util.Duration.millis(MILLISECONDS), new KeyValue(openness, target, Interpolator.EASE_BOTH)));
    }

    @Override
    protected double computeMinHeight(double width) {
        return computePrefHeight(width);
    }

    @Override
    protected double computePrefHeight(double width) {
        return content.prefHeight(-1) * openness.get();
    }

    @Override
    protected double computePrefWidth(double height) {
        return 0;
    }

    @Override
    protected void layoutChildren() {
        double height = content.prefHeight(-1);
        content.resizeRelocate(0, getHeight() - height, getWidth(), height);
    }
}
