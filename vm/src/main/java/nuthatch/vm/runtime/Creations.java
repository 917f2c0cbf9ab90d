package nuthatch.vm.runtime;

import java.util.List;
import nuthatch.vm.syntax.Type;
import nuthatch.vm.syntax.TypeMask;

/** Instructions that make tables, arrays, classes and closures. */
public final class Creations {
    private Creations() {}

    /** Makes a table that has the given keys already, with null values. All the tables it makes share them. */
    public static final class NewTable extends Instruction {
        private final Keys keys;

        public NewTable(int target, List<Object> distinctKeys) {
            super(target);
            keys = new Keys(distinctKeys.size());
            distinctKeys.forEach(keys::add);
        }

        @Override
        Instruction execute(Fiber fiber, int target, int b, int c) {
            fiber.setObject(fiber.base + target, new Table(fiber.heap, keys), 0);
            return next;
        }

        @Override
        String describe(Notation as, int target, int b, int c) {
            return as.target(target) + " = table of " + keys.size();
        }
    }

    /** Makes an array of nulls. */
    public static final class NewArray extends Instruction {

        public NewArray(int target, int size) {
            super(target, size);
        }

        @Override
        Instruction execute(Fiber fiber, int target, int size, int c) {
            Array array = new Array(fiber.heap, size);
            array.extend(size);
            fiber.setObject(fiber.base + target, array, 0);
            return next;
        }

        @Override
        String describe(Notation as, int target, int size, int c) {
            return as.target(target) + " = array of " + size;
        }
    }

    /** Gives one element of a new array, or one key of a new table, its value. */
    public static final class Initialize extends Instruction {

        public Initialize(int container, int index, int source) {
            super(container, index, source);
        }

        @Override
        Instruction execute(Fiber fiber, int container, int index, int source) {
            ((Container) fiber.references[fiber.base + container]).store(index, fiber, fiber.base + source);
            return next;
        }

        @Override
        String describe(Notation as, int container, int index, int source) {
            return "part " + index + " of " + as.register(container) + " = " + as.register(source);
        }
    }

    public static final class NewClass extends Instruction {

        /** The register of the base class is negative if there is none. */
        public NewClass(int target, int baseClass) {
            super(target, baseClass);
        }

        @Override
        Instruction execute(Fiber fiber, int target, int baseClass, int c) {
            fiber.at(this);
            int base = fiber.base;
            if (baseClass < 0) {
                fiber.setObject(base + target, new ScriptClass(fiber.heap), 0);
            } else if (fiber.object(base + baseClass) instanceof ScriptClass parent) {
                fiber.setObject(base + target, parent.derive(fiber), 0);
            } else {
                throw new ScriptError("trying to inherit from a "
                        + fiber.typeAt(base + baseClass).scriptName());
            }
            return next;
        }

        @Override
        String describe(Notation as, int target, int baseClass, int c) {
            return as.target(target) + " = class" + (baseClass < 0 ? "" : "(" + as.register(baseClass) + ")");
        }
    }

    /** Gives a new table or class its docstring. */
    public static final class Document extends Instruction {
        private final String text;

        public Document(int register, String text) {
            super(register);
            this.text = text;
        }

        @Override
        Instruction execute(Fiber fiber, int register, int b, int c) {
            fiber.at(this);
            fiber.vm.collector().setDocumentation((HeapObject) fiber.references[fiber.base + register], text);
            return next;
        }

        @Override
        String describe(Notation as, int register, int b, int c) {
            return "docstring of " + as.register(register) + " = " + as.constant(text);
        }
    }

    public static final class NewClosure extends Instruction {
        private final Prototype prototype;
        private final Capture[] captures;
        private final int[] defaults;

        /** The defaults are the registers that hold the values of the last parameters. */
        public NewClosure(int target, Prototype prototype, int[] defaults) {
            super(target);
            this.prototype = prototype;
            this.defaults = defaults.clone();
            captures = prototype.code().captures().toArray(new Capture[0]);
        }

        @Override
        Instruction execute(Fiber fiber, int target, int b, int c) {
            Cell[] cells = new Cell[captures.length];
            for (int index = 0; index < cells.length; index++) {
                Capture capture = captures[index];
                cells[index] = capture.local()
                        ? fiber.capture(fiber.base + capture.index())
                        : fiber.frame().closure().cells[capture.index()];
            }
            List<Object> values = defaults.length == 0 ? List.of() : defaultValues(fiber);
            fiber.setObject(fiber.base + target, new Closure(prototype, cells, values, null, null), 0);
            return next;
        }

        @Override
        String describe(Notation as, int target, int b, int c) {
            return as.target(target) + " = function " + prototype.header().name();
        }

        private List<Object> defaultValues(Fiber fiber) {
            fiber.at(this);
            List<FunctionHeader.Parameter> parameters = prototype.header().parameters();
            Object[] values = new Object[defaults.length];
            for (int index = 0; index < values.length; index++) {
                int parameter = parameters.size() - values.length + index;
                TypeMask declared = parameters.get(parameter).type();
                Type actual = fiber.typeAt(fiber.base + defaults[index]);
                if (!declared.allows(actual)) {
                    throw new ScriptError(
                            "default param (" + (parameter + 1) + ") " + Loads.CheckType.mismatch(actual, declared));
                }
                values[index] = fiber.get(fiber.base + defaults[index]);
            }
            return List.of(values);
        }
    }
}
