package nuthatch.debugger.lab.recording;

import java.io.IOException;
import java.util.ArrayList;
import java.util.Collections;
import java.util.IdentityHashMap;
import java.util.List;
import java.util.Set;
import nuthatch.debugger.lab.event.ApiCall;
import nuthatch.debugger.lab.event.HostEvent;
import nuthatch.debugger.lab.event.HostEvent.CallReturned;
import nuthatch.debugger.lab.event.HostEvent.CallStarted;
import nuthatch.debugger.lab.recording.Activation.OfApi;
import nuthatch.debugger.lab.recording.EventReader.Pause;
import nuthatch.debugger.lab.tracking.Narrator;
import nuthatch.debugger.lab.tracking.SlotTracker;

/** Lists the calls of some steps, each with the sentence that tells what it did. */
final class LineLister implements EventReader.Sink {
    private record Started(int step, int callbacks, CallDecoder decoder) {}

    private static final String UNDESCRIBED = "The Lab has no description of this function.";
    private static final String UNFINISHED = "It returns much later, or never.";

    /** How many steps beyond the last it looks for a call's return. */
    static final int LOOK_AHEAD = 500;

    private final List<Started> started = new ArrayList<>();
    private final IdentityHashMap<ApiCall, CallReturned> returns = new IdentityHashMap<>();
    private final Set<ApiCall> running = Collections.newSetFromMap(new IdentityHashMap<>());

    private LineLister() {}

    /** The reader must stand before the first step, and is moved on. */
    static List<RecordedCall> list(EventReader reader, int first, int last) throws IOException {
        LineLister lister = new LineLister();
        while (reader.step() < last + (lister.running.isEmpty() ? 0 : LOOK_AHEAD) && !reader.isAtEnd()) {
            Pause pause = reader.advance(lister);
            if (pause.step() >= first
                    && pause.step() <= last
                    && !pause.isLast()
                    && pause.innermost() instanceof OfApi api) {
                lister.started.add(new Started(pause.step(), pause.callbacks(), api.decoder()));
                lister.running.add(api.decoder().call());
            }
        }
        return lister.calls();
    }

    @Override
    public void accept(int vm, HostEvent event) {
        if (event instanceof CallReturned returned && running.remove(returned.call())) {
            returns.put(returned.call(), returned);
        }
    }

    private List<RecordedCall> calls() {
        int outermost = started.stream().mapToInt(Started::callbacks).min().orElse(0);
        return started.stream()
                .map(call -> new RecordedCall(
                        call.step(),
                        call.callbacks() - outermost,
                        call.decoder().text(),
                        sentenceOf(call.decoder().call()),
                        call.decoder().site().place()))
                .toList();
    }

    /** A sentence needs only the call's own two frames, so a new tracker will do. */
    private String sentenceOf(ApiCall call) {
        CallReturned returned = returns.get(call);
        if (!CallDecoder.isDescribed(call)) {
            return UNDESCRIBED;
        } else if (returned == null) {
            return UNFINISHED;
        }
        SlotTracker tracker = new SlotTracker();
        tracker.callStarted(new CallStarted(call));
        tracker.callReturned(returned);
        return Narrator.sentence(tracker.last());
    }
}
