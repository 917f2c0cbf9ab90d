package nuthatch.ide.debugging.console;

import java.util.ArrayList;
import java.util.List;
import java.util.stream.Collectors;
import nuthatch.debugger.session.Moment;
import org.jspecify.annotations.Nullable;

/** A line of the console, in runs that each come from one channel, and the moment at which it was begun. */
public record ConsoleLine(List<Run> runs, @Nullable Moment moment) {
    static final ConsoleLine EMPTY = new ConsoleLine(List.of(), null);

    public record Run(Channel channel, String text) {}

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
        return new ConsoleLine(List.copyOf(longer), moment == null ? printed : moment);
    }
}
