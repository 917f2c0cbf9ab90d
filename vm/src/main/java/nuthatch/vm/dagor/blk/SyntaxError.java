package nuthatch.vm.dagor.blk;

/** Ends the reading of BLK text. */
final class SyntaxError extends RuntimeException {
    private static final long serialVersionUID = 1;

    SyntaxError(BlkLocation place, String problem, String lineText) {
        super("BLK error '" + place.file() + "'," + place.line() + ": " + problem + ":\n\n" + lineText + "\n");
    }
}
