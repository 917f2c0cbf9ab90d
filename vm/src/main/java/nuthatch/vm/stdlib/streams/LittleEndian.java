package nuthatch.vm.stdlib.streams;

/** Integers as bytes, in the order of every machine that Quirrel's games run on. */
final class LittleEndian {
    private LittleEndian() {}

    static String bytes(long value, int size) {
        char[] bytes = new char[size];
        for (int index = 0; index < size; index++) {
            bytes[index] = (char) ((value >>> (Byte.SIZE * index)) & 0xFF);
        }
        return String.valueOf(bytes);
    }

    static long unsigned(String bytes) {
        long value = 0;
        for (int index = bytes.length() - 1; index >= 0; index--) {
            value = (value << Byte.SIZE) | bytes.charAt(index);
        }
        return value;
    }

    static long signed(String bytes) {
        int unused = Long.SIZE - Byte.SIZE * bytes.length();
        return (unsigned(bytes) << unused) >> unused;
    }
}
