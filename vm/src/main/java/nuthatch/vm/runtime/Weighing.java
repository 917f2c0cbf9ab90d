package nuthatch.vm.runtime;

import java.util.List;

/** Finds out how much memory checkpoints keep from being freed. Use it between two instructions; no script can tell. */
public final class Weighing {
    private static final int LONG_STRING = 128;

    /** What the heap has gained. */
    public record Gain(long bytes, int objects) {}

    private Weighing() {}

    /** Brings the dead bytes of each checkpoint, and of these leaps, up to date. It looks at all that is alive or kept. */
    public static void weigh(Vm vm, List<Leap> leaps) {
        Scale scale = new Scale(vm.heap(), object -> true, 0);
        vm.traceRoots(scale);
        scale.visit(vm.collector());
        var unused = scale.take();
        List<Checkpoint> checkpoints = vm.heap().checkpoints();
        for (int index = checkpoints.size() - 1; index >= 0; index--) {
            checkpoints.get(index).weighDead(scale);
        }
        for (int index = leaps.size() - 1; index >= 0; index--) {
            leaps.get(index).end.weighDead(scale);
        }
    }

    /**
     * At least what has been made since a checkpoint and not dropped again, which the next would hold on to. Whatever
     * holds such a value has changed, so this looks only at what the checkpoint has saved. It must be the latest.
     */
    public static Gain gainSince(Vm vm, Checkpoint checkpoint) {
        Scale scale = new Scale(vm.heap(), object -> vm.heap().isMadeSince(checkpoint, object), LONG_STRING);
        Tracer old = scale::exclude;
        checkpoint.saved.values().forEach(state -> state.traceOld(old));
        checkpoint.saved.forEach((object, state) -> state.weighGains(object, scale));
        return new Gain(scale.take(), scale.objects());
    }
}
