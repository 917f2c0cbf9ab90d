package nuthatch.debugger.lab.tracking;

import java.util.Arrays;
import java.util.List;
import java.util.Set;
import java.util.regex.Matcher;
import java.util.regex.Pattern;
import java.util.stream.Stream;
import nuthatch.debugger.lab.event.ValueSnapshot;
import nuthatch.vm.syntax.Type;

/** Fills in one of the sentences of {@link CFunction}, whose notation is given at {@link CFunction#done}, for a call. */
record SentenceTemplate(TrackedCall tracked) {
    private static final Pattern CHOICE = Pattern.compile("\\[([^]]*)]");
    private static final Pattern HOLE = Pattern.compile("\\{([?@]?)(\\w+)}");

    String fill(String template) {
        String chosen = CHOICE.matcher(template)
                .replaceAll(choice -> Matcher.quoteReplacement(Arrays.stream(
                                choice.group(1).split("\\|", -1))
                        .filter(part ->
                                HOLE.matcher(part).results().allMatch(hole -> holds(hole.group(1), hole.group(2))))
                        .findFirst()
                        .orElse("")));
        return HOLE.matcher(chosen)
                .replaceAll(hole -> hole.group(1).isEmpty() ? Matcher.quoteReplacement(words(hole.group(2))) : "");
    }

    /** A test holds of a value that is not known, as in a recording, so that no sentence says that it is absent. */
    private boolean holds(String test, String name) {
        List<ValueSnapshot> values = valuesOf(name);
        return switch (test) {
            case "?" ->
                values.stream().noneMatch(value -> Set.of("null", "false", "0").contains(Wording.of(value)));
            case "@" ->
                values.stream()
                        .allMatch(value -> value instanceof ValueSnapshot.ObjectRef || value.type() == Type.STRING);
            default -> !values.isEmpty() && !onlyRepeats(name);
        };
    }

    /** Whether a result is just the value that the call was given. */
    private boolean onlyRepeats(String name) {
        ValueSnapshot result =
                tracked.returned == null ? null : tracked.returned.results().get(name);
        return result != null
                && slotsNamed(name).isEmpty()
                && Stream.concat(tracked.operands().stream().map(StackOperand::value), valuesOf("object").stream())
                        .anyMatch(result::equals);
    }

    private List<ValueSnapshot> slotsNamed(String name) {
        return Stream.concat(tracked.operands().stream(), tracked.pushed().stream())
                .filter(operand -> operand.name().equals(name))
                .map(StackOperand::value)
                .toList();
    }

    private List<ValueSnapshot> valuesOf(String name) {
        List<ValueSnapshot> slots = slotsNamed(name);
        return slots.isEmpty()
                ? Stream.ofNullable(name.equals("error") ? tracked.errorAfter() : tracked.value(name))
                        .toList()
                : slots;
    }

    private String words(String name) {
        List<ValueSnapshot> values = valuesOf(name);
        return values.isEmpty() ? "nothing" : Wording.ofAll(values);
    }
}
