package nuthatch.debugger.stepping;

import java.util.ArrayList;
import java.util.BitSet;
import java.util.Collections;
import java.util.HashMap;
import java.util.HashSet;
import java.util.List;
import java.util.Map;
import java.util.NavigableMap;
import java.util.NavigableSet;
import java.util.Set;
import java.util.TreeMap;
import java.util.TreeSet;
import nuthatch.vm.bytecode.Branch;
import nuthatch.vm.bytecode.Creation;
import nuthatch.vm.bytecode.Instruction;
import nuthatch.vm.bytecode.InstructionInfo;
import nuthatch.vm.bytecode.Load;
import nuthatch.vm.bytecode.Transfer;
import nuthatch.vm.compiler.Compiler;
import nuthatch.vm.runtime.DebugListener;
import nuthatch.vm.runtime.Fiber;
import nuthatch.vm.runtime.Halt;
import nuthatch.vm.runtime.Prototype;
import nuthatch.vm.runtime.Vm;
import nuthatch.vm.syntax.Feature;
import nuthatch.vm.syntax.Parser;
import nuthatch.vm.syntax.Source;

/**
 * Finds the instructions at which a line starts. A line of several statements has one start, so it is one step and one
 * hit of a breakpoint.
 */
public final class LineStarts {
    public record Spot(Prototype function, int position) {
        public Instruction instruction() {
            return function.code().instruction(position);
        }
    }

    /** How many instructions the {@code return null} has that the compiler adds to every function. */
    static final int IMPLICIT_RETURN = 2;

    private LineStarts() {}

    /** The positions of the statements that a function can reach from another line, or by going round a loop. */
    public static BitSet arrivals(Prototype function) {
        List<InstructionInfo> infos = function.code().infos();
        BitSet statements = new BitSet();
        BitSet arrivals = new BitSet();
        int lastLine = -1;
        for (int position = 0; position < infos.size(); position++) {
            InstructionInfo info = infos.get(position);
            if (info.startsStatement()) {
                statements.set(position);
                arrivals.set(position, info.line() != lastLine);
                lastLine = info.line();
            }
        }
        for (int position = 0; position < infos.size(); position++) {
            int destination =
                    function.code().instruction(position) instanceof Branch branch ? branch.destination() : -1;
            int statement = destination < 0 ? -1 : statements.nextSetBit(destination);
            if (statement >= 0
                    && (destination <= position || lineOf(function, statement) != lineOf(function, position))) {
                arrivals.set(statement);
            }
        }
        return arrivals;
    }

    /** The lines of a source that will have code once it is loaded. None of it runs, not even for a constant. */
    public static NavigableSet<Integer> withCode(Source source) {
        return Collections.unmodifiableNavigableSet(
                new TreeSet<>(breakable(source).keySet()));
    }

    /** Where to break in such a source. The functions are only sketches, which cannot run. */
    public static NavigableMap<Integer, List<Spot>> breakable(Source source) {
        try (Vm vm = new Vm()) {
            vm.debugging().attach(new DebugListener() {
                @Override
                public void onInterrupt(Fiber fiber) {
                    vm.ticker().interrupt();
                    throw new Halt("a sketch runs nothing");
                }
            });
            vm.ticker().interrupt();
            return breakable(Compiler.of(vm).sketch(vm.mainFiber(), Parser.parse(source, Feature.DEFAULTS)));
        }
    }

    /** Where to break, for each line of a source that has code. */
    public static NavigableMap<Integer, List<Spot>> breakable(Prototype topLevel) {
        NavigableMap<Integer, List<Spot>> lines = new TreeMap<>();
        List<Prototype> functions = topLevel.withNested();
        for (Prototype function : functions) {
            arrivals(function).stream()
                    .forEach(position -> lines.computeIfAbsent(lineOf(function, position), line -> new ArrayList<>())
                            .add(new Spot(function, position)));
        }
        for (List<Spot> spots : lines.values()) {
            // In a function that is written on one line, it is the body that people want to stop in.
            Prototype outermost = spots.get(0).function;
            if (spots.stream().anyMatch(spot -> !spot.function.equals(outermost))) {
                spots.removeIf(spot -> spot.function.equals(outermost) && declaresFunction(spot));
            }
        }
        functions.forEach(function -> continuations(function).forEach(lines::putIfAbsent));
        return lines;
    }

    /**
     * The first instruction of each line, for breakpoints on lines in the middle of a statement. A line that only
     * begins a function is left out.
     */
    private static Map<Integer, List<Spot>> continuations(Prototype function) {
        Map<Integer, List<Spot>> lines = new HashMap<>();
        Set<Integer> heads = new HashSet<>();
        Set<Integer> calls = new HashSet<>();
        for (int position = 0; position < function.code().infos().size() - IMPLICIT_RETURN; position++) {
            Spot spot = new Spot(function, position);
            Instruction instruction = spot.instruction();
            int line = lineOf(function, position);
            if (instruction instanceof Creation.NewClosure) {
                heads.add(line);
            } else if (instruction instanceof Transfer.Call) {
                calls.add(line);
            }
            if (!endsBlock(instruction)) {
                lines.putIfAbsent(line, List.of(spot));
            }
        }
        heads.removeAll(calls);
        lines.keySet().removeAll(heads);
        return lines;
    }

    private static boolean endsBlock(Instruction instruction) {
        return instruction instanceof Branch.Jump
                || instruction instanceof Load.CloseCells
                || instruction instanceof Transfer.PopCatches;
    }

    private static boolean declaresFunction(Spot spot) {
        return spot.instruction() instanceof Creation.NewClosure
                && spot.function.code().locals().stream().anyMatch(local -> local.start() == spot.position + 1);
    }

    private static int lineOf(Prototype function, int position) {
        return function.code().info(position).line();
    }
}
