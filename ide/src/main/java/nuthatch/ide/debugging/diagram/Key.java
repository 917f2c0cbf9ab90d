package nuthatch.ide.debugging.diagram;

/** What a box stands for. It stays the same from one stop to the next, as a variable's does when it closes. */
sealed interface Key {
    /** Counted from the outermost. */
    record OfFrame(int depth, String name) implements Key {}

    record OfObject(int identity) implements Key {}

    record OfCell(int identity) implements Key {}
}
