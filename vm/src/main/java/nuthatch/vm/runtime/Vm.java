package nuthatch.vm.runtime;

import java.util.Arrays;
import java.util.EnumMap;
import java.util.List;
import java.util.Map;
import java.util.Objects;
import nuthatch.vm.heap.Heap;
import nuthatch.vm.heap.Tracer;
import nuthatch.vm.syntax.LanguageVersion;
import nuthatch.vm.syntax.Type;
import org.jspecify.annotations.Nullable;

/** What the fibers of one Quirrel VM share. One Java thread at a time may use it, {@link Ticker#interrupt} and {@link Budget#stop} aside. */
public final class Vm implements AutoCloseable {
    /** The version of Quirrel that it follows. */
    public static final String LANGUAGE_VERSION = "4.38.0";

    private static final UserPointer CONSTANTS = new UserPointer(Vm.class);

    private final LanguageVersion version;
    private final Heap heap = new Heap(new VmAsOwner(this));
    private final Ticker ticker = new Ticker(this);
    private final Budget budget = new Budget(this);
    private final Backtraces backtraces = new Backtraces();
    private final DebugInterface debugging = new DebugInterface(this);
    private final Table registry = new Table(heap);
    private final Table internals = new Table(heap);
    private final Map<Type, ScriptClass> typeClasses = new EnumMap<>(Type.class);
    final ScriptClass nullClass;
    final ScriptClass tableClass;
    private final Collector collector;
    private final Fiber main;

    /** The innermost fiber that is running, or the main one. */
    Fiber running;

    /** Where {@link #running} goes on, while the interpreter is switching to it. */
    @Nullable
    Op switchTarget;

    /** What an op has {@linkplain Fiber#raise raised}, until the interpreter's loop has ended. */
    @Nullable
    ScriptError raised;

    /** How many of the interpreter's loops are on the Java stack. */
    int loops;

    final MemoryReserve memoryReserve = new MemoryReserve();

    private Tiering tiering = Tiering.valueOf(System.getProperty("nuthatch.tiering", "STANDARD"));
    Instrument[] instruments = {};

    private Output output = Output.NONE;
    private @Nullable Scheduler scheduler;
    private boolean reportsCaughtErrors;

    public Vm() {
        this(LanguageVersion.UNSTATED);
    }

    /** A VM with no functions at all; {@code nuthatch.vm.Quirrel} opens ones with libraries. */
    public Vm(LanguageVersion version) {
        this.version = version;
        for (Type type : Type.values()) {
            if (type != Type.USERPOINTER) {
                typeClasses.put(
                        type, type == Type.NATIVE_CLOSURE ? typeClass(Type.CLOSURE) : new ScriptClass(heap, type));
            }
        }
        nullClass = typeClass(Type.NULL);
        tableClass = typeClass(Type.TABLE);
        setConstants(new Table(heap));
        collector = new Collector(this);
        NativeFunction never = call -> {
            throw new AssertionError("the host's frame is never called");
        };
        main = new Fiber(
                this, new Table(heap), new NativeClosure(heap, never, NativeSignature.UNCHECKED, null, List.of()));
        running = main;
    }

    /** That of its library, and of all that it compiles. */
    public LanguageVersion version() {
        return version;
    }

    public Heap heap() {
        return heap;
    }

    public Ticker ticker() {
        return ticker;
    }

    public Budget budget() {
        return budget;
    }

    public Backtraces backtraces() {
        return backtraces;
    }

    public DebugInterface debugging() {
        return debugging;
    }

    /** Has an instrument measure all that is compiled from now on. */
    public void addInstrument(Instrument instrument) {
        instruments = Arrays.copyOf(instruments, instruments.length + 1);
        instruments[instruments.length - 1] = instrument;
    }

    Tiering tiering() {
        return tiering;
    }

    /** For all that is compiled from now on. */
    public void setTiering(Tiering tiering) {
        this.tiering = tiering;
    }

    public Collector collector() {
        return collector;
    }

    public Fiber mainFiber() {
        return main;
    }

    public Fiber runningFiber() {
        return running;
    }

    /** The global constants and enums, which every later compilation sees. */
    public Table constants() {
        return (Table) Objects.requireNonNull(internals.get(CONSTANTS));
    }

    public void setConstants(Table constants) {
        internals.put(CONSTANTS, constants);
    }

    /** The host's own table, which scripts cannot reach. */
    public Table registry() {
        return registry;
    }

    /** Where libraries keep their state, so that it is traced and rewound. Neither scripts nor hosts can reach it. */
    public Table internals() {
        return internals;
    }

    /** The class that holds the methods of a type. Userpointers have none. */
    public ScriptClass typeClass(Type type) {
        return Objects.requireNonNull(typeClasses.get(type));
    }

    /** Where to print, so that a debugger hears it too. */
    public Output output() {
        return debugging.outputFor(output);
    }

    /** The one that has been set. */
    public Output ownOutput() {
        return output;
    }

    public void setOutput(Output output) {
        this.output = output;
    }

    @Nullable
    Scheduler scheduler() {
        return scheduler;
    }

    public void setScheduler(Scheduler scheduler) {
        this.scheduler = scheduler;
    }

    boolean reportsCaughtErrors() {
        return reportsCaughtErrors;
    }

    /** Whether error handlers also hear of errors that a {@code try} will catch. */
    public void setReportsCaughtErrors(boolean reports) {
        reportsCaughtErrors = reports;
    }

    /** Runs the release hooks that are left. */
    @Override
    public void close() {
        budget.cancelTimer();
        collector.releaseAll();
    }

    void traceRoots(Tracer tracer) {
        tracer.visit(main);
        tracer.visit(running);
        tracer.visit(registry);
        tracer.visit(internals);
        typeClasses.values().forEach(tracer::visit);
    }
}
