package nuthatch.debugger.reverse;

import java.util.List;
import nuthatch.debugger.inspect.DebuggedVm;
import nuthatch.debugger.inspect.FrameLookup;
import nuthatch.debugger.inspect.ValueFormatter;
import nuthatch.debugger.reverse.WriteSample.Found;
import nuthatch.debugger.session.Moment;
import nuthatch.debugger.session.Stop.Reason;
import nuthatch.debugger.session.WriteList;
import nuthatch.debugger.session.WriteList.Author;
import nuthatch.debugger.watchpoints.MemberWatchpoint;
import nuthatch.debugger.watchpoints.Watchpoint;
import nuthatch.debugger.watchpoints.Watchpoints;
import nuthatch.vm.runtime.FrameView;
import nuthatch.vm.runtime.Prototype;
import nuthatch.vm.runtime.Values;
import org.jspecify.annotations.Nullable;

/** Lists the writes of one variable. */
final class WriteScan implements Scan, Watchpoints.MemberListener {
    private static final int LONGEST_TEXT = 200;

    private final DebuggedVm debugged;
    private final Watchpoints data;
    private final Watchpoint watch;
    private final WriteList.Range range;

    private WriteSample sample = new WriteSample();
    private long total;
    private boolean whole;

    // When the latest write of a member began, and whether no script was running then, so that no probe will follow it.
    private long begunAt;
    private boolean byHost;

    WriteScan(DebuggedVm debugged, Watchpoints data, Watchpoint watch, WriteList.Range range) {
        this.debugged = debugged;
        this.data = data;
        this.watch = watch;
        this.range = range;
    }

    boolean isWhole() {
        return whole;
    }

    List<Found> found() {
        return sample.all();
    }

    WriteList list(String name) {
        return new WriteList(name, total, found().stream().map(Found::entry).toList(), sample.isThinned());
    }

    @Override
    public long firstTick() {
        return watch.absentUntil();
    }

    @Override
    public void begin() {
        startOver();
        data.armOnly(watch, this);
        if (watch.value() != null) {
            keep(new Found(entry(Author.UNKNOWN, null), now() - 1, null));
        }
    }

    private void startOver() {
        sample = new WriteSample();
        total = 0;
    }

    @Override
    public boolean wantsRepeat() {
        return watch.takeRepeatRequest();
    }

    @Override
    public boolean isDone() {
        return data.isStale();
    }

    @Override
    public boolean wantsProbe(Prototype function, int position) {
        return data.wantsProbe(function, position);
    }

    @Override
    public void onBirth(FrameView.@Nullable Active writer) {
        noteBeginning(writer);
    }

    private void noteBeginning(FrameView.@Nullable Active writer) {
        begunAt = now();
        byHost = writer == null;
    }

    @Override
    public void beforeWrite(FrameView.@Nullable Active writer) {
        listUnseen(writer);
        noteBeginning(writer);
    }

    private void listUnseen(FrameView.@Nullable Active next) {
        Watchpoint.Unseen unseen = watch instanceof MemberWatchpoint ? watch.takeUnseen(next) : null;
        if (unseen != null) {
            keep(new Found(
                    entry(unseen.writer() == null ? Author.HOST : Author.SCRIPT, unseen.writer()), begunAt, null));
        }
        byHost = false;
    }

    @Override
    public void afterInstruction(FrameView.Active frame) {
        if (byHost) {
            listUnseen(frame);
        }
        for (Watchpoints.Hit hit : data.afterInstruction(frame)) {
            Watchpoint.Write write = hit.write();
            if (write.declares()) {
                // What came before was of an earlier variable in the same place.
                startOver();
            }
            if (range.contains(total + 1)) {
                RecordedStop stop = RecordedStop.afterWrite(write, frame, Reason.WRITE, List.of())
                        .as(Reason.WRITE, shortened(write.description()));
                keep(new Found(
                        entry(Author.SCRIPT, write.frame()),
                        watch instanceof MemberWatchpoint ? begunAt : now(),
                        stop));
            } else {
                total++;
            }
        }
    }

    @Override
    public void beforeInstruction(FrameView.Active frame) {
        data.beforeInstruction(frame);
    }

    /** The run has paused here, perhaps in the callback of a native that has written already. */
    @Override
    public void beforeChange() {
        listUnseen(null);
    }

    @Override
    public void onChange(Moment moment) {
        if (watch.accept()) {
            RecordedStop stop = RecordedStop.at(moment, Reason.WRITE)
                    .as(Reason.WRITE, watch.name() + " was changed in the debugger here");
            keep(new Found(entry(Author.DEBUGGER, null), now(), stop));
        }
    }

    @Override
    public void atPresent(Moment present) {
        listUnseen(null);
    }

    @Override
    public void end(boolean whole) {
        this.whole = whole;
    }

    private void keep(Found write) {
        if (range.contains(write.number())) {
            sample.add(write);
        }
    }

    /** Counts a write, which has given the variable the value that it has now. */
    private WriteList.Entry entry(Author author, @Nullable FrameView writer) {
        Object value = watch.value();
        return new WriteList.Entry(
                ++total,
                author,
                shortened(watch.show(value)),
                value == null ? "" : Values.typeName(Values.plain(value)),
                value instanceof Number number ? number.doubleValue() : Double.NaN,
                writer == null ? null : debugged.sources().of(FrameLookup.functionOf(writer)),
                writer == null ? 0 : writer.line(),
                writer == null ? "" : ValueFormatter.name(writer.function()));
    }

    private static String shortened(String text) {
        return text.codePointCount(0, text.length()) <= LONGEST_TEXT
                ? text
                : text.substring(0, text.offsetByCodePoints(0, LONGEST_TEXT)) + "…";
    }

    private long now() {
        return debugged.vm().ticker().now();
    }
}
