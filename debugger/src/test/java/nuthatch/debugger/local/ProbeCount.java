package nuthatch.debugger.local;

import java.lang.reflect.Field;
import java.util.Arrays;
import nuthatch.vm.runtime.Prototype;
import nuthatch.vm.runtime.Vm;

/** Counts the probes in a VM's code. No public method shows them, since nothing may depend on them. */
public final class ProbeCount {
    private ProbeCount() {}

    public static long of(Vm vm) throws ReflectiveOperationException {
        Field ops = Prototype.class.getDeclaredField("ops");
        ops.setAccessible(true);
        long count = 0;
        for (Prototype function : vm.debugging().functions()) {
            count += Arrays.stream((Object[]) ops.get(function))
                    .filter(op -> op.getClass().getSimpleName().equals("Probe"))
                    .count();
        }
        return count;
    }
}
