package nuthatch.debugger.lab.recording;

import java.util.NavigableMap;
import java.util.TreeMap;

/** Readers that stand at evenly spaced steps, from which to go on. They take bounded memory: when full, every other goes. */
final class ReaderCheckpoints {
    private record Checkpoint(ExplainedReader reader, long weight) {}

    private static final int MOST = 128;

    /** In slots, of which each takes some 50 bytes. */
    private static final long MOST_WEIGHT = 500_000;

    private final NavigableMap<Integer, Checkpoint> bySteps = new TreeMap<>();
    private final int first;
    private int spacing = 256;
    private long weight;

    ReaderCheckpoints(ExplainedReader start) {
        first = start.events().step();
        bySteps.put(first, new Checkpoint(start.fork(), 0));
    }

    int first() {
        return first;
    }

    /** Keeps a fork of a reader, if one is due at its step. */
    void offer(ExplainedReader reader) {
        int step = reader.events().step();
        if ((step - first) % spacing != 0 || bySteps.containsKey(step)) {
            return;
        }
        Checkpoint checkpoint =
                new Checkpoint(reader.fork(), reader.events().stacks().weight());
        bySteps.put(step, checkpoint);
        weight += checkpoint.weight();
        while (bySteps.size() > MOST || (weight > MOST_WEIGHT && bySteps.size() > 2)) {
            spacing *= 2;
            bySteps.keySet().removeIf(at -> (at - first) % spacing != 0);
            weight = bySteps.values().stream().mapToLong(Checkpoint::weight).sum();
        }
    }

    /** The nearest that stands before a step. It must be forked, and not moved. */
    ExplainedReader before(int step) {
        return bySteps.lowerEntry(step).getValue().reader();
    }
}
