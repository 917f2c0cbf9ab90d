package nuthatch.ide.debugging.console;

import java.util.ArrayList;
import java.util.List;
import java.util.stream.Collectors;
import nuthatch.debugger.session.Moment;
import org.jspecify.annotations.Nullable;

/** A line of the console, in runs that each come from one channel, and the moment at which it was begun. */
public record ConsoleLine(
        List<Run> runs, @Nullable Moment moment, @Nullable Branch branch) {
    static final ConsoleLine EMPTY = new ConsoleLine(List.of(), null, null);

    public record Run(Channel channel, String text) {}

    /**
     * Makes a line part of a tree.
     *
     * @param tree the same object for all of its lines
     * @param toggle opens or closes the line, if it can be
     */
    public record Branch(Object tree, @Nullable Runnable toggle) {}

    public static ConsoleLine ofTree(List<Run> runs, Branch branch) {
        return new ConsoleLine(runs, null, branch);
    }

    boolean isOf(Object tree) {
        return branch != null && branch.tree.equals(tree);
    }

    public String text() {
        return runs.stream().map(Run::text).collect(Collectors.joining());
    }

    int length() {
        return runs.stream().mapToInt(run -> run.text().length()).sum();
    }

    ConsoleLine plus(Channel channel, String text, @Nullable Moment printed) {
        if (text.isEmpty()) {
            return this;
        }
        var longer = new ArrayList<>(runs);
        int last = longer.size() - 1;
        if (last >= 0 && longer.get(last).channel() == channel) {
            longer.set(last, new Run(channel, longer.get(last).text() + text));
        } else {
            longer.add(new Run(channel, text));
        }
        return new ConsoleLine(List.copyOf(longer), moment == null ? printed : moment, null);
    }
}
