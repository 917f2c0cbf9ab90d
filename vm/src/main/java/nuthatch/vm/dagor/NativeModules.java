package nuthatch.vm.dagor;

import java.util.List;
import nuthatch.vm.dagor.binding.GameClock;
import nuthatch.vm.dagor.binding.Host;
import nuthatch.vm.modules.Modules;
import nuthatch.vm.runtime.Fiber;
import nuthatch.vm.stdlib.NativeModule;
import nuthatch.vm.stdlib.modules.StandardModule;

/** Gives a VM the native modules that {@code csq} has: Quirrel's own and the engine's. */
public final class NativeModules {
    private record Standard(StandardModule module, Host host, boolean followsGameClock) implements NativeModule {
        @Override
        public Object create(Fiber fiber) {
            return module.exports(
                    fiber, followsGameClock ? GameClock.of(fiber.vm(), host).asWorld() : host.world());
        }
    }

    private record Engine(DagorModule module, Host host) implements NativeModule {
        @Override
        public Object create(Fiber fiber) {
            return module.exports(fiber, host);
        }
    }

    private NativeModules() {}

    /** Adds those that the host's {@code .sqconfig} has not switched off. */
    public static void addAll(Modules modules, Host host) {
        for (StandardModule module : StandardModule.values()) {
            if (host.config().enables(module.scriptName())) {
                modules.addStandard(module.scriptName(), new Standard(module, host, module == StandardModule.DATETIME));
            }
        }
        for (DagorModule module : DagorModule.values()) {
            if (host.config().enables(module.scriptName)) {
                modules.add(module.scriptName, new Engine(module, host));
            }
        }
    }

    /**
     * Adds the modules that frames drive, unless a key of their own is off. Projects leave them to stubs because {@code csq}
     * runs no frames, while their games have the real ones. The clock that seeds {@code math.rand} becomes the
     * virtual one, so that the run repeats.
     */
    public static void addForFrames(Modules modules, Host host) {
        if (host.config().enables(StandardModule.MATH.scriptName())) {
            modules.add(StandardModule.MATH.scriptName(), new Standard(StandardModule.MATH, host, true));
        }
        for (DagorModule module :
                List.of(DagorModule.WORKCYCLE, DagorModule.EVENTBUS, DagorModule.FRP, DagorModule.TIME)) {
            if (!host.config().disablesByName(module.scriptName)
                    && !host.config().enables(module.scriptName)) {
                modules.add(module.scriptName, new Engine(module, host));
            }
        }
    }
}
