package nuthatch.ide.editing.problems;

import java.util.function.Supplier;
import nuthatch.ide.model.document.Location;
import nuthatch.vm.analysis.text.Position;
import nuthatch.vm.syntax.ByteStrings;
import nuthatch.vm.syntax.Diagnostic;

/** A row of the list of problems. */
sealed interface ProblemRow {
    ProblemRule rule();

    /** Whether another row stands for the same thing, though it may come from a later check. */
    boolean isLike(ProblemRow other);

    /** Stands above the problems of one rule. A hidden one is never open. */
    record Heading(ProblemRule rule, int problems, int files, boolean open, boolean hidden) implements ProblemRow {
        @Override
        public boolean isLike(ProblemRow other) {
            return other instanceof Heading && rule.equals(other.rule());
        }
    }

    /**
     * One problem.
     *
     * @param start where it was when it was found
     * @param location follows the edits that have been made since
     */
    record Entry(ProblemRule rule, Diagnostic diagnostic, String file, Position start, Supplier<Location> location)
            implements ProblemRow {
        String text() {
            String help = diagnostic.help() == null ? "" : "  —  " + ByteStrings.toText(diagnostic.help());
            return (ByteStrings.toText(diagnostic.message()) + help).replace('\n', ' ');
        }

        String place() {
            return file + ":" + (start.line() + 1) + ":" + (start.column() + 1);
        }

        @Override
        public boolean isLike(ProblemRow other) {
            return other instanceof Entry entry
                    && file.equals(entry.file)
                    && diagnostic.message().equals(entry.diagnostic.message())
                    && start.line() == entry.start.line();
        }
    }
}
