package nuthatch.vm.embed;

import java.io.IOException;
import java.nio.file.Path;
import java.time.Duration;
import java.time.temporal.ChronoUnit;
import java.util.List;
import java.util.concurrent.TimeUnit;
import java.util.function.Consumer;
import java.util.function.Function;
import nuthatch.vm.Quirrel;
import nuthatch.vm.api.HostOptions;
import nuthatch.vm.api.HostVm;
import nuthatch.vm.dagor.NativeModules;
import nuthatch.vm.dagor.binding.Host;
import nuthatch.vm.project.Config;
import nuthatch.vm.runtime.Budget;
import nuthatch.vm.runtime.Closure;
import nuthatch.vm.syntax.ByteStrings;
import nuthatch.vm.syntax.LanguageVersion;
import org.jspecify.annotations.Nullable;

/**
 * A Quirrel VM that scripts a Java program.
 *
 * <pre>{@code
 * try (ScriptVm vm = new ScriptVm().addStandardModules()) {
 *     ScriptFunction greet = vm.eval("return @(name) $\"Hello, {name}!\"", ScriptFunction.class);
 *     System.out.println(greet.call("Wren"));
 * }
 * }</pre>
 *
 * <p>A new one has the base library, and reaches nothing outside itself but the standard output. One thread at a time
 * may use it, {@link #stop} aside. A script's failure is a {@link QuirrelException}, and a value that does not fit a
 * {@link ConversionException}.
 */
public final class ScriptVm implements AutoCloseable {
    private static final int STACK_SIZE = 1024;

    final Boundary boundary;

    private final HostVm stack;
    private final HostWorld world = new HostWorld();
    private final Host host = new Host(world, Config.NONE, List.of());
    private final StubWriter stubs = new StubWriter();
    private Consumer<String> output = text -> System.out.print(text);
    private Consumer<String> errorOutput = text -> System.err.print(text);

    public ScriptVm() {
        this(LanguageVersion.UNSTATED);
    }

    /** One that follows a stated version of the language. */
    public ScriptVm(LanguageVersion version) {
        stack = Quirrel.openHost(STACK_SIZE, HostOptions.DEFAULT.withVersion(version));
        stack.setPrintFunctions((thread, text) -> output.accept(text), (thread, text) -> errorOutput.accept(text));
        boundary = new Boundary(stack, host, this::printError);
    }

    private void printError(QuirrelException error) {
        errorOutput.accept(error.getMessage() + "\n");
        error.scriptStack().forEach(call -> errorOutput.accept("\tat " + call + "\n"));
    }

    // What scripts can use

    /** Adds {@code math}, {@code string}, {@code async} and Quirrel's other modules, except {@code io} and {@code system}. */
    public ScriptVm addStandardModules() {
        return edit(() -> NativeModules.addStandard(boundary.scripts.modules, host));
    }

    /** Adds {@code json}, {@code frp}, timers and the Dagor engine's other modules. They reach no file until allowed. */
    public ScriptVm addEngineModules() {
        return edit(() -> NativeModules.addEngine(boundary.scripts.modules, host));
    }

    /**
     * Adds {@code io} and {@code dagor.fs}. Scripts can then read, write and delete every file that this process can, and
     * not only those in the folder, from which relative names count.
     */
    public ScriptVm allowFiles(Path workingFolder) {
        return edit(() -> {
            world.allowFiles(workingFolder);
            NativeModules.addForFiles(boundary.scripts.modules, host);
        });
    }

    /** Adds {@code system}, with which scripts run commands, read the environment, and rename and delete files. */
    public ScriptVm allowProcesses() {
        return edit(() -> NativeModules.addForProcesses(boundary.scripts.modules, host));
    }

    /** Says where {@code require} and {@code import} find scripts. Those already loaded stay loaded. */
    public ScriptVm setLoader(ModuleLoader loader) {
        return edit(() -> boundary.scripts.resolver.setLoader(loader));
    }

    /**
     * Adds a native module.
     *
     * @param exports an object with {@link Exposed} methods and final fields, a class with static ones, or a map
     */
    public ScriptVm addModule(String name, Object exports) {
        return edit(() -> {
            Object table = boundary.classes.exportsOf(exports);
            String key = ByteStrings.fromText(name);
            boundary.scripts.modules.add(key, fiber -> table);
            // Asking for it keeps it alive.
            boundary.scripts.modules.nativeModule(boundary.vm.runningFiber(), key);
            stubs.addModule(name, exports);
        });
    }

    /** Defines a global constant, which scripts that are compiled from now on use by its bare name. */
    public ScriptVm define(String name, @Nullable Object value) {
        return edit(() -> {
            boundary.vm.constants().put(ByteStrings.fromText(name), boundary.toScript(value));
            stubs.addConstant(name, value);
        });
    }

    /** Sets a slot of the root table, which scripts read and write as {@code ::name}. */
    public ScriptVm put(String name, @Nullable Object value) {
        return edit(
                () -> boundary.vm.mainFiber().rootTable().put(ByteStrings.fromText(name), boundary.toScript(value)));
    }

    /** The root table. */
    public ScriptObject globals() {
        return boundary.enter(
                () -> new ScriptObject(boundary, boundary.vm.mainFiber().rootTable()));
    }

