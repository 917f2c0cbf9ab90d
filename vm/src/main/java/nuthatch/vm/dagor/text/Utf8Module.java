package nuthatch.vm.dagor.text;

import nuthatch.vm.dagor.binding.Host;
import nuthatch.vm.runtime.Fiber;
import nuthatch.vm.runtime.Table;

/** The module {@code utf8}. */
public final class Utf8Module {
    private Utf8Module() {}

    public static Object exports(Fiber fiber, Host host) {
        return new Table(fiber.vm().heap());
    }
}
