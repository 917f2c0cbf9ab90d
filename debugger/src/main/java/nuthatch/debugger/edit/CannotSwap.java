package nuthatch.debugger.edit;

import nuthatch.vm.syntax.ByteStrings;
import nuthatch.vm.syntax.Source;

/** Why an edit cannot be applied to the run. Like a refusal, the message is a clause without a full stop. */
final class CannotSwap extends Exception {
    private static final long serialVersionUID = 1;

    private final boolean inText;

    CannotSwap(String reason) {
        this(reason, false);
    }

    private CannotSwap(String reason, boolean inText) {
        super(reason, null, false, false);
        this.inText = inText;
    }

    /** An error that a new run would meet too. The message is a byte string. */
    static CannotSwap inText(Source source, int line, String message) {
        return new CannotSwap(place(source, line) + ": " + ByteStrings.toText(message), true);
    }

    static String place(Source source, int line) {
        return ByteStrings.toText(source.name()) + ":" + line;
    }

    Verdict verdict() {
        return new Verdict.Impossible(String.valueOf(getMessage()), inText);
    }
}
