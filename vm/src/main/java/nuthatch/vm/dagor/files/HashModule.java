package nuthatch.vm.dagor.files;

import nuthatch.vm.dagor.binding.Host;
import nuthatch.vm.runtime.Fiber;
import nuthatch.vm.runtime.Table;

/** The module {@code hash}. */
public final class HashModule {
    private HashModule() {}

    public static Object exports(Fiber fiber, Host host) {
        return new Table(fiber.vm().heap());
    }
}
