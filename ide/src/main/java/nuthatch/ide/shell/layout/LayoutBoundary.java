package nuthatch.ide.shell.layout;

import javafx.scene.layout.Region;

/** Holds something that changes often. A change inside lays out only that again, and not the whole window around it. */
public final class LayoutBoundary extends Region {
    private final Region content;

    /** The content fills this node, and its preferred height must never change. */
    public LayoutBoundary(Region content) {
        this.content = content;
        content.setManaged(false);
        getChildren().add(content);
    }

    @Override
    protected double computePrefHeight(double width) {
        return content.prefHeight(width);
    }

    @Override
    protected void layoutChildren() {
        content.resizeRelocate(0, 0, getWidth(), getHeight());
    }
}