    /** Says where {@code print} and {@code error} write, in place of the standard output and error. */
    public ScriptVm setOutput(Consumer<String> print, Consumer<String> error) {
        output = print;
        errorOutput = error;
        return this;
    }

    /**
     * Says who hears of the errors that end no call of the host's: those of async tasks, timers, event handlers and
     * subscribers. They are printed otherwise. An error handler that a script or the stack API has set takes their place.
     */
    public ScriptVm setErrorListener(Consumer<? super QuirrelException> listener) {
        return edit(() -> boundary.setErrorListener(listener));
    }

    /**
     * Writes a stub of each native module of the host's into a folder, and {@code globals.stub} for its constants. With
     * those the editor knows their declarations, and scripts run there without the host.
     */
    public void writeStubs(Path folder) throws IOException {
        stubs.writeTo(folder);
    }

    // Running

    /** Runs a text, and gives what it returns. */
    public @Nullable Object eval(String text) {
        return eval(ModuleSource.of("eval", text), JavaType.ANY);
    }

    public <T> T eval(String text, Class<T> result) {
        return JavaType.cast(result, eval(ModuleSource.of("eval", text), JavaType.of(result)));
    }

    private @Nullable Object eval(ModuleSource source, JavaType result) {
        return boundary.enter(
                () -> boundary.call(closureOf(source), boundary.vm.mainFiber().rootTable(), new Object[0], result));
    }

    /** Compiles a text, which runs each time that the function is called. The modules that it imports run now. */
    public ScriptFunction compile(ModuleSource source) {
        return boundary.enter(() -> new ScriptFunction(boundary, closureOf(source)));
    }

    private Closure closureOf(ModuleSource source) {
        return boundary.scripts.compile(boundary.scripts.parse(source.source), name -> false);
    }

    /** Gives what a module exports. A script runs the first time only. */
    public @Nullable Object require(String module) {
        return boundary.enter(() -> boundary.toJava(boundary.scripts.require(module), JavaType.ANY));
    }

    public <T> T require(String module, Class<T> exports) {
        return JavaType.cast(
                exports, boundary.enter(() -> boundary.toJava(boundary.scripts.require(module), JavaType.of(exports))));
    }

    /** Runs one frame, after the real time that has passed since the last. */
    public void pump() {
        boundary.enter(() -> {
            boundary.pump.run(boundary.pump.elapsed());
            return true;
        });
    }

    /**
     * Runs one frame: the async tasks that can go on and, of the engine's modules, deferred calls, timers, events and the
     * {@code frp} update. Delays and timers count only the time that is given here.
     */
    public void pump(Duration elapsed) {
        long nanoseconds = nanoseconds(elapsed);
        boundary.enter(() -> {
            boundary.pump.run(nanoseconds);
            return true;
        });
    }

    /** Whether pumping would never run anything: no task can go on, and none waits for a time or for a Java future. */
    public boolean isIdle() {
        return boundary.enter(boundary.pump::isIdle);
    }

    // Budgets

    /** Limits each call to so many ticks. One passes at each call of a function and each round of a loop. */
    public ScriptVm limitTicks(long ticks) {
        long limit = notNegative(ticks);
        return edit(() -> boundary.vm.budget().limitTicks(limit));
    }

    /** Limits each call to a time. The host's own code is not interrupted, but its time counts. */
    public ScriptVm limitTime(Duration time) {
        long limit = nanoseconds(time);
        return edit(() -> boundary.vm.budget().limitTime(limit));
    }

    /** Limits what the VM keeps alive, as {@link #memoryUsed} estimates it. */
    public ScriptVm limitMemory(long bytes) {
        long limit = notNegative(bytes);
        return edit(() -> boundary.vm.budget().memory().set(limit));
    }

    public ScriptVm removeLimits() {
        return limitTicks(Budget.UNLIMITED).limitMemory(Budget.UNLIMITED).limitTime(ChronoUnit.FOREVER.getDuration());
    }

    /** An estimate of the bytes that the VM keeps alive, without the host's own objects. It visits all of them. */
    public long memoryUsed() {
        return boundary.enter(boundary.vm.budget().memory()::used);
    }

    /** Ends the call in progress, and says whether there is one. Any thread may call this. */
    public boolean stop() {
        return boundary.vm.budget().stop();
    }

    private static long nanoseconds(Duration time) {
        return notNegative(TimeUnit.NANOSECONDS.convert(time));
    }

    private static long notNegative(long amount) {
        if (amount < 0) {
            throw new IllegalArgumentException("A limit or a time cannot be negative.");
        }
        return amount;
    }

    // The stack API

    /** The same VM through the stack API. What the host calls there has no budget, unless inside {@link #withStack}. */
    public HostVm stack() {
        return stack;
    }

    /** Uses the stack API as one call, within the limits. */
    public <T extends @Nullable Object> T withStack(Function<HostVm, T> work) {
        return boundary.enter(() -> {
            int top = stack.fiber().stack().top();
            try {
                return work.apply(stack);
            } catch (RuntimeException failure) {
                stack.fiber().stack().setTop(top);
                throw failure;
            }
        });
    }

    private ScriptVm edit(Runnable change) {
        boundary.edit(change);
        return this;
    }

    /** Runs the handlers given to {@code on_module_unload}, within the limits, and the release hooks. */
    @Override
    public void close() {
        if (!stack.isClosed()) {
            boundary.close();
        }
    }
}
