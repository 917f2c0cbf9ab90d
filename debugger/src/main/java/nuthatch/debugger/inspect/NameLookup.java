package nuthatch.debugger.inspect;

import java.util.LinkedHashMap;
import java.util.Map;
import nuthatch.vm.bytecode.Capture;
import nuthatch.vm.bytecode.LocalVariable;
import nuthatch.vm.heap.HeapObject;
import nuthatch.vm.runtime.Closure;
import nuthatch.vm.runtime.CompilationUnit;
import nuthatch.vm.runtime.Fiber;
import nuthatch.vm.runtime.FrameView;
import nuthatch.vm.runtime.Prototype;
import org.jspecify.annotations.Nullable;

/**
 * Finds what a name in the user's expression means in a frame. It may be a local or a free variable. It may also be a
 * top-level variable of the frame's file that the function has not captured, as long as that file's top level is still
 * running.
 */
public final class NameLookup {
    private NameLookup() {}

    /** Whether a variable of this name may be in scope at a position. It judges by the code alone, with no frame. */
    public static boolean mayFind(Prototype function, int position, String name) {
        CompilationUnit unit = function.unit();
        return function.code().captures().stream().map(Capture::name).anyMatch(name::equals)
                || function.code().locals().stream()
                        .anyMatch(local ->
                                local.name().equals(name) && local.start() <= position && position < local.end())
                || (unit != null && !isTopLevel(function) && declares(unit.topLevel(), name));
    }

    static Lvalue.@Nullable Named find(FrameView frame, Fiber running, String name) {
        Lvalue.Named local = local(frame, name);
        if (local != null || !(frame.function() instanceof Closure closure)) {
            return local;
        }
        Prototype function = closure.prototype();
        for (int index = 0; index < function.code().captures().size(); index++) {
            if (function.code().captures().get(index).name().equals(name)) {
                return Lvalue.of(closure, index);
            }
        }
        CompilationUnit unit = function.unit();
        if (unit == null || isTopLevel(function)) {
            return null;
        }
        FrameView topLevel = declares(unit.topLevel(), name) ? frameOf(unit.topLevel(), running) : null;
        return topLevel == null || isDeclaredAround(unit.topLevel(), function, name) ? null : local(topLevel, name);
    }

    /** Whether a function that lies between these two has a variable of this name, which hides the outer one's. */
    private static boolean isDeclaredAround(Prototype outer, Prototype inner, String name) {
        for (HeapObject constant : outer.constants()) {
            if (constant instanceof Prototype between && encloses(between, inner)) {
                return declares(between, name) || isDeclaredAround(between, inner, name);
            }
        }
        return false;
    }

    /**
     * The constants that are in scope at a line. A constant cannot shadow another, so the last one declared of each
     * name counts.
     */
    static Map<String, Object> constantsAt(CompilationUnit unit, int line) {
        Map<String, Object> constants = new LinkedHashMap<>();
        for (CompilationUnit.Constant constant : unit.constants()) {
            if (constant.line() <= line) {
                constants.put(constant.name(), constant.value());
            }
        }
        return constants;
    }

    public static boolean isTopLevel(Prototype function) {
        CompilationUnit unit = function.unit();
        return unit != null && unit.topLevel().equals(function);
    }

    private static Lvalue.@Nullable Named local(FrameView frame, String name) {
        for (LocalVariable local : frame.locals()) {
            if (local.name().equals(name)) {
                return Lvalue.of(frame, local);
            }
        }
        return null;
    }

    private static boolean declares(Prototype function, String name) {
        return function.code().locals().stream().anyMatch(local -> local.name().equals(name));
    }

    private static boolean encloses(Prototype outer, Prototype inner) {
        for (HeapObject constant : outer.constants()) {
            if (constant instanceof Prototype nested && (nested.equals(inner) || encloses(nested, inner))) {
                return true;
            }
        }
        return false;
    }

    private static @Nullable FrameView frameOf(Prototype topLevel, Fiber running) {
        for (Fiber fiber = running; fiber != null; fiber = fiber.parent()) {
            for (int level = fiber.depth() - 1; level >= 0; level--) {
                if (fiber.frame(level).function() instanceof Closure closure
                        && closure.prototype().equals(topLevel)) {
                    return fiber.frame(level);
                }
            }
        }
        return null;
    }
}
