package nuthatch.vm.analysis.text;

/** A read-only view of a text that is being edited. */
public interface TextDocument {
    int lineCount();

    Line line(int index);

    /** Whether it is Quirrel. If it is not, its tokens mean nothing. */
    boolean isScript();

    LineTokens tokens();

    default Position endOf(int line) {
        return new Position(line, line(line).content().length());
    }
}
