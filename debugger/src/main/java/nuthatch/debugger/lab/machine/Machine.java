package nuthatch.debugger.lab.machine;

import java.util.ArrayList;
import java.util.Collections;
import java.util.HashSet;
import java.util.LinkedHashMap;
import java.util.List;
import java.util.Map;
import java.util.Objects;
import java.util.Set;
import java.util.function.Supplier;
import java.util.stream.Stream;
import nuthatch.debugger.lab.event.Channel;
import nuthatch.debugger.lab.event.PersistentStack;
import nuthatch.debugger.lab.event.Place;
import nuthatch.debugger.lab.memory.Address;
import nuthatch.debugger.lab.memory.Block;
import nuthatch.debugger.lab.memory.Fault;
import nuthatch.debugger.lab.memory.Memory;
import nuthatch.debugger.lab.typing.Checked;
import nuthatch.debugger.lab.typing.Code;
import nuthatch.debugger.lab.typing.Routine;
import nuthatch.debugger.lab.typing.Variable;
import nuthatch.vm.Quirrel;
import nuthatch.vm.api.ApiMisuse;
import nuthatch.vm.runtime.Halt;
import org.jspecify.annotations.Nullable;

/** One run of a host program. Run it on a {@linkplain Quirrel#newThread thread for VMs}. */
public final class Machine {
    /** In statements. A program that runs longer is taken for endless. */
    private static final int MOST_WORK = 10_000_000;

    private static final int DEEPEST_CALLS = 10_000;

    /** What a call of the API counts for, in statements. */
    static final int WORK_OF_A_CALL = 20;

    private static final int MOST_OUTPUT = 8 << 20;
    private static final int PULSE = 1 << 10;

    private final List<Observer> observers = new ArrayList<>();

    final Observer observer = new Observers(observers);
    final Surroundings surroundings;
    final Memory memory = new Memory();
    final Vms vms = new Vms(this);
    final Crossing crossing = new Crossing(this);
    final ApiBridge api = new ApiBridge(this);
    final Evaluator evaluator = new Evaluator(this);

    private final Executor executor = new Executor(this);
    private final Checked program;
    private final Map<Variable, Block> statics = new LinkedHashMap<>();
    private final List<Activation> activations = new ArrayList<>();

    /** The memory that is no variable's, and has not been freed. */
    final Set<Block> lasting = new HashSet<>();

    private Place lastReturn = new Place(1, 1);

    private int work;
    private int nextPulse;
    private long output;
    private @Nullable Ending ending;

    public Machine(Checked program, Surroundings surroundings) {
        this.program = program;
        this.surroundings = surroundings;
    }

    /** Observers are told in the order in which they were added. */
    public <T extends Observer> T observedBy(T added) {
        observers.add(added);
        return added;
    }

    /**
     * Runs the program, once.
     *
     * @throws Halt if the observer or a debugger ends it
     */
    public Ending run() {
        for (Variable variable : program.statics()) {
            Block block = allocate(variable);
            Memory.store(new Address(block, 0), variable.type(), Code.zero(variable.type()), variable.name());
            statics.put(variable, block);
        }
        // This one stands below main, so that there is a place to name at any time.
        Activation outermost = new Activation(program.main(), PersistentStack.empty(), null, 0, List.of());
        activations.add(outermost);
        try {
            long status = guarded(this::runMain);
            guarded(() -> {
                observer.finished(outermost.place);
                return 0;
            });
            return new Ending((int) status, outermost.place, null);
        } catch (Halt halt) {
            if (ending == null) {
                throw halt;
            }
            return ending;
        }
    }

    private long runMain() {
        Checked.Snippet snippet = program.snippet();
        program.start().forEach(executor::run);
        Object status = snippet == null
                ? call(program.main(), List.of(0L, Address.NULL), null)
                : new Playground(this, program.main(), snippet).run();
        current().place = program.main().body().end();
        return (Long) status;
    }

    /** The calls of the program's functions that are in progress, the outermost first. */
    public List<Activation> activations() {
        return Collections.unmodifiableList(activations.subList(1, activations.size()));
    }

    public Map<Variable, Block> statics() {
        return Collections.unmodifiableMap(statics);
    }

