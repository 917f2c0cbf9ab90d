package nuthatch.debugger.measure;

import java.util.ArrayDeque;
import java.util.ArrayList;
import java.util.Deque;
import java.util.HashMap;
import java.util.LinkedHashMap;
import java.util.List;
import java.util.Map;
import java.util.Objects;
import java.util.WeakHashMap;
import nuthatch.debugger.inspect.FrameLookup;
import nuthatch.debugger.session.LoadedSource;
import nuthatch.vm.bytecode.FunctionHeader;
import nuthatch.vm.bytecode.Instruction;
import nuthatch.vm.bytecode.InstructionInfo;
import nuthatch.vm.bytecode.Transfer;
import nuthatch.vm.runtime.Fiber;
import nuthatch.vm.runtime.FrameView;
import nuthatch.vm.runtime.NativeClosure;
import nuthatch.vm.runtime.Prototype;
import nuthatch.vm.syntax.ByteStrings;
import org.jspecify.annotations.Nullable;

/**
 * Counts calls and samples time. When a sample is due, the script's own thread takes it at the end of the current line,
 * call or native. The stack there is still the one that spent the time.
 */
final class Profiler extends Measurement<Profile> {
    /** Of a deeper stack, this many frames are kept at each end. */
    static final int FRAMES_AT_EACH_END = 100;

    static final ProfiledFunction LEFT_OUT = ProfiledFunction.ofNative("...");

    private static final class Tally {
        final ProfiledFunction function;
        long calls;

        Tally(ProfiledFunction function) {
            this.function = function;
        }
    }

    private final SampleTrigger trigger;
    private final Map<ProfiledFunction, Tally> tallies = new LinkedHashMap<>();
    private final Map<Prototype, Tally> ofScripts = new WeakHashMap<>();
    private final Map<String, Tally> ofNatives = new HashMap<>();
    private final CallTree tree = new CallTree();
    private final Map<LoadedSource, Map<Integer, Long>> heat = new LinkedHashMap<>();

    Profiler(SampleTrigger trigger) {
        this.trigger = trigger;
    }

    @Override
    synchronized void loading(LoadedSource file) {
        heat.putIfAbsent(file, new HashMap<>());
    }

    @Override
    public Map<Integer, Callback> callbacksFor(Prototype function) {
        Tally tally = tallyOf(profiled(function));
        ofScripts.put(function, tally);
        Map<Integer, Callback> callbacks = new HashMap<>();
        callbacks.put(0, fiber -> {
            tally.calls++;
            sampleIfDue(fiber, 1);
        });
        List<Instruction> instructions = function.code().instructions();
        List<InstructionInfo> infos = function.code().infos();
        for (int position = 1; position < infos.size(); position++) {
            int previous = position - 1;
            if (instructions.get(previous) instanceof Transfer.Yield) {
                // A jump may lead here as well as a resumption.
                callbacks.put(
                        position, fiber -> sampleIfDue(fiber, fiber.frame(0).position() == previous ? 1 : 0));
            } else if (infos.get(position).startsStatement()
                    || infos.get(position).line() != infos.get(previous).line()
                    || mayLeave(instructions.get(position))) {
                callbacks.put(position, fiber -> sampleIfDue(fiber, 0));
            }
        }
        return callbacks;
    }

    @Override
    public void beforeNative(Fiber fiber, NativeClosure function) {
        tallyOf(function).calls++;
        sampleIfDue(fiber, 0);
    }

    @Override
    public void afterNative(Fiber fiber) {
        sampleIfDue(fiber, 0);
    }

    @Override
    public synchronized Profile finish() {
        trigger.stop();
        Map<ProfiledFunction, Long> calls = new LinkedHashMap<>();
        tallies.values().stream()
                .filter(tally -> tally.calls > 0)
                .forEach(tally -> calls.put(tally.function, tally.calls));
        List<Profile.Heat> files = new ArrayList<>();
        heat.forEach((file, lines) -> files.add(new Profile.Heat(file, Map.copyOf(lines))));
        Profile.Call root = tree.root();
        return new Profile(root, CallTree.totals(root, calls), List.copyOf(files));
    }

    /** A call may be a tail call. */
    private static boolean mayLeave(Instruction instruction) {
        return instruction instanceof Transfer.Return
                || instruction instanceof Transfer.Call
                || instruction instanceof Transfer.Yield
                || instruction instanceof Transfer.Throw;
    }

    /**
     * Takes a sample if one is due. It leaves out the given number of innermost frames, which have only just been
     * entered.
     */
    private void sampleIfDue(Fiber fiber, int justEntered) {
        if (trigger.isDue()) {
            trigger.sample(time -> charge(framesOf(fiber, justEntered), time));
        }
    }

    private synchronized void charge(List<@Nullable FrameView> frames, long time) {
        List<ProfiledFunction> chain = new ArrayList<>();
        FrameView script = null;
        for (FrameView frame : frames) {
            if (frame == null) {
                chain.add(LEFT_OUT);
            } else if (frame.function() instanceof NativeClosure function) {
                chain.add(tallyOf(function).function);
            } else {
                chain.add(Objects.requireNonNull(ofScripts.get(FrameLookup.functionOf(frame))).function);
                script = frame;
            }
        }
        // With no frame at all, the host was compiling the main script or waiting for an async task's turn.
        if (!chain.isEmpty() && time > 0) {
            tree.add(chain, time);
            LoadedSource file = script == null ? null : fileOf(FrameLookup.functionOf(script));
            if (script != null && file != null) {
                Objects.requireNonNull(heat.get(file)).merge(script.line(), time, Long::sum);
            }
        }
    }

    /** Outermost first, through the fibers that run this one. A null stands for the middle of a very deep stack. */
    private static List<@Nullable FrameView> framesOf(Fiber innermost, int justEntered) {
        Deque<Fiber> fibers = new ArrayDeque<>();
        int depth = -justEntered;
        for (Fiber fiber = innermost; fiber != null; fiber = fiber.parent()) {
            fibers.push(fiber);
            depth += fiber.depth();
        }
        List<@Nullable FrameView> frames = new ArrayList<>();
        int passed = 0;
        for (Fiber fiber : fibers) {
            for (int level = fiber.depth() - 1; level >= 0 && passed < depth; level--, passed++) {
                if (passed < FRAMES_AT_EACH_END || passed >= depth - FRAMES_AT_EACH_END) {
                    frames.add(fiber.frame(level));
                } else if (passed == FRAMES_AT_EACH_END) {
                    frames.add(null);
                }
            }
        }
        return frames;
    }

    private ProfiledFunction profiled(Prototype function) {
        FunctionHeader header = function.header();
        LoadedSource file = fileOf(function);
        return new ProfiledFunction(
                ByteStrings.toText(header.name()),
                file == null ? ByteStrings.toText(header.source().name()) : file.name(),
                file,
                Math.max(1, header.line()));
    }

    private Tally tallyOf(NativeClosure function) {
        Tally known = ofNatives.get(function.name());
        if (known == null) {
            known = tallyOf(ProfiledFunction.ofNative(ByteStrings.toText(function.name())));
            ofNatives.put(function.name(), known);
        }
        return known;
    }

    private synchronized Tally tallyOf(ProfiledFunction function) {
        return tallies.computeIfAbsent(function, Tally::new);
    }
}
