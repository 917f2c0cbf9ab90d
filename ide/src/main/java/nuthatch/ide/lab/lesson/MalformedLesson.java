package nuthatch.ide.lab.lesson;

/** A lesson's file does not have the form that docs/lab.md gives. The message says what to write instead. */
final class MalformedLesson extends RuntimeException {
    private static final long serialVersionUID = 1;

    /** From 1. */
    final int line;

    MalformedLesson(int line, String message) {
        super(message);
        this.line = line;
    }
}
