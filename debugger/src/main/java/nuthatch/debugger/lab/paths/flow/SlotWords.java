package nuthatch.debugger.lab.paths.flow;

import java.util.ArrayList;
import java.util.Arrays;
import java.util.List;
import java.util.Locale;
import nuthatch.debugger.lab.paths.state.AbstractSlot;
import nuthatch.debugger.lab.paths.state.Linear;
import nuthatch.debugger.lab.paths.state.PathFacts;
import nuthatch.vm.syntax.Type;
import nuthatch.vm.syntax.TypeMask;

/** How slots are spoken of. */
public final class SlotWords {
    private static final int MOST_LISTED = 4;

    private SlotWords() {}

    /** The word for its type, or "unknown". */
    public static String typeOf(AbstractSlot slot, PathFacts facts) {
        return wordFor(SlotTypes.possible(slot.types(), slot.type(), facts));
    }

    private static String wordFor(List<Type> types) {
        if (!types.isEmpty() && types.stream().allMatch(TypeMask.FUNCTION::allows)) {
            return "closure";
        }
        return types.size() == 1 ? types.get(0).name().toLowerCase(Locale.ROOT) : "unknown";
    }

    static String describe(AbstractSlot slot, List<Type> types) {
        String type = wordFor(types);
        if (slot.text().isEmpty() || slot.text().startsWith("new ")) {
            return type.equals("null")
                    ? type
                    : withArticle(slot.text().isEmpty() ? type.replace("unknown", "value") : slot.text());
        }
        if (slot.text().startsWith("the ") || slot.text().startsWith("what ")) {
            return slot.text();
        }
        String text =
                slot.text().contains("`") || slot.text().startsWith("from ") ? slot.text() : "`" + slot.text() + "`";
        return "the " + type.replace("unknown", "value") + " " + text;
    }

    /** Some slots, as in a sentence. */
    static String list(List<AbstractSlot> slots) {
        List<String> words = new ArrayList<>(slots.stream()
                .limit(MOST_LISTED)
                .map(slot -> describe(
                        slot,
                        Arrays.stream(Type.values())
                                .filter(slot.types()::allows)
                                .toList()))
                .toList());
        if (slots.size() > MOST_LISTED) {
            words.add("more");
        }
        int last = words.size() - 1;
        return last <= 0
                ? String.join("", words)
                : String.join(", ", words.subList(0, last)) + " and " + words.get(last);
    }

    static String count(Linear slots) {
        return !slots.isConstant() ? "slots" : slots.is(1) ? "1 slot" : slots.constant() + " slots";
    }

    static String withArticle(String noun) {
        return ("aeio".contains(noun.substring(0, 1)) ? "an " : "a ") + noun;
    }
}
