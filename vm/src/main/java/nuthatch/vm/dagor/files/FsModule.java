package nuthatch.vm.dagor.files;

import nuthatch.vm.dagor.binding.Host;
import nuthatch.vm.runtime.Fiber;
import nuthatch.vm.runtime.Table;

/** The module {@code dagor.fs}. */
public final class FsModule {
    private FsModule() {}

    public static Object exports(Fiber fiber, Host host) {
        return new Table(fiber.vm().heap());
    }
}
