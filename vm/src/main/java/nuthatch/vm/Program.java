package nuthatch.vm;

import java.nio.file.Path;
import java.util.ArrayList;
import java.util.List;
import java.util.Optional;
import java.util.OptionalLong;
import nuthatch.vm.compiler.Bindings;
import nuthatch.vm.compiler.Compiler;
import nuthatch.vm.dagor.NativeModules;
import nuthatch.vm.dagor.binding.ErrorLog;
import nuthatch.vm.dagor.binding.Host;
import nuthatch.vm.dagor.frames.MainLoop;
import nuthatch.vm.modules.FileResolver;
import nuthatch.vm.modules.Modules;
import nuthatch.vm.modules.ScriptResolver;
import nuthatch.vm.modules.SourceReader;
import nuthatch.vm.project.Config;
import nuthatch.vm.project.ModuleFinder;
import nuthatch.vm.project.ModuleLocation;
import nuthatch.vm.project.Prelude;
import nuthatch.vm.project.Trust;
import nuthatch.vm.runtime.Array;
import nuthatch.vm.runtime.ErrorContinuation;
import nuthatch.vm.runtime.Exit;
import nuthatch.vm.runtime.Interpreter;
import nuthatch.vm.runtime.NativeCall;
import nuthatch.vm.runtime.NativeFunction;
import nuthatch.vm.runtime.Output;
import nuthatch.vm.runtime.ScriptError;
import nuthatch.vm.runtime.ValueText;
import nuthatch.vm.runtime.Vm;
import nuthatch.vm.stdlib.NativeModule;
import nuthatch.vm.stdlib.StandardErrorHandlers;
import nuthatch.vm.stdlib.World;
import nuthatch.vm.stdlib.async.AsyncLibrary;
import nuthatch.vm.syntax.ByteStrings;
import nuthatch.vm.syntax.Source;
import nuthatch.vm.syntax.Type;

/**
 * One run of a script file in a VM of its own, as the engine's console interpreter {@code csq} does it. It runs the
 * project's preludes, then the script, then either its async tasks and events or its game frames, and last the unload
 * handlers. Run it on a {@linkplain Quirrel#newThread thread for VMs}.
 */
public final class Program implements AutoCloseable {
    /** The status of a run that has failed. */
    public static final int FAILED = 1;

    /** Where the status lies in the host's frame. */
    private static final int STATUS = 1;

    private final Vm vm;
    private final Path file;
    private final World world;
    private final Config config;
    private final FileResolver files;
    private final Modules modules;
    private final Host host;
    private boolean untitled;
    private long frames;

    /**
     * Prepares the run.
     *
     * @param file as the user named it, which is how call stacks will; it counts from the world's working folder
     */
    public Program(Path file, List<String> arguments, World world, Output output, SourceReader reader) {
        this.file = file;
        this.world = world;
        config = Config.nearest(world.workingFolder().resolve(file));
        vm = Quirrel.open(config.version());
        files = new FileResolver(new ModuleFinder(world.workingFolder(), config), reader, world);
        modules = new Modules(vm, config, files);
        List<String> commandLine = new ArrayList<>(List.of("nuthatch", ByteStrings.fromText(file.toString())));
        arguments.forEach(argument -> commandLine.add(ByteStrings.fromText(argument)));
        host = new Host(world, config, List.copyOf(commandLine));
        NativeModules.addAll(modules, host);
        vm.setOutput(output);
        StandardErrorHandlers.install(vm.mainFiber());
        Array argv = new Array(vm.heap());
        commandLine.forEach(argv::add);
        vm.mainFiber().rootTable().put("__argv", argv);
    }

    /** What messages and call stacks call a script that the user has named so. */
    public static String nameOf(Path script) {
        return ModuleFinder.nameOf(script);
    }

    public Vm vm() {
        return vm;
    }

    /** Offers the script a native module of the host's own, before the run. */
    public void addModule(String name, NativeModule module) {
        modules.add(name, module);
    }

    /** Has the run go on for so many frames after the main script, in virtual time. With 0, the default, it has none. */
    public void setFrames(long frames) {
        this.frames = frames;
    }

    /**
     * Says that the script has never been saved. A file that happens to have its name then does not make its project
     * trusted.
     */
    public void setUntitled() {
        untitled = true;
    }

    /** The number of the frame that is running or has run last, which is 0 before the first; empty if it runs none. */
    public OptionalLong frame() {
        MainLoop loop = MainLoop.existing(vm);
        return loop == null || !loop.usesFrames() ? OptionalLong.empty() : OptionalLong.of(loop.frame());
    }

    /** How many timers and deferred calls are waiting for a frame. */
    public int pendingTimers() {
        MainLoop loop = MainLoop.existing(vm);
        return loop == null ? 0 : loop.pendingTimers();
    }

