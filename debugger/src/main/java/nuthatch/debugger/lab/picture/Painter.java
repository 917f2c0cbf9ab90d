package nuthatch.debugger.lab.picture;

import java.util.ArrayDeque;
import java.util.ArrayList;
import java.util.Deque;
import java.util.LinkedHashSet;
import java.util.List;
import java.util.Map;
import java.util.Objects;
import java.util.Set;
import java.util.stream.IntStream;
import java.util.stream.Stream;
import nuthatch.debugger.lab.catalogue.Channel;
import nuthatch.debugger.lab.ledger.Ledger;
import nuthatch.debugger.lab.ledger.Move;
import nuthatch.debugger.lab.ledger.Narrator;
import nuthatch.debugger.lab.ledger.Wording;
import nuthatch.debugger.lab.machine.Activation;
import nuthatch.debugger.lab.machine.Callback;
import nuthatch.debugger.lab.machine.Machine;
import nuthatch.debugger.lab.machine.Observer;
import nuthatch.debugger.lab.memory.Block;
import nuthatch.debugger.lab.memory.Fault;
import nuthatch.debugger.lab.mistakes.Mistakes;
import nuthatch.debugger.lab.syntax.Place;
import nuthatch.debugger.lab.typing.Variable;
import nuthatch.debugger.session.Stop;
import nuthatch.vm.api.HostVm;
import nuthatch.vm.api.ReleaseHook;
import nuthatch.vm.runtime.Fiber;
import nuthatch.vm.runtime.FrameView;
import nuthatch.vm.syntax.ByteStrings;

/** Makes pictures of a run, and keeps what they show of its past. Painting changes nothing. */
public final class Painter implements Observer {
    private static final int MOST_CALLS = 200;
    private static final int MOST_RELEASES = 200;

    /** In bytes. Up to twice as much is kept between two trims. */
    private static final int MOST_OUTPUT = 64 << 10;

    private record Piece(Channel channel, StringBuilder bytes) {}

    private final Machine machine;
    private final Ledger ledger;
    private final Wording wording;
    private final Narrator narrator;
    private final Mistakes mistakes;
    private final Deque<Picture.Release> releases = new ArrayDeque<>();
    private final Deque<Piece> output = new ArrayDeque<>();
    private int outputSize;
    private boolean returnsTop;
    private String fault = "";

    public Painter(Machine machine, Ledger ledger, Wording wording, Narrator narrator, Mistakes mistakes) {
        this.machine = machine;
        this.ledger = ledger;
        this.wording = wording;
        this.narrator = narrator;
        this.mistakes = mistakes;
    }

    @Override
    public void entered(Callback callback) {
        if (callback.kind() == ReleaseHook.class) {
            Move cause = ledger.current();
            releases.add(new Picture.Release(
                    callback.routine().name(),
                    wording.ofArgument(callback.arguments().get(0)),
                    cause == null ? 0 : cause.call().place().line()));
        }
        if (releases.size() > MOST_RELEASES) {
            releases.remove();
        }
    }

    @Override
    public void returning(Callback callback, Place place, long result) {
        returnsTop = callback.isNative() && result > 0;
    }

    @Override
    public void printed(Channel channel, String bytes) {
        if (output.isEmpty() || output.getLast().channel() != channel) {
            output.add(new Piece(channel, new StringBuilder()));
        }
        output.getLast().bytes().append(bytes);
        outputSize += bytes.length();
        if (outputSize > 2 * MOST_OUTPUT) {
            trimOutput();
        }
    }

    private void trimOutput() {
        while (outputSize > MOST_OUTPUT) {
            StringBuilder oldest = output.element().bytes();
            int dropped = Math.min(oldest.length(), outputSize - MOST_OUTPUT);
            outputSize -= dropped;
            if (oldest.delete(0, dropped).isEmpty()) {
                output.remove();
            }
        }
    }

    @Override
    public void faulted(Fault cause, Place place) {
        fault = String.valueOf(cause.getMessage());
    }

    /** For a pause in the host's code. */
    public Picture paint(int step, Picture.Moment moment, Place place) {
        return paint(step, moment, place, "", 0);
    }

    /** For a pause in a script, whose line is the one that the debugger shows. */
    public Picture paint(int step, Stop stop) {
        var thrown = stop.thrown();
        if (thrown == null) {
            return paint(
                    step,
                    Picture.Moment.SCRIPT,
                    machine.place(),
                    "",
                    stop.frame().line());
        }
        String remark = "`" + stop.frame().name() + "` throws " + thrown.value() + ", and "
                + (stop.reason() == Stop.Reason.CAUGHT_THROW ? "a `try` will catch it" : "no script will catch it")
                + ". Nothing has unwound yet: an error handler that runs now sees all these frames.";
        return paint(
                step,
                Picture.Moment.THROW,
                machine.place(),
                remark,
                stop.frame().line());
    }

