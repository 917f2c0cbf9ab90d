package nuthatch.vm.dagor.math;

import nuthatch.vm.dagor.binding.Host;
import nuthatch.vm.runtime.Fiber;
import nuthatch.vm.runtime.Table;

/** The module {@code dagor.math}. */
public final class DagorMathModule {
    private DagorMathModule() {}

    public static Object exports(Fiber fiber, Host host) {
        Table exports = new Table(fiber.vm().heap());
        for (MathType type : MathType.values()) {
            exports.put(type.scriptName(), type.binding.in(fiber));
        }
        return exports;
    }
}
