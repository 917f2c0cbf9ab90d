package nuthatch.debugger.lab.paths;

import java.util.ArrayList;
import java.util.Comparator;
import java.util.List;
import java.util.Map;
import java.util.TreeSet;
import java.util.stream.Collectors;
import nuthatch.debugger.lab.event.CodeOwner;
import nuthatch.debugger.lab.event.ThreadState;
import nuthatch.debugger.lab.paths.flow.FunctionResult;
import nuthatch.debugger.lab.paths.flow.SlotWords;
import nuthatch.debugger.lab.paths.flow.StackFault;
import nuthatch.debugger.lab.paths.state.AbstractSlot;
import nuthatch.debugger.lab.paths.state.AbstractStack;
import nuthatch.debugger.lab.paths.state.Linear;
import nuthatch.debugger.lab.paths.state.PathState;
import nuthatch.debugger.lab.paths.state.PathStep;
import nuthatch.debugger.lab.paths.state.SymbolNames;
import nuthatch.debugger.lab.paths.state.ValueRange;
import nuthatch.debugger.lab.picture.Picture;
import nuthatch.debugger.lab.picture.ShownValue;
import nuthatch.debugger.lab.picture.StackCard;
import nuthatch.debugger.lab.picture.StackPicture;

/** Shows the states of one function: as the Lab's pictures, and as depths for a gutter. */
final class PathPictures {
    private static final int MOST_LISTED = 3;
    private static final int MOST_CARDS = 200;

    /** A longer path is shown from this many steps before its end. */
    private static final int MOST_STEPS = 500;

    private final String function;
    private final List<String> vms;
    private final HostLines lines;

    PathPictures(FunctionResult result, HostLines lines) {
        function = result.function().title();
        vms = result.vms();
        this.lines = lines;
    }

    List<Picture> pathTo(StackFault fault) {
        List<Picture> path = new ArrayList<>();
        List<PathStep> steps = fault.state().path();
        for (PathStep step : steps.subList(Math.max(0, steps.size() - MOST_STEPS), steps.size())) {
            path.add(picture(
                    path.size(), Picture.Moment.STATEMENT, step.at().start(), List.of(step.sentence()), step.after()));
        }
        path.add(picture(path.size(), Picture.Moment.END, fault.at().start(), List.of(fault.message()), fault.state()));
        return List.copyOf(path);
    }

    List<Picture> at(int offset, List<PathState> states) {
        return states.stream()
                .sorted(Comparator.comparingLong(state -> vms.stream()
                        .mapToLong(vm -> state.depthOf(vm).constant())
                        .sum()))
                .map(state -> picture(0, Picture.Moment.STATEMENT, offset, List.of(), state))
                .distinct()
                .toList();
    }

    /** Such as "+2", "0 +1", "+1…" for that or more, and "?" after unknown code; for several VMs, each in turn. */
    String depths(List<PathState> states) {
        return vms.stream().map(vm -> depths(vm, states)).collect(Collectors.joining(" · "));
    }

    private static String depths(String vm, List<PathState> states) {
        TreeSet<Long> known = new TreeSet<>();
        boolean isOpen = false;
        boolean isUnknown = false;
        for (PathState state : states) {
            Linear depth = state.depthOf(vm);
            ValueRange range = state.facts().rangeOf(depth);
            if (depth.mentions(SymbolNames::hidesDepth) || !range.hasLow()) {
                isUnknown = true;
            } else {
                known.add(range.low());
                isOpen |= !range.isPoint();
            }
        }
        String listed = known.isEmpty()
                ? ""
                : isOpen || known.size() > MOST_LISTED
                        ? signed(known.first()) + "…" + (isOpen ? "" : signed(known.last()))
                        : known.stream().map(PathPictures::signed).collect(Collectors.joining(" "));
        return isUnknown ? (listed + " ?").strip() : listed;
    }

    private static String signed(long depth) {
        return depth > 0 ? "+" + depth : Long.toString(depth);
    }

    private Picture picture(int step, Picture.Moment moment, int offset, List<String> news, PathState state) {
        List<StackPicture> stacks = (vms.isEmpty() ? List.of("") : vms)
                .stream().map(vm -> stack(vm, state)).toList();
        return new Picture(
                step,
                moment,
                lines.positionOf(offset),
                news,
                "",
                stacks,
                Map.of(),
                List.of(),
                List.of(),
                List.of(),
                List.of(),
                List.of(),
                "");
    }

    private StackPicture stack(String vm, PathState state) {
        AbstractStack stack = state.stack(vm);
        List<StackCard> cards = new ArrayList<>();
        Linear floor = state.facts().resolve(stack.floor());
        if (!floor.is(0)) {
            cards.add(new StackCard(
                    -1, 0, 0, value("unknown", below(floor)), StackCard.Role.NONE, StackCard.Mark.NONE, "", 0));
        }
        Linear depth = stack.floor();
        Linear top = stack.depth();
        int hidden = Math.max(0, stack.slots().size() - MOST_CARDS);
        for (int place = 0; place < stack.slots().size(); place++) {
            AbstractSlot slot = stack.slots().get(place);
            Linear count = state.facts().resolve(slot.count());
            depth = depth.plus(slot.count());
            if (place >= hidden && !count.is(0)) {
                String text =
                        count.isConstant() && !count.is(1) ? count.constant() + " slots " + slot.text() : slot.text();
                long earlier = stack.slots().subList(hidden, place).stream()
                        .filter(other -> other.type().equals(slot.type()))
                        .count();
                cards.add(new StackCard(
                        Integer.toUnsignedLong(slot.type().hashCode()) << 16 | earlier,
                        count.is(1) ? indexOf(stack.base().plus(depth), state) : 0,
                        count.is(1) ? indexOf(depth.minus(top).plus(-1), state) : 0,
                        value(SlotWords.typeOf(slot, state.facts()), text),
                        StackCard.Role.NONE,
                        StackCard.Mark.NONE,
                        "",
                        lines.lineOf(slot.origin().start())));
            }
        }
        ShownValue error = stack.history()
                .thrown()
                .map(at -> value("unknown", "set at line " + lines.lineOf(at.start())))
                .orElse(value("null", "null"));
        return new StackPicture(
                value("thread", vm.startsWith("<") ? "a VM of its own" : SymbolNames.asWritten(vm)),
                ThreadState.RUNNING,
                true,
                List.of(new StackPicture.Frame(CodeOwner.HOST, function, cards, hidden)),
                0,
                error);
    }

    /** What the lowest card says when the known slots do not begin where the function did. */
    private static String below(Linear floor) {
        if (!floor.isConstant()) {
            return "any number of slots";
        }
        long count = Math.abs(floor.constant());
        return count + (count == 1 ? " slot" : " slots") + (floor.constant() < 0 ? " of the caller's popped" : "");
    }

    /** 0 if it is not known. */
    private static int indexOf(Linear index, PathState state) {
        Linear known = state.facts().resolve(index);
        return known.isConstant() ? (int) known.constant() : 0;
    }

    private static ShownValue value(String type, String text) {
        return new ShownValue(type, text, 0, false);
    }
}
