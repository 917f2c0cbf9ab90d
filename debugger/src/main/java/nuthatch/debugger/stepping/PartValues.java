package nuthatch.debugger.stepping;

import java.util.ArrayList;
import java.util.BitSet;
import java.util.List;
import java.util.Optional;
import java.util.stream.IntStream;
import nuthatch.debugger.inspect.FrameLookup;
import nuthatch.vm.bytecode.Branch;
import nuthatch.vm.bytecode.FunctionCode;
import nuthatch.vm.bytecode.Instruction;
import nuthatch.vm.runtime.FrameView;
import nuthatch.vm.runtime.Generator;
import nuthatch.vm.syntax.Span;

/**
 * Reads the values of a statement's parts from the registers of its frame. Nothing is recorded on the way, so they are
 * the same however the script has come here, backwards too.
 */
final class PartValues {
    /** The register is {@link Instruction#NONE} for the value of a condition. */
    record Evaluated(Span span, Object value, int register) {}

    /** Where a generator yields to its {@code foreach}, counted from the register of the key. */
    private static final int YIELDED = 3;

    private final FrameView frame;
    private final FunctionCode code;
    private final Parts parts;

    PartValues(FrameView frame, Parts parts) {
        this.frame = frame;
        code = FrameLookup.functionOf(frame).code();
        this.parts = parts;
    }

    /** The part that the frame has stopped just after, if it has. */
    Optional<Evaluated> latest() {
        if (!(frame instanceof FrameView.After after)) {
            return Optional.empty();
        }
        int position = after.position();
        int next = after.frame().position();
        Instruction instruction = code.instruction(position);
        if (instruction instanceof Branch.Next round && after.get(round.container()) instanceof Generator) {
            return Optional.ofNullable(parts.inProgressAt(position))
                    .map(span -> read(after, span, round.key() + YIELDED));
        }
        Parts.Part part = parts.finishedBetween(position, next);
        if (part == null) {
            return Optional.empty();
        } else if (part.result() instanceof Parts.InRegister held) {
            return Optional.of(read(after, part.span(), held.register()));
        }
        boolean jumped = next == ((Branch) instruction).destination();
        boolean value = jumped == ((Parts.Decision) part.result()).ifJumped();
        // Before an empty block, both ways lead to the same place.
        return jumped && next == position + 1
                ? Optional.empty()
                : Optional.of(new Evaluated(part.span(), value, Instruction.NONE));
    }

    private static Evaluated read(FrameView.After frame, Span span, int register) {
        return new Evaluated(span, frame.result(register), register);
    }

    /** The earlier parts whose values wait in temporaries, oldest first. */
    List<Evaluated> waiting() {
        int here = frame.position();
        BitSet taken = new BitSet();
        frame.locals().forEach(local -> taken.set(local.register()));
        if (frame instanceof FrameView.After) {
            code.instruction(here).writes().forEach(taken::set);
        }
        List<Evaluated> found = new ArrayList<>();
        int live = frame.size();
        for (int position = here - 1; position >= 0 && !code.info(position + 1).startsStatement(); position--) {
            live = Math.min(live, code.info(position + 1).liveRegisters());
            Instruction instruction = code.instruction(position);
            Parts.Part part = parts.at(position);
            if (part != null
                    && part.result() instanceof Parts.InRegister held
                    && instruction.writes().contains(held.register())
                    && held.register() < live
                    && !taken.get(held.register())
                    && !mayBeSkipped(position, here)) {
                found.add(0, new Evaluated(part.span(), frame.get(held.register()), held.register()));
            }
            instruction.writes().forEach(taken::set);
        }
        return found;
    }

    private boolean mayBeSkipped(int position, int here) {
        return IntStream.range(0, position)
                .anyMatch(earlier -> code.instruction(earlier) instanceof Branch branch
                        && position < branch.destination()
                        && branch.destination() <= here);
    }
}
