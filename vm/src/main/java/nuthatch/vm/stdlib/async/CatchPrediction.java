package nuthatch.vm.stdlib.async;

import java.util.ArrayDeque;
import java.util.HashSet;
import java.util.List;
import java.util.Queue;
import java.util.Set;

/**
 * Tells a debugger, at the throw, what will become of a fault. It goes by who is waiting now: a task that would only
 * await the future later cannot be foreseen.
 */
final class CatchPrediction {
    private CatchPrediction() {}

    /** Whether a pending future could fault with this value without it, or any that it passes it to, being reported. */
    static boolean isHandled(Future first, Object thrown) {
        Set<Future> reached = new HashSet<>(List.of(first));
        Queue<Future> faulting = new ArrayDeque<>(reached);
        while (!faulting.isEmpty()) {
            Future future = faulting.remove();
            List<Waiter> audience = future.audience();
            if (audience.isEmpty() && !future.isAcknowledged()) {
                return false;
            }
            for (Waiter waiter : audience) {
                if (waiter.passesOn(thrown) && reached.add(waiter.future())) {
                    faulting.add(waiter.future());
                }
            }
        }
        return true;
    }
}
