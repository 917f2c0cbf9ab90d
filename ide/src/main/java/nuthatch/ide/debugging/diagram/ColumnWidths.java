package nuthatch.ide.debugging.diagram;

/** The widths of the columns and of the gaps beside them, in steps of the grid. The frames are in column 0. */
record ColumnWidths(int leftOfFrames, int frame, int rightOfFrames, int box, int between) {
    /** For a few boxes with short rows, which can then be drawn large enough for a projector. */
    static final ColumnWidths NARROW = new ColumnWidths(1, 19, 4, 12, 4);

    static final ColumnWidths ROOMY = new ColumnWidths(5, 20, 9, 16, 5);

    private static final int WIDENING = 3;
    private static final int WIDEST_GAP = 30;

    boolean canWiden() {
        return between < WIDEST_GAP;
    }

    ColumnWidths widened() {
        return equals(NARROW)
                ? ROOMY
                : new ColumnWidths(leftOfFrames + 1, frame, rightOfFrames + WIDENING, box, between + WIDENING);
    }

    int leftOf(int column) {
        return column == 0 ? leftOfFrames : rightOf(0) + rightOfFrames + (column - 1) * (box + between);
    }

    int rightOf(int column) {
        return leftOf(column) + widthOf(column);
    }

    int widthOf(int column) {
        return column == 0 ? frame : box;
    }
}
