package nuthatch.debugger.lab.paths.flow;

import java.util.ArrayList;
import java.util.Arrays;
import java.util.List;
import java.util.Locale;
import nuthatch.debugger.lab.catalogue.StackEffect;
import nuthatch.debugger.lab.paths.code.HostExpression.Call;
import nuthatch.debugger.lab.paths.code.HostFile;
import nuthatch.debugger.lab.paths.state.AbstractSlot;
import nuthatch.debugger.lab.paths.state.Linear;
import nuthatch.debugger.lab.paths.state.PathFacts;
import nuthatch.vm.syntax.Type;
import nuthatch.vm.syntax.TypeMask;

/** How slots, and what calls do with them, are spoken of. */
public final class SlotWords {
    static final String LAST_ERROR = "the last error";
    static final String ROOT_TABLE = "the root table";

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

    /** What a card says of a slot beside its type. */
    static String textOf(ApiOperands operands, StackEffect.Item item, Call call, HostFile file) {
        String name = operands.function.name();
        if (name.startsWith("sq_push") && name.endsWith("table")) {
            return "the " + name.replaceAll("sq_push|table", "") + " table";
        }
        if (name.startsWith("sq_push") || name.equals("sq_newclosure")) {
            String argument = call.arguments().size() > 1
                    ? file.quote(call.arguments().get(1).at())
                    : "";
            return operands.operands.isEmpty() ? argument : "from index " + argument;
        }
        if (name.startsWith("sq_new")) {
            return "new " + item.name();
        }
        return operands.key()
                .filter(key -> !key.text().isEmpty() && !key.text().contains("`"))
                .map(key -> "under `" + key.text() + "`")
                .orElse(name.equals("sq_getlasterror") ? LAST_ERROR : "the " + item.name() + " from `" + name + "`");
    }

    /** What a call has done, having popped {@code count} slots, of which some are known. */
    static String sentence(
            ApiOperands operands, String verb, List<AbstractSlot> popped, Linear count, List<AbstractSlot> pushed) {
        List<String> deeds = new ArrayList<>();
        if (!count.is(0) && !(count.isConstant() && count.constant() < 0)) {
            deeds.add("pops " + (count.is(popped.size()) ? list(popped) : count(count)));
        }
        if (!pushed.isEmpty()) {
            deeds.add("pushes " + list(pushed));
        }
        String call = "`" + operands.function.name() + "` ";
        if (deeds.isEmpty()) {
            boolean wouldChange = !operands.function.effect().picture().isEmpty();
            return call
                    + (verb.isEmpty()
                            ? "leaves the stack as it is"
                            : wouldChange ? verb + ", and leaves the stack as it is" : verb)
                    + ".";
        }
        return call + (verb.isEmpty() ? "" : verb + ". It ") + String.join(", and ", deeds) + ".";
    }
}
