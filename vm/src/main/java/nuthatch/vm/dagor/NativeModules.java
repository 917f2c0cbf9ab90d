package nuthatch.vm.dagor;

import java.util.EnumSet;
import java.util.List;
import nuthatch.vm.dagor.binding.GameClock;
import nuthatch.vm.dagor.binding.Host;
import nuthatch.vm.dagor.frames.MainLoop;
import nuthatch.vm.dagor.frp.FrpModule;
import nuthatch.vm.modules.Modules;
import nuthatch.vm.runtime.Fiber;
import nuthatch.vm.runtime.Vm;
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

    /** Adds those of Quirrel's own modules that reach no file and no process, and {@code async} with its delays. */
    public static void addStandard(Modules modules, Host host) {
        for (StandardModule module : StandardModule.values()) {
            if (module != StandardModule.IO && module != StandardModule.SYSTEM) {
                modules.addStandard(module.scriptName(), new Standard(module, host, false));
            }
        }
        modules.add(DagorModule.ASYNC.scriptName, new Engine(DagorModule.ASYNC, host));
    }

    /** Adds those of the engine's that are of use without files, in a game that runs its own frames. */
    public static void addEngine(Modules modules, Host host) {
        for (DagorModule module :
                EnumSet.complementOf(EnumSet.of(DagorModule.FS, DagorModule.FS_VROM, DagorModule.FRAMES))) {
            modules.add(module.scriptName, new Engine(module, host));
        }
    }

    public static void addForFiles(Modules modules, Host host) {
        modules.add(StandardModule.IO.scriptName(), new Standard(StandardModule.IO, host, false));
        for (DagorModule module : List.of(DagorModule.FS, DagorModule.FS_VROM)) {
            modules.add(module.scriptName, new Engine(module, host));
        }
    }

    public static void addForProcesses(Modules modules, Host host) {
        modules.add(StandardModule.SYSTEM.scriptName(), new Standard(StandardModule.SYSTEM, host, false));
    }

    /** Makes the modules fit for use again, after all of a VM's calls have been dropped in the middle of their work. */
    public static void recover(Vm vm) {
        MainLoop.recover(vm);
        FrpModule.recover(vm);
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
