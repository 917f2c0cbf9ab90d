package nuthatch.vm.runtime;

/** The low 32 bits of the hash that a 64-bit Quirrel gives a key, for a {@link HashLayout}. */
final class KeyHash {
    private static final int FNV_OFFSET_BASIS = (int) 0xCBF29CE484222325L;
    private static final int FNV_PRIME = (int) 0x100000001B3L;

    /** A string is sampled at fewer than this many places. */
    private static final int SAMPLES = 32;

    private static final int FLOAT_FRACTION_BITS = 23;

    private KeyHash() {}

    /** Quirrel hashes an object by its address. Here its entry stands in for that, which is the same in every run. */
    static int of(Object key, int entry) {
        if (key instanceof String string) {
            return ofString(string);
        } else if (key instanceof Long integer) {
            return ofInteger(integer);
        } else if (key instanceof Float real) {
            int bits = Float.floatToRawIntBits(real);
            return bits ^ bits >>> FLOAT_FRACTION_BITS;
        } else if (key instanceof Boolean truth) {
            return truth ? 1 : 0;
        }
        return key instanceof Nil ? 0 : ofInteger(entry + 1L);
    }

    /** FNV-1a over signed bytes, from the last one backwards. */
    private static int ofString(String string) {
        int stride = string.length() / SAMPLES + 1;
        int hash = FNV_OFFSET_BASIS;
        for (int at = string.length() - 1; at >= stride - 1; at -= stride) {
            hash = (hash ^ (byte) string.charAt(at)) * FNV_PRIME;
        }
        return hash;
    }

    private static int ofInteger(long integer) {
        return foldHalves(foldHalves((int) (integer ^ integer >> 31)) * 0x45D9F3B);
    }

    private static int foldHalves(int bits) {
        return bits ^ bits >>> 16;
    }
}
