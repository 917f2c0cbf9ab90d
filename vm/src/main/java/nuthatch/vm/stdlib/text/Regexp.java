package nuthatch.vm.stdlib.text;

import java.util.ArrayList;
import java.util.List;
import java.util.Optional;
import nuthatch.vm.heap.Footprint;

/**
 * A compiled, immutable pattern in Quirrel's regexp dialect. Patterns and subjects are byte strings, and a NUL ends
 * either.
 *
 * <p>Matching backtracks, preferring earlier alternatives and longer repeats. One that would take too many steps or
 * too much memory is refused with a {@link TextException}. A {@link RegexpMeter} can end it sooner.
 */
public final class Regexp implements Footprint {
    private static final int STATE_BYTES = 96;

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

    @Override
    public long bytes() {
        return (long) STATE_BYTES * program.stateCount();
    }

    /** The number of capturing groups, counting the whole pattern as one. */
    public int groupCount() {
        return groupCount;
    }

    /** Whether the pattern matches all of the subject. */
    public boolean matches(String subject, RegexpMeter meter) throws TextException {
        return matcher(subject, 0, meter).matchWhole();
    }

    /** The first match at or after {@code start}. To {@code ^} and {@code \b}, the subject begins there. */
    public Optional<Range> search(String subject, long start, RegexpMeter meter) throws TextException {
        RegexpMatcher matcher = matcher(subject, start, meter);
        return matcher.find() ? Optional.of(range(matcher, 0)) : Optional.empty();
    }

    /**
     * The match that {@link #search} finds, followed by its groups, or an empty list if there is none. A group that took
     * no part ranges from 0 to 0.
     */
    public List<Range> capture(String subject, long start, RegexpMeter meter) throws TextException {
        RegexpMatcher matcher = matcher(subject, start, meter);
        List<Range> groups = new ArrayList<>();
        if (matcher.find()) {
            for (int group = 0; group < groupCount; group++) {
                groups.add(range(matcher, group));
            }
        }
        return groups;
    }

    private RegexpMatcher matcher(String subject, long start, RegexpMeter meter) throws TextException {
        if (start < 0 || start > subject.length()) {
            throw new TextException("start index out of range");
        }
        return new RegexpMatcher(program, new RegexpSubject(subject, (int) start), meter);
    }

    private static Range range(RegexpMatcher matcher, int group) {
        return new Range(
                matcher.get(RegexpProgram.beginRegister(group)), matcher.get(RegexpProgram.endRegister(group)));
    }
}
