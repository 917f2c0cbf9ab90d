package nuthatch.debugger.testing;

/** The start and the end of what a test has printed. Any thread may use it. */
final class Transcript {
    private static final int KEPT_AT_EACH_END = 16 << 10;

    private final StringBuilder bytes = new StringBuilder();
    private long length;

    /** Returns how many bytes have been printed in all. */
    synchronized long add(String printed) {
        length += printed.length();
        bytes.append(printed);
        if (bytes.length() > 4 * KEPT_AT_EACH_END) {
            bytes.delete(KEPT_AT_EACH_END, bytes.length() - KEPT_AT_EACH_END);
            bytes.trimToSize();
        }
        return length;
    }

    synchronized String text() {
        String kept = length <= 2 * KEPT_AT_EACH_END
                ? bytes.toString()
                : bytes.substring(0, KEPT_AT_EACH_END) + "\n[" + (length - 2 * KEPT_AT_EACH_END)
                        + " bytes are left out]\n" + bytes.substring(bytes.length() - KEPT_AT_EACH_END);
        return Printable.ofBytes(kept.replace("\r\n", "\n"));
    }
}
