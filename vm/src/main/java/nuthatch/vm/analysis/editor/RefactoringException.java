package nuthatch.vm.analysis.editor;

import static java.util.Objects.requireNonNull;

/** Why something cannot be done safely. The message is for the user. */
public final class RefactoringException extends Exception {
    private static final long serialVersionUID = 1;

    RefactoringException(String reason) {
        super(reason);
    }

    public String reason() {
        return requireNonNull(getMessage());
    }
}
