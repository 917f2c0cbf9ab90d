package nuthatch.vm.syntax;

/** A malformed declaration string. The message is Quirrel's. */
public final class DeclarationException extends IllegalArgumentException {
    private static final long serialVersionUID = 1;

    private final int position;

    DeclarationException(String message, int position) {
        super(message);
        this.position = position;
    }

    /** Where in the string the fault was noticed, from 1. */
    public int position() {
        return position;
    }
}
