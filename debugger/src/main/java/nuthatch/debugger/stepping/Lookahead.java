package nuthatch.debugger.stepping;

import java.util.ArrayList;
import java.util.BitSet;
import java.util.HashMap;
import java.util.List;
import java.util.Map;
import java.util.Optional;
import nuthatch.debugger.inspect.FrameLookup;
import nuthatch.vm.bytecode.Branch;
import nuthatch.vm.bytecode.FunctionCode;
import nuthatch.vm.bytecode.Instruction;
import nuthatch.vm.bytecode.Load;
import nuthatch.vm.runtime.Closure;
import nuthatch.vm.runtime.FrameView;
import nuthatch.vm.runtime.Nil;
import nuthatch.vm.runtime.Values;
import nuthatch.vm.syntax.Span;
import org.jspecify.annotations.Nullable;

/** Reads ahead of a frame that stands between two instructions. It runs nothing. */
final class Lookahead {
    private static final int UNKNOWN = -1;

    private final FrameView frame;
    private final FunctionCode code;
    private final Parts parts;

    /** Whether the frame is shown at the instruction before, so that it has not entered a statement that starts here. */
    private final boolean isAfter;

    /** What the instructions that have been passed would have written; empty if that cannot be told. */
    private final Map<Integer, Optional<Object>> written = new HashMap<>();

    Lookahead(FrameView shown, Parts parts) {
        frame = FrameLookup.live(shown);
        code = FrameLookup.functionOf(frame).code();
        this.parts = parts;
        isAfter = shown instanceof FrameView.After;
    }

    /**
     * The next part of the statement, or null. Only loads and the jumps of {@code &&}, {@code ||} and {@code ??} lie
     * before it, so the frame's values tell which it is.
     */
    @Nullable
    Span nextPart() {
        int position = frame.position();
        while (!leaves(position, code.info(position).startsStatement())) {
            Parts.Part part = parts.at(position);
            if (part != null) {
                return part.span();
            }
            int next = pass(position);
            if (next <= position) {
                break;
            }
            position = next;
        }
        return null;
    }

    /** The positions of the calls that may run before a step over the line ends, in order. */
    List<Integer> calls() {
        BitSet arrivals = LineStarts.arrivals(FrameLookup.functionOf(frame));
        BitSet reached = new BitSet();
        reached.set(frame.position());
        List<Integer> calls = new ArrayList<>();
        for (int position = frame.position(); position >= 0; position = reached.nextSetBit(position + 1)) {
            if (!leaves(position, arrivals.get(position))) {
                code.instruction(position).successors(position).forEach(reached::set);
                if (parts.isWrittenCall(position)) {
                    calls.add(position);
                }
            }
        }
        return calls;
    }

    private boolean leaves(int position, boolean startsAnother) {
        return startsAnother && (isAfter || position != frame.position());
    }

    /** Notes what an instruction would do, and gives the position that would follow. */
    private int pass(int position) {
        Instruction instruction = code.instruction(position);
        if (instruction instanceof Branch.IfTrue test) {
            return valueOf(test.register())
                    .map(value -> Values.isTrue(value) == test.wanted() ? test.destination() : position + 1)
                    .orElse(UNKNOWN);
        } else if (instruction instanceof Branch.IfNull test) {
            return valueOf(test.register())
                    .map(value ->
                            (Values.plain(value) instanceof Nil) == test.wanted() ? test.destination() : position + 1)
                    .orElse(UNKNOWN);
        }
        Optional<Object> loaded = loadedBy(instruction);
        instruction.writes().forEach(register -> written.put(register, loaded));
        List<Integer> successors = instruction.successors(position);
        return successors.size() == 1 ? successors.get(0) : UNKNOWN;
    }

    private Optional<Object> loadedBy(Instruction instruction) {
        if (instruction instanceof Load.Move move) {
            return valueOf(move.source());
        } else if (instruction instanceof Load.Immediate load) {
            return Optional.of(load.value());
        } else if (instruction instanceof Load.Constant load) {
            return Optional.of(load.value());
        } else if (instruction instanceof Load.Memoize memoize) {
            return valueOf(memoize.register());
        }
        return instruction instanceof Load.GetFree load
                ? Optional.of(((Closure) frame.function()).freeVariable(load.capture()))
                : Optional.empty();
    }

    private Optional<Object> valueOf(int register) {
        return written.getOrDefault(
                register, register < frame.size() ? Optional.of(frame.get(register)) : Optional.empty());
    }
}
