package nuthatch.ide.debugging.diagram;

/** Identifies a box from one stop to the next. A captured variable keeps its key when it closes. */
sealed interface Key {
    /** A frame, whose depth is counted from the outermost. */
    record OfFrame(int depth, String name) implements Key {}

    record OfObject(int identity) implements Key {}

    record OfCell(int identity) implements Key {}
}
