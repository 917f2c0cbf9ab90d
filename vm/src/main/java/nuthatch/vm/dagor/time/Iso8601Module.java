package nuthatch.vm.dagor.time;

import nuthatch.vm.dagor.binding.Host;
import nuthatch.vm.runtime.Fiber;
import nuthatch.vm.runtime.Table;

/** The module {@code dagor.iso8601}. */
public final class Iso8601Module {
    private Iso8601Module() {}

    public static Object exports(Fiber fiber, Host host) {
        return new Table(fiber.vm().heap());
    }
}
