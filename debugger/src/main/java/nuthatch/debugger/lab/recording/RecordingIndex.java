package nuthatch.debugger.lab.recording;

import java.io.IOException;
import java.util.ArrayList;
import java.util.BitSet;
import java.util.HashMap;
import java.util.HashSet;
import java.util.List;
import java.util.Map;
import java.util.Set;
import nuthatch.debugger.lab.event.HostEvent;
import nuthatch.debugger.lab.event.HostEvent.CallReturned;
import nuthatch.debugger.lab.event.HostPosition;
import nuthatch.debugger.lab.explain.RunExplainer;
import nuthatch.debugger.lab.mistakes.Mistake;
import nuthatch.debugger.lab.recording.Activation.OfApi;
import nuthatch.debugger.lab.recording.EventReader.Pause;
import org.jspecify.annotations.Nullable;

/** What one pass over a recording finds: its steps, lines and mistakes. The pass goes only as far as it has been asked to. */
final class RecordingIndex {
    private record Found(Mistake.Kind kind, HostPosition place) {}

    private final ExplainedReader reader;
    private final ReaderCheckpoints checkpoints;
    private final BitSet lineStarts = new BitSet();
    private final List<Mistake> mistakes = new ArrayList<>();
    private final List<Integer> mistakeSteps = new ArrayList<>();
    private final Set<Found> found = new HashSet<>();

    /** Where the user's own code takes references. */
    private final Set<HostPosition> usersReferences = new HashSet<>();

    /** How many mistakes have been taken from each explainer. */
    private final Map<RunExplainer, Integer> taken = new HashMap<>();

    private @Nullable UserLine line;

    RecordingIndex(EventReader start) {
        reader = new ExplainedReader(start);
        checkpoints = new ReaderCheckpoints(reader);
    }

    ReaderCheckpoints checkpoints() {
        return checkpoints;
    }

    boolean isComplete() {
        return reader.events().isAtEnd();
    }

    /** The last step so far. */
    int last() {
        return reader.events().step();
    }

    /** Reads up to a step, and gives the nearest that there is. */
    int reach(int step) throws IOException {
        while (last() < Math.max(0, step) && !isComplete()) {
            Pause pause = reader.advance(this::noteMistakes);
            lineStarts.set(
                    pause.step(),
                    pause.isLast() || pause.beginsRound() || !pause.line().equals(line));
            line = pause.line();
            if (pause.innermost() instanceof OfApi api) {
                // At the end, it is a call that has never returned.
                (pause.isLast() ? MisuseCheck.outOfRange(api.decoder().call()) : MisuseCheck.atStart(api.decoder()))
                        .ifPresent(mistake -> add(mistake, pause.step()));
                if (api.site().isUsers() && api.decoder().call().function().startsWith("sq_addref")) {
                    usersReferences.add(api.decoder().call().place());
                }
            }
            checkpoints.offer(reader);
        }
        return Math.max(0, Math.min(step, last()));
    }

    private void noteMistakes(HostEvent event, RunExplainer explainer) {
        if (event instanceof CallReturned returned) {
            MisuseCheck.atReturn(returned).ifPresent(mistake -> add(mistake, last() + 1));
        }

        int count = explainer.mistakes().count();
        int before = taken.getOrDefault(explainer, 0);
        if (count > before) {
            explainer.mistakes().all().subList(before, count).forEach(mistake -> add(mistake, last() + 1));
            taken.put(explainer, count);
        }
    }

    private void add(Mistake mistake, int step) {
        // Sqrat keeps its classes until the VM is closed, on purpose.
        boolean isLibrarys =
                mistake.kind() == Mistake.Kind.NEVER_RELEASED && !usersReferences.contains(mistake.place());
        if (!isLibrarys && found.add(new Found(mistake.kind(), mistake.place()))) {
            mistakes.add(mistake);
            mistakeSteps.add(step);
        }
    }

    List<Mistake> mistakesAt(int step) {
        return List.copyOf(mistakes.subList(
                0, (int) mistakeSteps.stream().filter(first -> first <= step).count()));
    }

    boolean startsLine(int step) {
        return lineStarts.get(step);
    }

    int firstOfLine(int step) {
        return lineStarts.previousSetBit(step);
    }

    int lastOfLine(int step) throws IOException {
        while (lineStarts.length() <= step + 1 && !isComplete()) {
            reach(last() + 1);
        }
        return Math.max(step, lineStarts.nextSetBit(step + 1) - 1);
    }

    RecordingSummary summary() {
        return new RecordingSummary(
                last() + 1,
                List.copyOf(mistakes),
                List.copyOf(mistakeSteps),
                reader.events().problem());
    }
}
