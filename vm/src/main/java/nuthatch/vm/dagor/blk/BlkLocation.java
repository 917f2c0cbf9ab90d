package nuthatch.vm.dagor.blk;

/**
 * A line of BLK text.
 *
 * @param file empty for text that came from no file
 */
record BlkLocation(String file, int line) {
    @Override
    public String toString() {
        return (file.isEmpty() ? "(BLK text)" : file) + ":" + line;
    }
}
