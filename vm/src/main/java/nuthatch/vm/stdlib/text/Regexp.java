package nuthatch.vm.stdlib.text;

import java.util.ArrayList;
import java.util.List;
import java.util.Optional;

/**
 * A compiled, immutable pattern in Quirrel's regexp dialect. Patterns and subjects are byte strings, and a NUL ends
 * either.
 *
 * <p>Matching backtracks, preferring earlier alternatives and longer repeats. One that would take too many steps or
 * too much memory is refused with a {@link TextException}. Meanwhile it runs the {@code heartbeat} every few thousand
 * steps, at points that depend only on the arguments; an exception from there ends the match and reaches the caller.
 */
public final class Regexp {
    /** Indices into the whole subject; {@code end} is exclusive. */
    public record Range(int begin, int end) {}

    private final RegexpProgram program;
    private final int groupCount;

    private Regexp(RegexpParser.Parsed pattern) {
        this.program = new RegexpProgram(pattern);
        this.groupCount = pattern.groupCount();
    }

    public static Regexp compile(String pattern) throws TextException {
        return new Regexp(RegexpParser.parse(pattern));
    }

    /** The number of capturing groups, counting the whole pattern as one. */
    public int groupCount() {
        return groupCount;
    }

    /** Whether the pattern matches all of the subject. */
    public boolean matches(String subject, Runnable heartbeat) throws TextException {
        return matcher(subject, 0, heartbeat).matchWhole();
    }

    /** The first match at or after {@code start}. To {@code ^} and {@code \b}, the subject begins there. */
    public Optional<Range> search(String subject, long start, Runnable heartbeat) throws TextException {
        RegexpMatcher matcher = matcher(subject, start, heartbeat);
        return matcher.find() ? Optional.of(range(matcher, 0)) : Optional.empty();
    }

    /**
     * The match that {@link #search} finds, followed by its groups, or an empty list if there is none. A group that took
     * no part ranges from 0 to 0.
     */
    public List<Range> capture(String subject, long start, Runnable heartbeat) throws TextException {
        RegexpMatcher matcher = matcher(subject, start, heartbeat);
        List<Range> groups = new ArrayList<>();
        if (matcher.find()) {
            for (int group = 0; group < groupCount; group++) {
                groups.add(range(matcher, group));
            }
        }
        return groups;
    }

    private RegexpMatcher matcher(String subject, long start, Runnable heartbeat) throws TextException {
        if (start < 0 || start > subject.length()) {
            throw new TextException("start index out of range");
        }
        return new RegexpMatcher(program, new RegexpSubject(subject, (int) start), heartbeat);
    }

    private static Range range(RegexpMatcher matcher, int group) {
        return new Range(
                matcher.get(RegexpProgram.beginRegister(group)), matcher.get(RegexpProgram.endRegister(group)));
    }
}
