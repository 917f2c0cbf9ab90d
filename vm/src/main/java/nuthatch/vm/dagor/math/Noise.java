package nuthatch.vm.dagor.math;

/** Squirrel Eiserloh's hash of a position, which serves as noise that needs no state. Its results are unsigned. */
final class Noise {
    private static final int Y_PRIME = 198_491_317;
    private static final int Z_PRIME = 6_542_989;

    private Noise() {}

    static long at(int x, int y, int z, int seed) {
        int bits = (x + Y_PRIME * y + Z_PRIME * z) * 0x68E31DA4 + seed;
        bits = (bits ^ bits >>> 8) + 0xB5297A4D;
        bits = (bits ^ bits << 8) * 0x1B56C4E9;
        return Integer.toUnsignedLong(bits ^ bits >>> 8);
    }
}
