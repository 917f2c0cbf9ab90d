package nuthatch.debugger.measure;

import java.util.ArrayDeque;
import java.util.ArrayList;
import java.util.Deque;
import java.util.HashMap;
import java.util.IdentityHashMap;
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
import nuthatch.vm.runtime.Closure;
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

    private static final int AS_THE_FRAME_SAYS = -1;

    private static final class Tally {
        final ProfiledFunction function;
        long calls;

        Tally(ProfiledFunction function) {
            this.function = function;
        }
    }

    /** Counts a call. HotSpot takes the fields of a record for constants in compiled code. */
    private record CallCounter(Profiler profiler, SampleTrigger trigger, Tally tally, int justEntered)
            implements Sampler {
        @Override
        public void pass(Fiber fiber, int from, int to) {
            count();
            if (isDue()) {
                profiler.sample(fiber, from, to, justEntered);
            }
        }

        @Override
        public boolean isDue() {
            return trigger.isDue();
        }

        @Override
        public void count() {
            tally.calls++;
        }
    }

    private record LineStart(Profiler profiler, SampleTrigger trigger) implements Sampler {
        @Override
        public void pass(Fiber fiber, int from, int to) {
            if (trigger.isDue()) {
                profiler.sample(fiber, from, to, 0);
            }
        }

        @Override
        public boolean isDue() {
            return trigger.isDue();
        }
    }

    private final SampleTrigger trigger;
    private final Callback atLine;
    private final OutOfLineCall outOfLine = new OutOfLineCall();
    private final Map<ProfiledFunction, Tally> tallies = new LinkedHashMap<>();
    private final Map<Prototype, Tally> ofScripts = new WeakHashMap<>();
    private final Map<String, CallCounter> ofNatives = new HashMap<>();
    private final CallTree tree = new CallTree();
    private final Map<LoadedSource, Map<Integer, Long>> heat = new LinkedHashMap<>();

    /** The same maps, without the cost of hashing a file. */
    private final IdentityHashMap<LoadedSource, Map<Integer, Long>> heatByIdentity = new IdentityHashMap<>();

    private long samples;

    Profiler(SampleTrigger trigger) {
        this.trigger = trigger;
        atLine = new LineStart(this, trigger);
    }

    @Override
    synchronized void loading(LoadedSource file) {
        heatByIdentity.put(file, heat.computeIfAbsent(file, first -> new HashMap<>()));
    }

    @Override
    public Map<Integer, Callback> callbacksFor(Prototype function) {
        Tally tally = tallyOf(profiled(function));
        ofScripts.put(function, tally);
        Map<Integer, Callback> callbacks = new HashMap<>();
        callbacks.put(0, new CallCounter(this, trigger, tally, 1));
        List<Instruction> instructions = function.code().instructions();
        List<InstructionInfo> infos = function.code().infos();
        for (int position = 1; position < infos.size(); position++) {
            int before = position - 1;
            if (instructions.get(before) instanceof Transfer.Yield) {
                // A jump may lead here as well as a resumption.
                callbacks.put(position, (fiber, from, to) -> sampleIfDue(fiber, from, to, from == before ? 1 : 0));
            } else if (infos.get(position).startsStatement()
                    || infos.get(position).line() != infos.get(before).line()
                    || mayLeave(instructions.get(position))) {
                callbacks.put(position, atLine);
            }
        }
        return callbacks;
    }

    @Override
    public Callback callbackForNative(String name) {
        return counterOf(name);
    }

    @Override
    public void afterNative(Fiber fiber) {
        sampleIfDue(fiber, 0, 0, 0);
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

    private void sampleIfDue(Fiber fiber, int from, int to, int justEntered) {
        if (trigger.isDue()) {
            sample(fiber, from, to, justEntered);
        }
    }

    /** Leaves out the given number of innermost frames, which have only just been entered. */
    private void sample(Fiber fiber, int from, int to, int justEntered) {
        outOfLine.run(() -> takeSample(fiber, from, to, justEntered));
    }

    private void takeSample(Fiber fiber, int from, int to, int justEntered) {
        boolean inScript = justEntered == 0 && fiber.frame(0).function() instanceof Closure;
        // The instructions of a stretch take turns.
        int position = inScript ? from + (int) (samples++ % (to - from + 1)) : AS_THE_FRAME_SAYS;
        trigger.sample(time -> charge(framesOf(fiber, justEntered), position, time));
    }

    /** The position is that of the innermost script frame. */
    private synchronized void charge(List<@Nullable FrameView> frames, int position, long time) {
        List<ProfiledFunction> chain = new ArrayList<>();
        FrameView script = null;
        for (FrameView frame : frames) {
            if (frame == null) {
                chain.add(LEFT_OUT);
            } else if (frame.function() instanceof NativeClosure function) {
                chain.add(counterOf(function.name()).tally.function);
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
                int line = position == AS_THE_FRAME_SAYS
                        ? script.line()
                        : FrameLookup.functionOf(script).code().info(position).line();
                Objects.requireNonNull(heatByIdentity.get(file)).merge(line, time, Long::sum);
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

    private CallCounter counterOf(String nativeName) {
        CallCounter known = ofNatives.get(nativeName);
        if (known == null) {
            known = new CallCounter(
                    this, trigger, tallyOf(ProfiledFunction.ofNative(ByteStrings.toText(nativeName))), 0);
            ofNatives.put(nativeName, known);
        }
        return known;
    }

    private synchronized Tally tallyOf(ProfiledFunction function) {
        return tallies.computeIfAbsent(function, Tally::new);
    }
}
