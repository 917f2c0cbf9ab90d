package nuthatch.debugger.lab.catalogue;

import java.util.ArrayList;
import java.util.List;
import java.util.Objects;
import java.util.function.ToLongFunction;
import java.util.function.UnaryOperator;
import java.util.regex.Matcher;
import java.util.regex.Pattern;
import java.util.stream.Collectors;
import nuthatch.vm.syntax.Type;
import nuthatch.vm.syntax.TypeMask;

/**
 * What a function does to the stack, read from the notation of {@link CFunction#stack}.
 *
 * @param reads the slots that it only looks at
 * @param pops the items from before that are gone afterwards
 * @param pushes the items that are new afterwards
 */
public record StackEffect(List<Item> reads, List<Item> before, List<Item> after, List<Item> pops, List<Item> pushes) {
    private static final Pattern ITEM = Pattern.compile("(?:(?<first>\\w+),)?(?<name>\\w+)"
            + "(?:@(?<index>\\w+)|\\?(?<flag>\\w+)|\\*(?<count>\\w+)(?:-(?<less>\\w+))?)?(?::(?<types>[\\w|]+))?");

    /** One slot or a run of them. The parts that are not there are empty. */
    public record Item(
            String first, String name, String index, String flag, String count, String less, List<String> types) {
        /** How many slots it stands for, given the values of the parameters and of {@code top}. */
        public long size(ToLongFunction<String> values) {
            if (!flag.isEmpty()) {
                return values.applyAsLong(flag) == 0 ? 0 : 1;
            }
            return count.isEmpty()
                    ? 1
                    : Math.max(0, values.applyAsLong(count) - (less.isEmpty() ? 0 : values.applyAsLong(less)));
        }

        /** The name of one of its slots, counted from 0. */
        public String nameOf(int slot) {
            return slot == 0 && !first.isEmpty() ? first : name;
        }

        public boolean accepts(Type type) {
            return mask().allows(type);
        }

        /** Its types; any, if it names none. */
        public TypeMask mask() {
            return types.stream()
                    .map(word -> Objects.requireNonNull(TypeMask.named(word), word))
                    .reduce(TypeMask::or)
                    .orElse(TypeMask.ANY);
        }

        @Override
        public String toString() {
            String many = first.isEmpty() ? name + "..." : first + " " + name + "...";
            return !count.isEmpty() ? many : flag.isEmpty() ? name : "[" + name + "]";
        }
    }

    static StackEffect parse(String notation) {
        int semicolon = notation.indexOf(';');
        String change = notation.substring(semicolon + 1);
        int arrow = change.indexOf("--");
        List<Item> reads = items(notation.substring(0, Math.max(0, semicolon)));
        List<Item> before = items(arrow < 0 ? change : change.substring(0, arrow));
        List<Item> after = items(arrow < 0 ? "" : change.substring(arrow + 2));
        return new StackEffect(reads, before, after, difference(before, after), difference(after, before));
    }

    /** The items whose names are not among those of the others. */
    private static List<Item> difference(List<Item> items, List<Item> others) {
        return items.stream()
                .filter(item -> others.stream().noneMatch(other -> other.name().equals(item.name())))
                .toList();
    }

    private static List<Item> items(String text) {
        List<Item> items = new ArrayList<>();
        for (String word : text.isBlank() ? new String[0] : text.strip().split(" +", -1)) {
            Matcher item = ITEM.matcher(word);
            if (!item.matches()) {
                throw new IllegalArgumentException("not a slot of a stack effect: " + word);
            }
            UnaryOperator<String> part = name -> Objects.requireNonNullElse(item.group(name), "");
            String types = part.apply("types");
            items.add(new Item(
                    part.apply("first"),
                    part.apply("name"),
                    part.apply("index"),
                    part.apply("flag"),
                    part.apply("count"),
                    part.apply("less"),
                    types.isEmpty() ? List.of() : List.of(types.split("\\|"))));
        }
        return List.copyOf(items);
    }

    /** Whether it pops the item of this name. */
    public boolean pops(Item item) {
        for (Item popped : pops) {
            if (popped.name().equals(item.name())) {
                return true;
            }
        }
        return false;
    }

    /** For people, with the top on the right: {@code key → value}. Empty if nothing changes. */
    public String picture() {
        return before.isEmpty() && after.isEmpty() ? "" : side(before) + " → " + side(after);
    }

    private static String side(List<Item> items) {
        return items.isEmpty() ? "nothing" : items.stream().map(Item::toString).collect(Collectors.joining(" "));
    }
}
