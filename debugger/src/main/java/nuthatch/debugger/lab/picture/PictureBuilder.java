package nuthatch.debugger.lab.picture;

import java.util.ArrayDeque;
import java.util.Deque;
import java.util.List;
import java.util.Map;
import java.util.stream.Collectors;
import java.util.stream.Stream;
import nuthatch.debugger.lab.event.HostEvent.CallStarted;
import nuthatch.debugger.lab.event.HostEvent.Faulted;
import nuthatch.debugger.lab.event.HostEvent.Finished;
import nuthatch.debugger.lab.event.HostEvent.HookEntered;
import nuthatch.debugger.lab.event.HostEvent.HookReturned;
import nuthatch.debugger.lab.event.HostEvent.NativeReturned;
import nuthatch.debugger.lab.event.HostEvent.Printed;
import nuthatch.debugger.lab.event.HostEvent.ScriptPaused;
import nuthatch.debugger.lab.event.HostEvent.StatementReached;
import nuthatch.debugger.lab.event.HostEvent.Thrown;
import nuthatch.debugger.lab.event.HostListener;
import nuthatch.debugger.lab.event.HostPosition;
import nuthatch.debugger.lab.event.OutputChannel;
import nuthatch.debugger.lab.event.ProgramSnapshot;
import nuthatch.debugger.lab.mistakes.Mistake;
import nuthatch.debugger.lab.picture.Picture.Moment;
import nuthatch.debugger.lab.tracking.Narrator;
import nuthatch.debugger.lab.tracking.SlotTracker;
import nuthatch.debugger.lab.tracking.TrackedCall;
import nuthatch.debugger.lab.tracking.Wording;
import nuthatch.vm.syntax.ByteStrings;

/** Makes pictures of a run. It keeps what they show of the past, and takes the present from a snapshot. */
public final class PictureBuilder implements HostListener {
    private static final int MOST_RELEASES = 200;

    /** In bytes. Up to twice as much is kept between two trims. */
    private static final int MOST_OUTPUT = 64 << 10;

    private record Piece(OutputChannel channel, StringBuilder bytes) {}

    private final SlotTracker tracker;

    private final Narrator narrator;
    private final Deque<Picture.Release> releases = new ArrayDeque<>();
    private final Deque<Piece> output = new ArrayDeque<>();
    private int outputSize;
    private boolean returnsTop;
    private String fault = "";
    private Moment moment = Moment.STATEMENT;
    private HostPosition place = new HostPosition(1, 1);

    /** The sentence about a throw, which is shown only until the next event. */
    private String remark = "";

    public PictureBuilder(SlotTracker tracker, Narrator narrator) {
        this.tracker = tracker;
        this.narrator = narrator;
    }

    /** Takes over what another has kept of the past. */
    public void continueFrom(PictureBuilder other) {
        releases.addAll(other.releases);
        other.output.forEach(piece -> output.add(new Piece(piece.channel(), new StringBuilder(piece.bytes()))));
        outputSize = other.outputSize;
    }

    @Override
    public void statementReached(StatementReached event) {
        arrive(Moment.STATEMENT, event.place());
    }

    @Override
    public void callStarted(CallStarted event) {
        arrive(Moment.CALL, event.place());
    }

    @Override
    public void nativeReturned(NativeReturned event) {
        arrive(Moment.RETURN, event.place());
        returnsTop = event.result() > 0;
    }

    @Override
    public void hookReturned(HookReturned event) {
        arrive(Moment.RETURN, event.place());
    }

    @Override
    public void scriptPaused(ScriptPaused event) {
        arrive(Moment.SCRIPT, event.place());
    }

    @Override
    public void thrown(Thrown event) {
        arrive(Moment.THROW, event.place());
        remark = "`" + event.function() + "` throws " + event.value() + ", and "
                + (event.caught() ? "a `try` will catch it" : "no script will catch it")
                + ". Nothing has unwound yet: an error handler that runs now sees all these frames.";
    }

    @Override
    public void finished(Finished event) {
        arrive(Moment.END, event.place());
    }

    @Override
    public void faulted(Faulted event) {
        arrive(Moment.FAULT, event.place());
        fault = event.message();
    }

    private void arrive(Moment reached, HostPosition at) {
        moment = reached;
        place = at;
        returnsTop = false;
        remark = "";
    }

    /** What the run was about to do at the latest event at which it can be shown. */
    public Moment moment() {
        return moment;
    }

    @Override
    public void hookEntered(HookEntered event) {
        if (event.kind() == HookEntered.Kind.RELEASE) {
            TrackedCall cause = tracker.current();
            releases.add(new Picture.Release(
                    event.name(),
                    Wording.of(event.argument()),
                    cause == null ? 0 : cause.call().place().line()));
        }
        if (releases.size() > MOST_RELEASES) {
            releases.remove();
        }
    }

    @Override
    public void printed(Printed event) {
        OutputChannel channel = event.channel();
        String bytes = event.bytes();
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

    /** Shows the program as it is at the latest event. This changes nothing. */
    public Picture build(int step, ProgramSnapshot program, List<Mistake> mistakes) {
        TrackedCall call = tracker.current();
        boolean isAtCall = call != null
                && (moment == Moment.CALL
                        || (moment == Moment.FAULT && call.call().place().equals(place)));
        TrackedCall next = isAtCall ? call : null;
        CardLayout layout = new CardLayout(tracker, next, returnsTop);
        return new Picture(
                step,
                moment,
                place,
                Stream.concat(narrator.news().stream(), Stream.of(remark))
                        .filter(sentence -> !sentence.isEmpty())
                        .toList(),
                next == null ? "" : next.call().function(),
                program.threads().stream().map(layout::of).toList(),
                program.objects().entrySet().stream()
                        .collect(Collectors.toUnmodifiableMap(
                                Map.Entry::getKey, object -> contentsOf(object.getValue()))),
                program.calls().stream().map(PictureBuilder::callOf).toList(),
                entriesOf(program.globals()),
                List.copyOf(releases),
                output.stream()
                        .map(piece -> new Picture.Printed(
                                piece.channel(),
                                ByteStrings.toText(piece.bytes().toString())))
                        .toList(),
                mistakes,
                fault,
                program.references(),
                program.unreachable().stream().map(ShownValue::of).toList());
    }

    private static ObjectContents contentsOf(ProgramSnapshot.Members members) {
        return new ObjectContents(entriesOf(members.shown()), members.hidden());
    }

    private static Picture.Call callOf(ProgramSnapshot.Call call) {
        return new Picture.Call(call.owner(), call.name(), call.source(), call.line(), entriesOf(call.variables()));
    }

    private static List<ShownEntry> entriesOf(List<ProgramSnapshot.Member> members) {
        return members.stream()
                .map(member -> new ShownEntry(member.name(), ShownValue.of(member.value())))
                .toList();
    }
}
