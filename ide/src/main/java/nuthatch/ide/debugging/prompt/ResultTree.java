package nuthatch.ide.debugging.prompt;

import java.util.List;
import nuthatch.ide.debugging.console.Channel;
import nuthatch.ide.debugging.console.Console;
import nuthatch.ide.debugging.console.ConsoleLine;
import nuthatch.ide.debugging.console.ConsoleLine.Run;
import nuthatch.ide.debugging.variables.Row;
import nuthatch.ide.debugging.variables.VariableTree;
import nuthatch.ide.shell.layout.Phrases;

/** Writes a result into the console as lines that open and close. */
final class ResultTree {
    private static final int LONGEST_LINE = 1000;

    private ResultTree() {}

    static void append(Console console, VariableTree tree) {
        console.appendTree(line(tree, tree.rows().get(0)));
        tree.rows()
                .subscribe(() -> console.replaceTree(
                        tree, tree.rows().stream().map(row -> line(tree, row)).toList()));
    }

    private static ConsoleLine line(VariableTree tree, Row row) {
        String arrow = switch (row.fold()) {
            case NONE -> "  ";
            case CLOSED -> "▸ ";
            case OPEN -> "▾ ";
        };
        String name = row.depth() > 0 && row.showsName() ? Phrases.shortened(row.name(), LONGEST_LINE) + " = " : "";
        return ConsoleLine.ofTree(
                List.of(
                        new Run(Channel.OUTLINE, "  ".repeat(row.depth()) + arrow + name),
                        new Run(
                                row.variable() == null ? Channel.OUTLINE : Channel.RESULT,
                                Phrases.shortened(row.text(), LONGEST_LINE))),
                new ConsoleLine.Branch(
                        tree,
                        row.fold() == Row.Fold.NONE ? null : () -> tree.setOpen(row, row.fold() == Row.Fold.CLOSED)));
    }
}
