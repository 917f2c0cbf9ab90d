package nuthatch.debugger.lab.paths.flow;

import java.util.List;
import java.util.Optional;
import java.util.function.Predicate;
import nuthatch.debugger.lab.paths.code.Extent;
import nuthatch.debugger.lab.paths.state.Linear;
import nuthatch.debugger.lab.paths.state.PathState;
import nuthatch.debugger.lab.paths.state.SymbolNames;

/** What code that the file does not show is taken to do: anything to a VM that it is handed, and nothing to others. */
final class UnknownCode {
    private final PathWalk walk;
    private final WalkedFrame frame;

    UnknownCode(PathWalk walk, WalkedFrame frame) {
        this.walk = walk;
        this.frame = frame;
    }

    /** Whether code that is handed a value can reach a VM through it. */
    boolean reaches(Linear value, String vm, PathState state) {
        String name = ExpressionWalker.objectName(new Evaluated(state, value));
        PathWalk.Closure closure = walk.closures.get(name);
        if (closure != null) {
            return walk.index.usesStack(closure.function())
                    && FileIndex.vmOf(closure.function()).isEmpty();
        }
        if (name.equals(SymbolNames.THIS)) {
            return !isLocal(vm);
        }
        return vm.equals(name)
                || vm.startsWith(name + ".")
                || (walk.objects.containsKey(name)
                        && state.variables().entrySet().stream()
                                .anyMatch(field -> field.getKey().startsWith(name + ".")
                                        && field.getValue().name().equals(vm)));
    }

    /** Whether a VM comes from a variable of the function, rather than from a field or a global. */
    static boolean isLocal(String vm) {
        return vm.contains("#") || vm.startsWith("<");
    }

    /** Lets the code change those stacks that pass a test, and the variables whose addresses it is handed. */
    PathState call(String name, Extent at, Predicate<String> reached, List<Linear> arguments, PathState before) {
        walk.hasCalledUnknown = true;
        PathState state = overwrite(at, arguments, before);
        List<String> lost = state.stacks().keySet().stream().filter(reached).toList();
        if (lost.isEmpty()) {
            return state;
        }
        walk.unknownCalls.add(name);
        for (String vm : lost) {
            state = lose(vm, at, state);
        }
        return state.step(at, () -> "`" + name + "` is not followed, and may do anything to the stack.");
    }

    /** Gives each variable that one of the values points to a value of which nothing is known. */
    PathState overwrite(Extent at, List<Linear> pointers, PathState before) {
        PathState state = before;
        for (Linear pointer : pointers) {
            Optional<String> key = SymbolNames.target(pointer);
            if (key.isPresent()
                    && !walk.objects.containsKey(state.read(key.get()).name())) {
                String symbol = SymbolNames.resultAt(frame.site(at) + " " + pointers.indexOf(pointer));
                state = state.renew(symbol).assign(key.get(), Linear.of(symbol));
            }
        }
        return state;
    }

    PathState loseAll(Extent at, PathState before) {
        PathState state = before;
        for (String vm : before.stacks().keySet()) {
            state = lose(vm, at, state);
        }
        return state;
    }

    PathState lose(String vm, Extent at, PathState state) {
        String depth = SymbolNames.depthAt(frame.site(at) + " " + vm);
        return state.renew(depth).with(vm, state.stack(vm).unknownAt(Linear.of(depth)));
    }
}
