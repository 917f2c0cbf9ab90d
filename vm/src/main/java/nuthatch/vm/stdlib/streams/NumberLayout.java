package nuthatch.vm.stdlib.streams;

import nuthatch.vm.runtime.ScriptError;

/** The ways in which a stream can hold a number. */
enum NumberLayout {
    INT8(1),
    UINT8(1),
    INT16(2),
    UINT16(2),
    INT32(4),
    INT64(8),
    FLOAT(4),
    DOUBLE(8);

    final int size;

    NumberLayout(int size) {
        this.size = size;
    }

    /** The one that {@code readn} and {@code writen} know by a letter. */
    static NumberLayout named(long letter) {
        return switch (letter == (char) letter ? (char) letter : 0) {
            case 'c' -> INT8;
            case 'b' -> UINT8;
            case 's' -> INT16;
            case 'w' -> UINT16;
            case 'i' -> INT32;
            case 'l' -> INT64;
            case 'f' -> FLOAT;
            case 'd' -> DOUBLE;
            default -> throw new ScriptError("invalid format");
        };
    }

    String encode(Number number) {
        long bits = switch (this) {
            case FLOAT -> Float.floatToRawIntBits(number.floatValue());
            // Even an integer passes through Quirrel's float on the way.
            case DOUBLE -> Double.doubleToRawLongBits(number.floatValue());
            default -> number.longValue();
        };
        return LittleEndian.bytes(bits, size);
    }

    Object decode(String bytes) {
        return switch (this) {
            case FLOAT -> Float.valueOf(Float.intBitsToFloat((int) LittleEndian.signed(bytes)));
            case DOUBLE -> Float.valueOf((float) Double.longBitsToDouble(LittleEndian.signed(bytes)));
            case UINT8, UINT16 -> Long.valueOf(LittleEndian.unsigned(bytes));
            case INT8, INT16, INT32, INT64 -> Long.valueOf(LittleEndian.signed(bytes));
        };
    }
}
