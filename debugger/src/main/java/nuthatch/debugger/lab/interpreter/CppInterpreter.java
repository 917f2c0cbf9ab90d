package nuthatch.debugger.lab.interpreter;

import java.util.ArrayList;
import java.util.Collections;
import java.util.LinkedHashMap;
import java.util.List;
import java.util.Map;
import java.util.Objects;
import java.util.function.Supplier;
import java.util.stream.Stream;
import nuthatch.debugger.lab.event.HostPosition;
import nuthatch.debugger.lab.event.OutputChannel;
import nuthatch.debugger.lab.event.PersistentStack;
import nuthatch.debugger.lab.memory.Address;
import nuthatch.debugger.lab.memory.AggregateValue;
import nuthatch.debugger.lab.memory.HostFault;
import nuthatch.debugger.lab.memory.HostMemory;
import nuthatch.debugger.lab.memory.MemoryBlock;
import nuthatch.debugger.lab.syntax.DataType;
import nuthatch.debugger.lab.typing.CppVariable;
import nuthatch.debugger.lab.typing.Routine;
import nuthatch.debugger.lab.typing.TypedProgram;
import nuthatch.vm.Quirrel;
import nuthatch.vm.api.ApiMisuse;
import nuthatch.vm.runtime.Halt;
import org.jspecify.annotations.Nullable;

/** One run of a host program. Run it on a {@linkplain Quirrel#newThread thread for VMs}. */
public final class CppInterpreter {
    /** The limit of work, counted in statements. A program that runs longer is taken to be endless. */
    private static final int MOST_WORK = 10_000_000;

    private static final int DEEPEST_CALLS = 10_000;

    /** What a call of the API counts for, in statements. */
    static final int WORK_OF_A_CALL = 20;

    /** Copying this many bytes counts as one statement, so that a loop over long strings ends in time too. */
    private static final int BYTES_PER_STATEMENT = 16;

    /** What a byte counts for if it is kept as a value of its own, which takes far more memory than a byte. */
    private static final int WORK_OF_A_CELL = 4;

    private static final int MOST_OUTPUT = 8 << 20;
    private static final int POLL_INTERVAL = 1 << 10;

    private final List<InterpreterObserver> observers = new ArrayList<>();

    final InterpreterObserver observer = new CompositeObserver(observers);
    final RunEnvironment environment;
    final HostMemory memory = new HostMemory();
    final HostHeap heap = new HostHeap(this);
    final VmFactory vms = new VmFactory(this);
    final Marshaller marshaller = new Marshaller(this);
    final ApiBridge api = new ApiBridge(this);
    final CppEvaluator evaluator = new CppEvaluator(this);

    private final StatementExecutor executor = new StatementExecutor(this);
    private final TypedProgram program;
    private final Map<CppVariable, MemoryBlock> statics = new LinkedHashMap<>();
    private final List<ActivationRecord> activations = new ArrayList<>();

    private int work;
    private int nextPoll;
    private long output;
    private @Nullable HostExit ending;

    public CppInterpreter(TypedProgram program, RunEnvironment environment) {
        this.program = program;
        this.environment = environment;
    }

    /** Observers are told in the order in which they were added. */
    public <T extends InterpreterObserver> T observedBy(T added) {
        observers.add(added);
        return added;
    }

    /**
     * Runs the program, once.
     *
     * @throws Halt if the observer or a debugger ends it
     */
    public HostExit run() {
        for (CppVariable variable : program.statics()) {
            MemoryBlock block = allocate(variable);
            HostMemory.store(new Address(block, 0), variable.type(), HostMemory.zero(variable.type()), variable.name());
            statics.put(variable, block);
        }
        // An extra record below that of main, so that a fault has a place at any time.
        ActivationRecord outermost = new ActivationRecord(program.main(), PersistentStack.empty(), null, 0, List.of());
        activations.add(outermost);
        try {
            long status = guarded(this::runMain);
            guarded(() -> {
                observer.finished(outermost.place);
                return 0;
            });
            return new HostExit((int) status, outermost.place, null);
        } catch (Halt halt) {
            if (ending == null) {
                throw halt;
            }
            return ending;
        }
    }

    private long runMain() {
        TypedProgram.Snippet snippet = program.snippet();
        program.start().forEach(executor::run);
        Object status = snippet == null
                ? call(program.main(), List.of(1L, commandLine()), null)
                : new SnippetRunner(this, program.main(), snippet).run();
        executor.destroyStatics();
        current().place = program.main().body().end();
        if (vms.areAllClosed()) {
            heap.reportLeaks();
        }
        return (Long) status;
    }

