package nuthatch.debugger.local;

import java.nio.file.Path;
import java.util.List;
import java.util.Map;
import java.util.Optional;
import nuthatch.debugger.history.RecordedInputs;
import nuthatch.debugger.inspect.DebuggedVm;
import nuthatch.debugger.inspect.Handles;
import nuthatch.debugger.inspect.Inspector;
import nuthatch.debugger.inspect.Sources;
import nuthatch.debugger.session.DebugVariable;
import nuthatch.debugger.session.SessionListener;
import nuthatch.debugger.session.SessionListener.Channel;
import nuthatch.vm.Quirrel;
import nuthatch.vm.dagor.NativeModules;
import nuthatch.vm.dagor.binding.Host;
import nuthatch.vm.dagor.frames.MainLoop;
import nuthatch.vm.modules.Modules;
import nuthatch.vm.project.Config;
import nuthatch.vm.project.Trust;
import nuthatch.vm.runtime.DebugListener;
import nuthatch.vm.runtime.Fiber;
import nuthatch.vm.runtime.Nil;
import nuthatch.vm.runtime.Table;
import nuthatch.vm.runtime.Vm;
import nuthatch.vm.stdlib.Environment;
import nuthatch.vm.stdlib.StandardErrorHandlers;

/** A VM of its own for what is typed at the prompt while no script runs. */
final class ReplVm implements DebugListener {
    private static final String NAME = "(prompt)";

    private final Mailbox mailbox;
    private final Host host;
    private final DebuggedVm debugged;

    ReplVm(Path folder, Mailbox mailbox, SessionListener listener, Handles handles) {
        this.mailbox = mailbox;
        Config config = trustedConfig(folder, listener);
        Vm vm = Quirrel.open(config.version());
        Sources sources = new Sources(Map.of());
        DebuggeeWorld world = new DebuggeeWorld(folder, Environment.INHERITED, sources, listener, new RecordedInputs());
        host = new Host(world, config, List.of("nuthatch"));
        Modules modules = new Modules(vm, host.config(), sources, world);
        NativeModules.addAll(modules, host);
        Table bindings = modules.newBindings(NAME, NAME);
        vm.internals().put(bindings, true);
        vm.setOutput(world);
        StandardErrorHandlers.install(vm.mainFiber());
        debugged = world.attach(vm, sources, handles);
        debugged.evaluator().offerDefaultBindings(bindings);
        vm.debugging().attach(this);
    }

    /**
     * The folder's configuration, if the user trusts it. The REPL runs no preludes, but mounts and base paths also
     * decide which code is loaded.
     */
    private static Config trustedConfig(Path folder, SessionListener listener) {
        Config config = Config.nearest(folder);
        Optional<String> objection = Trust.userOnly().objectionTo(config);
        objection.ifPresent(
                why -> listener.output(Channel.DEBUGGER, "The prompt does without a project. " + why + "\n"));
        return objection.isPresent() ? Config.NONE : config;
    }

    Inspector inspector() {
        return debugged.inspector();
    }

    /** The async tasks that the code starts, and the handlers of the events that it sends, run before this returns. */
    DebugVariable evaluate(String code, int frameId) {
        DebugVariable result = inspector().execute(code, frameId);
        debugged.evaluator().execute(fiber -> {
            fiber.setErrorHandler(debugged.vm().mainFiber().errorHandler());
            try {
                MainLoop.of(debugged.vm(), host).drainOn(fiber);
            } finally {

                fiber.setErrorHandler(Nil.NULL);
            }
            return Nil.NULL;
        });
        return result;
    }

    void close() {
        debugged.vm().close();
    }

    @Override
    public void onInterrupt(Fiber fiber) {
        onBusy();
    }

    @Override
    public void onBusy() {
        if (debugged.evaluator().isBusy()) {
            mailbox.haltIfEnding();
            debugged.evaluator().tick();
        }
    }
}
