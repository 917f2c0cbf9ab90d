package nuthatch.vm.dagor.json;

/** Why a text is not JSON. */
final class MalformedJson extends Exception {
    private static final long serialVersionUID = 1;

    /** How many bytes had been read when it showed. */
    private final int end;

    MalformedJson(String reason, int end) {
        super(reason, null, false, false);
        this.end = end;
    }

    /** The message in the engine's words. As there, the columns of every line but the first count from 2. */
    String describe(String text) {
        int place = Math.max(0, end - 1);
        long line = 1 + text.chars().limit(place).filter(next -> next == '\n').count();
        int column = 1 + place - Math.max(0, text.lastIndexOf('\n', place - 1));
        return "JSON parse error at line " + line + ", col " + column + ": " + getMessage();
    }
}
