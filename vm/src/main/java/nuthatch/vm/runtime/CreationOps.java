package nuthatch.vm.runtime;

import java.util.List;
import nuthatch.vm.bytecode.Capture;
import nuthatch.vm.bytecode.FunctionHeader;
import nuthatch.vm.heap.HeapObject;
import nuthatch.vm.syntax.Type;
import nuthatch.vm.syntax.TypeMask;

/** The ops that make tables, arrays, classes and closures. */
final class CreationOps {
    private CreationOps() {}

    /** Puts a new object in its target. */
    abstract static class Allocation extends Op {
        Allocation(int target) {
            super(target);
        }

        /** It runs no script, and reads no register but for the defaults of a closure. */
        abstract HeapObject allocate(Fiber fiber);

        @Override
        final Op execute(Fiber fiber, int target, int b, int c) {
            fiber.setObject(fiber.base + target, allocate(fiber), 0);
            return next;
        }
    }

    /** Makes a table that has the given keys already, with null values. All the tables it makes share them. */
    static final class NewTable extends Allocation {
        private final Keys keys;

        NewTable(int target, int reserved, List<Object> distinctKeys) {
            super(target);
            keys = new Keys(distinctKeys.size(), HashLayout.nodesFor(reserved));
            distinctKeys.forEach(keys::add);
        }

        @Override
        Table allocate(Fiber fiber) {
            return new Table(fiber.heap(), keys);
        }
    }

    /** Makes an array of nulls. */
    static final class NewArray extends Allocation {

        private final int size;

        NewArray(int target, int size) {
            super(target);
            this.size = size;
        }

        @Override
        Array allocate(Fiber fiber) {
            Array array = new Array(fiber.heap(), size);
            array.extend(size);
            return array;
        }
    }

    /** Gives one element of a new array, or one key of a new table, its value. */
    static final class Initialize extends Op {

        Initialize(int container, int index, int source) {
            super(container, index, source);
        }

        @Override
        Op execute(Fiber fiber, int container, int index, int source) {
            ((Container) fiber.references[fiber.base + container]).store(index, fiber, fiber.base + source);
            return next;
        }
    }

    static final class Append extends Op {

        Append(int array, int source) {
            super(array, source);
        }

        @Override
        Op execute(Fiber fiber, int register, int source, int c) {
            fiber.at(this);
            Array array = (Array) fiber.references[fiber.base + register];
            array.store(array.extend(1), fiber, fiber.base + source);
            return next;
        }
    }

    static final class Spread extends Op {

        Spread(int target, int source) {
            super(target, source);
        }

        @Override
        Op execute(Fiber fiber, int target, int source, int c) {
            fiber.at(this);
            Object container = fiber.references[fiber.base + target];
            Object contents = fiber.get(fiber.base + source);
            if (container instanceof Table table) {
                Table filled = Spreads.intoTable(fiber, table, contents);
                fiber.setObject(fiber.base + target, filled, 0);
            } else {
                Spreads.intoArray((Array) container, contents);
            }
            return next;
        }
    }

    static final class NewClass extends Op {
        private final String name;

        /** The register of the base class is negative if there is none. */
        NewClass(int target, int baseClass, String name) {
            super(target, baseClass);
            this.name = name;
        }

        @Override
        Op execute(Fiber fiber, int target, int baseClass, int c) {
            fiber.at(this);
            int base = fiber.base;
            if (baseClass < 0) {
                fiber.setObject(base + target, new ScriptClass(fiber.heap()).named(name), 0);
            } else if (fiber.object(base + baseClass) instanceof ScriptClass parent) {
                fiber.setObject(base + target, parent.derive(fiber).named(name), 0);
            } else {
                throw new ScriptError("trying to inherit from a "
                        + fiber.typeAt(base + baseClass).scriptName());
            }
            return next;
        }
    }

    /** Gives a new table or class its docstring. */
    static final class Document extends Op {
        private final String text;

        Document(int register, String text) {
            super(register);
            this.text = text;
        }

        @Override
        Op execute(Fiber fiber, int register, int b, int c) {
            fiber.at(this);
            fiber.vm.collector().setDocumentation((HeapObject) fiber.references[fiber.base + register], text);
            return next;
        }
    }

    static final class NewClosure extends Allocation {
        private final Prototype prototype;
        private final Capture[] captures;
        private final List<Integer> defaults;

        /** The defaults are the registers that hold the values of the last parameters. */
        NewClosure(int target, Prototype prototype, List<Capture> captures, List<Integer> defaults) {
            super(target);
            this.prototype = prototype;
            this.defaults = defaults;
            this.captures = captures.toArray(new Capture[0]);
        }

        @Override
        Closure allocate(Fiber fiber) {
            Cell[] cells = new Cell[captures.length];
            for (int index = 0; index < cells.length; index++) {
                Capture capture = captures[index];
                cells[index] = capture.local()
                        ? fiber.capture(fiber.base + capture.index())
                        : fiber.frame().closure().cells[capture.index()];
            }
            return close(fiber, cells);
        }

        /** Takes a cell for each of the function's captures. */
        Closure close(Fiber fiber, Cell[] cells) {
            List<Object> values = defaults.isEmpty() ? List.of() : defaultValues(fiber);
            Closure closure = new Closure(prototype, cells, values, null, null);
            if (fiber.vm.debugging().isAttached()) {
                CallFrame maker = fiber.frame();
                closure.origin = new Closure.Origin(maker.closure(), position, maker.latestOrigin());
                maker.setLatestOrigin(closure.origin);
            }
            return closure;
        }

        private List<Object> defaultValues(Fiber fiber) {
            fiber.at(this);
            List<FunctionHeader.Parameter> parameters = prototype.header().parameters();
            Object[] values = new Object[defaults.size()];
            for (int index = 0; index < values.length; index++) {
                int parameter = parameters.size() - values.length + index;
                TypeMask declared = parameters.get(parameter).type();
                Type actual = fiber.typeAt(fiber.base + defaults.get(index));
                if (!declared.allows(actual)) {
                    throw new ScriptError(
                            "default param (" + (parameter + 1) + ") " + LoadOps.CheckType.mismatch(actual, declared));
                }
                values[index] = fiber.get(fiber.base + defaults.get(index));
            }
            return List.of(values);
        }
    }
}
