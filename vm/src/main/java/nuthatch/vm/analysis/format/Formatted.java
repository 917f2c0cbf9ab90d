package nuthatch.vm.analysis.format;

import nuthatch.vm.analysis.text.Text;

/** What comes of formatting a script. */
public sealed interface Formatted {
    /** The text has as many lines as before, each with its old ending. */
    record Done(Text text) implements Formatted {}

    /**
     * The script has a syntax error, so what its white space means is not known.
     *
     * @param line that of the first error, from 1
     */
    record Refused(int line, String error) implements Formatted {}
}
