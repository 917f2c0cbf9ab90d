package nuthatch.vm.dagor.time;

import nuthatch.vm.dagor.binding.Host;
import nuthatch.vm.runtime.Fiber;
import nuthatch.vm.runtime.Table;

/** The module {@code dagor.time}. */
public final class TimeModule {
    private TimeModule() {}

    public static Object exports(Fiber fiber, Host host) {
        return new Table(fiber.vm().heap());
    }
}
