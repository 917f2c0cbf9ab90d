package nuthatch.vm.stdlib.text;

/** A pattern, format or argument was refused. The message is the error that the script gets. */
public final class TextException extends Exception {
    private static final long serialVersionUID = 1L;

    TextException(String message) {
        super(message);
    }
}