    /** What {@code argv} points to: the program's name, and then a null pointer. */
    private Address commandLine() {
        String name = "host\0";
        Address text = new Address(memory.allocate("`argv[0]`", name.length()), 0);
        HostMemory.storeBytes(text, name, "");
        DataType type = new DataType.Array(new DataType.Pointer(DataType.Basic.CHAR, false), 2);
        Address list = new Address(memory.allocate("the arguments of `main`", type.size()), 0);
        HostMemory.store(list, type, new AggregateValue(List.of(text)), "");
        return list;
    }

    /** The calls of the program's functions that are in progress, the outermost first. */
    public List<ActivationRecord> activations() {
        return Collections.unmodifiableList(activations.subList(1, activations.size()));
    }

    public Map<CppVariable, MemoryBlock> statics() {
        return Collections.unmodifiableMap(statics);
    }

    /** Whether it is a snippet's own statements that are running, and none of its functions. */
    public boolean isInSnippet() {
        return program.snippet() != null && current().routine().equals(program.main());
    }

    /** Where the innermost of the program's functions is. */
    public HostPosition place() {
        return current().place;
    }

    /** Where each of the other calls in progress is waiting, the outermost first. */
    public PersistentStack<HostPosition> callers() {
        return current().callers;
    }

    ActivationRecord current() {
        return activations.get(activations.size() - 1);
    }

    MemoryBlock allocate(CppVariable variable) {
        MemoryBlock block =
                memory.allocate("`" + variable.name() + "`", variable.type().size());
        block.suggestLayout(variable.type());
        return block;
    }

    /** Every value that the program can still read, in no order. */
    public Stream<Object> storedValues() {
        Stream<MemoryBlock> locals = activations.stream().flatMap(activation -> activation.variables.values().stream());
        return Stream.of(statics.values().stream(), locals, heap.blocks())
                .flatMap(blocks -> blocks)
                .flatMap(MemoryBlock::values);
    }

    Address addressOf(CppVariable variable) {
        return new Address(
                Objects.requireNonNull((variable.isStatic() ? statics : current().variables).get(variable)), 0);
    }

    /** Gives 0 for a function that has no result. */
    Object call(Routine routine, List<Object> arguments, @Nullable VmCallback callback) {
        if (activations.size() > DEEPEST_CALLS) {
            throw new HostFault(
                    HostFault.Kind.LIMIT,
                    "Calls are nested more than " + DEEPEST_CALLS + " deep. Does `" + routine.name()
                            + "` call itself without end?");
        }
        int named = routine.type().parameters().size();
        spend(1);
        int vmFrames = callback == null ? current().vmFrames() : VmFactory.framesInProgress(callback.vm());
        ActivationRecord activation = new ActivationRecord(
                routine, callers().push(place()), callback, vmFrames, arguments.subList(named, arguments.size()));
        activations.add(activation);

        try {
            return guarded(() -> executor.runBody(activation, arguments, routine.equals(program.main())));
        } finally {

            activations.remove(activations.size() - 1);
        }
    }

    /** For writing up to that many values one by one.  */
    void spendOnCells(long count) {
        spend((int) Math.min(count * WORK_OF_A_CELL, MOST_WORK));
    }

    void spendOnBytes(int count) {
        spend(count / BYTES_PER_STATEMENT);
    }

    /** Counts work against the limit. */
    void spend(int amount) {
        work += amount;
        if (work > MOST_WORK) {
            throw new HostFault(
                    HostFault.Kind.LIMIT,
                    "The program has run for longer than the Lab allows, and is still going. Is this loop endless?");
        } else if (work >= nextPoll) {
            nextPoll = work + POLL_INTERVAL;
            observer.poll();
        }
    }

    void print(OutputChannel channel, String bytes) {
        if (environment.isEvaluating().getAsBoolean()) {
            environment.console().print(bytes);
            return;
        }
        output += bytes.length();
        guarded(() -> {
            if (output > MOST_OUTPUT) {
                throw new HostFault(
                        HostFault.Kind.LIMIT,
                        "The program has printed more than " + (MOST_OUTPUT >> 20) + " MB. Is a loop endless?");
            }
            observer.printed(channel, bytes);
            return 0;
        });
    }

    /**
     * Does work that can fault. A fault is reported to the observer at once, while all frames are still there to be
     * shown.
     */
    <T> T guarded(Supplier<T> part) {
        try {
            return part.get();
        } catch (HostFault fault) {
            throw stop(fault);
        } catch (ApiMisuse misuse) {
            throw stop(new HostFault(HostFault.Kind.MISUSE, String.valueOf(misuse.getMessage()), misuse));
        } catch (OutOfMemoryError | StackOverflowError full) {
            throw stop(new HostFault(HostFault.Kind.LIMIT, "The program has used up its memory."));
        }
    }

    Halt stop(HostFault fault) {
        observer.faulted(fault, place());
        ending = new HostExit(1, place(), fault);
        return new Halt("the host program has faulted");
    }
}