    /** Whether it is a snippet's own statements that are running, and none of its functions. */
    public boolean isInSnippet() {
        return program.snippet() != null && current().routine().equals(program.main());
    }

    /** Where the innermost of the program's functions is. */
    public Place place() {
        return current().place;
    }

    /** Where each of the other calls in progress is waiting, the outermost first. */
    public PersistentStack<Place> callers() {
        return current().callers;
    }

    Activation current() {
        return activations.get(activations.size() - 1);
    }

    Block allocate(Variable variable) {
        Block block =
                memory.allocate("`" + variable.name() + "`", variable.type().size());
        block.suggestLayout(variable.type());
        return block;
    }

    Block allocateLasting(String name, int size) {
        Block block = memory.allocate(name, size);
        lasting.add(block);
        return block;
    }

    /** Every value that the program can still read, in no order. */
    public Stream<Object> storedValues() {
        Stream<Block> locals = activations.stream().flatMap(activation -> activation.variables.values().stream());
        return Stream.of(statics.values().stream(), locals, lasting.stream())
                .flatMap(blocks -> blocks)
                .flatMap(Block::values);
    }

    /** Where the function that has ended last did so. */
    Place lastReturn() {
        return lastReturn;
    }

    Address addressOf(Variable variable) {
        return new Address(
                Objects.requireNonNull((variable.isStatic() ? statics : current().variables).get(variable)), 0);
    }

    /** Gives 0 for a function that has no result. */
    Object call(Routine routine, List<Object> arguments, @Nullable VmCallback callback) {
        if (activations.size() > DEEPEST_CALLS) {
            throw new Fault(
                    Fault.Kind.LIMIT,
                    "Calls are nested more than " + DEEPEST_CALLS + " deep. Does `" + routine.name()
                            + "` call itself without end?");
        }
        int named = routine.type().parameters().size();
        int vmFrames = callback == null ? current().vmFrames() : Vms.framesInProgress(callback.vm());
        Activation activation = new Activation(
                routine, callers().push(place()), callback, vmFrames, arguments.subList(named, arguments.size()));
        activations.add(activation);

        try {
            return guarded(() -> executor.runBody(activation, arguments, routine.equals(program.main())));
        } finally {

            lastReturn = activations.remove(activations.size() - 1).place;
        }
    }

    /** Counts work against the limit. */
    void spend(int amount) {
        work += amount;
        if (work > MOST_WORK) {
            throw new Fault(
                    Fault.Kind.LIMIT,
                    "The program has run for longer than the Lab allows, and is still going. Is this loop endless?");
        } else if (work >= nextPulse) {
            nextPulse = work + PULSE;
            observer.pulse();
        }
    }

    void print(Channel channel, String bytes) {
        if (surroundings.isEvaluating().getAsBoolean()) {
            surroundings.console().print(bytes);
            return;
        }
        output += bytes.length();
        guarded(() -> {
            if (output > MOST_OUTPUT) {
                throw new Fault(
                        Fault.Kind.LIMIT,
                        "The program has printed more than " + (MOST_OUTPUT >> 20) + " MB. Is a loop endless?");
            }
            observer.printed(channel, bytes);
            return 0;
        });
    }

    /** Does work that can fault, and reports a fault before any frame is left. */
    <T> T guarded(Supplier<T> part) {
        try {
            return part.get();
        } catch (Fault fault) {
            throw stop(fault);
        } catch (ApiMisuse misuse) {
            throw stop(new Fault(Fault.Kind.MISUSE, String.valueOf(misuse.getMessage()), misuse));
        } catch (OutOfMemoryError | StackOverflowError full) {
            throw stop(new Fault(Fault.Kind.LIMIT, "The program has used up its memory."));
        }
    }

    Halt stop(Fault cause) {
        Checked.Snippet snippet = program.snippet();
        Fault fault = snippet == null || snippet.subjects().isEmpty()
                ? cause
                : new Fault(
                        cause.kind(),
                        cause.getMessage()
                                + " If that comes of the values that the Lab has made up, write a call of your own under the function.",
                        cause.getCause());
        observer.faulted(fault, place());
        ending = new Ending(1, place(), fault);
        return new Halt("the host program has faulted");
    }
}