    /**
     * Gives {@link #FAILED}, or the integer that the script returns, or 0.
     *
     * @throws nuthatch.vm.runtime.Halt if a debugger ends the run
     */
    public int run() {
        for (Config.Problem problem : config.problems()) {
            tell("Warning: " + problem);
        }
        int shuffle = vm.heap().iterationOrder().shuffle();
        if (shuffle != 0) {
            vm.output().note("Tables are shuffled with the seed " + shuffle + ".\n");
        }
        if (frames > 0) {
            NativeModules.addForFrames(modules, host);
            MainLoop.of(vm, host).useFrames();
        }
        vm.mainFiber().stack().pushInteger(0);
        Optional<String> objection = config.file() == null ? Optional.empty() : trust().objectionTo(config);
        return drive(call -> objection.isPresent() ? refuse(call, objection.get()) : prelude(call, 0));
    }

    /**
     * For a debugger: runs an action after the run has ended. If that throws a {@link nuthatch.vm.runtime.Rewind}, the
     * run goes on from the restored checkpoint to its end. Returns the status.
     */
    public int runOn(Runnable atEnd) {
        return drive(call -> {
            atEnd.run();
            return 0;
        });
    }

    private int drive(NativeFunction start) {
        try {
            Interpreter.drive(vm.mainFiber(), start);
        } catch (ScriptError error) {
            // Memory has run out between two tasks, where no script could hear of it.
            report(error);
            return FAILED;
        } catch (Exit exit) {
            vm.mainFiber().stack().setInteger(STATUS, exit.status());
        }
        return (int) vm.mainFiber().stack().integer(STATUS);
    }

    private int prelude(NativeCall call, int index) {
        call.setTop(STATUS);
        if (index == config.preludes().size()) {
            return load(call, file, "__main__", this::succeeded, this::failed);
        }
        NativeFunction next = ran -> prelude(ran, index + 1);
        ErrorContinuation stopped = (ran, error) -> {
            report(error);
            tell("The script has not started, because what " + config.placeOfPrelude(index)
                    + " runs first has failed. Mend that, or put a ; before the line.");
            return fail(ran);
        };
        if (config.preludes().get(index) instanceof Prelude.File prelude) {
            Optional<String> objection = world.query(() -> trust().objectionTo(prelude));
            if (objection.isPresent()) {
                return refuse(
                        call,
                        objection.get() + " If you trust it, make it yours; else put a ; before "
                                + config.placeOfPrelude(index) + ", which would run it first.");
            }
            announcePrelude(index);
            return load(
                    call, prelude.path(), ByteStrings.fromText(prelude.path().toString()), next, stopped);
        }
        announcePrelude(index);
        Source code = ((Prelude.Code) config.preludes().get(index)).source();
        try {
            Bindings bindings = Bindings.of(modules.newBindings(code.name(), code.name()));
            call.push(Compiler.of(vm).compile(call.fiber(), code, bindings, true));
        } catch (ScriptError error) {
            return stopped.recover(call, error);
        }
        call.push(call.fiber().rootTable());
        return call.callThen(1, true, next, stopped);
    }

    private Trust trust() {
        return untitled
                ? Trust.userOnly()
                : Trust.forScript(world.workingFolder().resolve(file));
    }

    private void announcePrelude(int index) {
        String line = "Prelude from " + config.placeOfPrelude(index) + ": " + config.textOfPrelude(index);
        vm.output().note(ByteStrings.fromText(line + "\n"));
    }

    private int refuse(NativeCall call, String reason) {
        tell("The script has not started. " + reason);
        return fail(call);
    }

    private int load(
            NativeCall call, Path script, String moduleName, NativeFunction then, ErrorContinuation otherwise) {
        Path path = world.workingFolder().resolve(script).toAbsolutePath().normalize();
        ScriptResolver.Found found = files.scriptAt(new ModuleLocation.Found(path, nameOf(script)));
        return modules.load(call, ByteStrings.fromText(script.toString()), found, moduleName, then, otherwise);
    }

    private int succeeded(NativeCall call) {
        if (call.type(-1) == Type.INTEGER) {
            call.set(STATUS, call.get(-1));
        }
        return finish(call);
    }

    private int failed(NativeCall call, ScriptError error) {
        report(error);
        return fail(call);
    }

    private int fail(NativeCall call) {
        call.setInteger(STATUS, FAILED);
        return finish(call);
    }

    private void report(ScriptError error) {
        vm.output().error("Error [" + ValueText.thrown(error.value()) + "]\n");
        String help = error.help();
        if (help != null) {
            tell(help);
        }
    }

    private int finish(NativeCall call) {
        if (MainLoop.existing(vm) == null && !AsyncLibrary.hasWork(vm)) {
            return unload(call);
        }
        MainLoop loop = MainLoop.of(vm, host);
        return (frames > 0 ? loop.runFrames(frames) : loop.drain()).run(call, done -> {
            if (loop.isStuck() || AsyncLibrary.hasFailed(vm)) {
                done.setInteger(STATUS, FAILED);
            }
            return unload(done);
        });
    }

    private int unload(NativeCall call) {
        return modules.unload(call, unloaded -> {
            if (ErrorLog.hasErrors(vm)) {
                unloaded.setInteger(STATUS, FAILED);
            }
            vm.debugging().ending(unloaded.fiber());
            return 0;
        });
    }

    private void tell(String text) {
        vm.output().error(ByteStrings.fromText(text + "\n"));
    }

    /** Closes the files that the script has left open. */
    @Override
    public void close() {
        vm.close();
    }
}