    private Picture paint(int step, Picture.Moment moment, Place place, String remark, int scriptLine) {
        Gallery gallery = new Gallery(wording);
        Move call = ledger.current();
        boolean isAtCall = call != null
                && (moment == Picture.Moment.CALL
                        || (moment == Picture.Moment.FAULT
                                && call.call().place().equals(place)));
        Move next = isAtCall ? call : null;
        List<Stack> stacks =
                stacks(gallery, new Stacks(ledger, gallery, next, returnsTop && moment == Picture.Moment.RETURN));
        return new Picture(
                step,
                moment,
                place,
                Stream.concat(narrator.news().stream(), Stream.of(remark))
                        .filter(sentence -> !sentence.isEmpty())
                        .toList(),
                next == null ? "" : next.call().function().name(),
                stacks,
                gallery.open(),
                calls(gallery, scriptLine),
                variables(gallery, machine.statics(), Integer.MAX_VALUE),
                List.copyOf(releases),
                output.stream()
                        .map(piece -> new Picture.Printed(
                                piece.channel(),
                                ByteStrings.toText(piece.bytes().toString())))
                        .toList(),
                mistakes.all(),
                fault);
    }

    private List<Stack> stacks(Gallery gallery, Stacks layout) {
        List<Stack> stacks = new ArrayList<>();
        for (HostVm v : ledger.vms()) {
            Set<Fiber> threads = new LinkedHashSet<>(List.of(v.fiber()));
            ledger.threads().stream()
                    .filter(thread -> thread.vm().equals(v.fiber().vm()))
                    .forEach(threads::add);
            threads.addAll(running(v));
            if (!v.isClosed()) {
                threads.forEach(thread -> stacks.add(layout.of(thread)));
            }
            gallery.vm++;
        }
        return List.copyOf(stacks);
    }

    /** The threads that are running one another, the innermost first. */
    private static List<Fiber> running(HostVm v) {
        return Stream.iterate(v.fiber().vm().runningFiber(), Objects::nonNull, Fiber::parent)
                .toList();
    }

    /** Each function of the host knows how many of the VM's frames were there when it began, which orders the two. */
    private List<Picture.Call> calls(Gallery gallery, int scriptLine) {
        Deque<FrameView.Active> frames = new ArrayDeque<>();
        for (HostVm v : ledger.vms()) {
            for (Fiber fiber : running(v)) {
                IntStream.range(0, fiber.depth()).mapToObj(fiber::frame).forEach(frames::add);
            }
        }
        List<Picture.Call> calls = new ArrayList<>();
        List<Activation> activations = machine.activations();
        for (int index = activations.size() - 1; calls.size() < MOST_CALLS && (index >= 0 || !frames.isEmpty()); ) {
            if (index >= 0 && activations.get(index).vmFrames() >= frames.size()) {
                Activation call = activations.get(index--);
                int line = call.place().line();
                calls.add(new Picture.Call(
                        Picture.Side.HOST,
                        call.routine().name(),
                        "",
                        line,
                        variables(gallery, call.variables(), line)));
            } else {
                FrameView.Active frame = frames.remove();
                addFrame(calls, frame, calls.isEmpty() && scriptLine > 0 ? scriptLine : frame.line());
            }
        }
        return List.copyOf(calls);
    }

    /** That of a native of the host is there already, as its function. */
    private static void addFrame(List<Picture.Call> calls, FrameView.Active frame, int line) {
        Picture.Side side = Stacks.sideOf(frame);
        if (side == Picture.Side.SCRIPT) {
            calls.add(new Picture.Call(
                    side, Stacks.nameOf(frame), ByteStrings.toText(frame.sourceName()), line, List.of()));
        } else if (side == Picture.Side.LIBRARY) {
            calls.add(new Picture.Call(side, Stacks.nameOf(frame), "", 0, List.of()));
        }
    }

    /** Those that have a name and are declared by a line. */
    private static List<Entry> variables(Gallery gallery, Map<Variable, Block> variables, int line) {
        return variables.entrySet().stream()
                .filter(variable -> !variable.getKey().name().isEmpty()
                        && variable.getKey().place().line() <= line)
                .flatMap(variable ->
                        gallery.fieldsOf(variable.getValue(), variable.getKey().name()).stream())
                .toList();
    }
}
