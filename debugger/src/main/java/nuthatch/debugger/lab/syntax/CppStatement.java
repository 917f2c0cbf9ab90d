package nuthatch.debugger.lab.syntax;

import java.util.List;
import java.util.Map;
import nuthatch.debugger.lab.event.HostPosition;
import org.jspecify.annotations.Nullable;

/** A statement as it is written, or whatever else can stand at the top of a file. */
public sealed interface CppStatement {
    HostPosition place();

    /** A lone semicolon, or the definition of a type, which the parser has dealt with. */
    record Empty(HostPosition place) implements CppStatement {}

    record Evaluate(HostPosition place, CppExpression expression) implements CppStatement {}

    /** Variables, or the prototypes of functions. */
    record Declare(HostPosition place, boolean isStatic, List<Declarator> declarators) implements CppStatement {}

    record Define(HostPosition place, boolean isStatic, Declarator function, Block body) implements CppStatement {}

    /** The fields have their default values as initialisers. */
    record DefineStruct(HostPosition place, DataType.Struct struct, List<Declarator> fields, List<Method> methods)
            implements CppStatement {}

    /**
     * A function of a struct, inside it or after it. A constructor has the struct's name, and a destructor that after a tilde.
     *
     * @param constant whether it leaves the struct unchanged
     * @param initializers those that a constructor has for fields, by their names
     * @param body null if it is defined elsewhere
     * @param isDefaulted whether it is written {@code = default}
     */
    record Method(
            HostPosition place,
            DataType.Struct owner,
            Declarator function,
            boolean constant,
            Map<String, CppExpression> initializers,
            @Nullable Block body,
            boolean isDefaulted)
            implements CppStatement {
        public boolean isConstructor() {
            return function.name().equals(owner.toString());
        }

        public boolean isDestructor() {
            return function.name().startsWith("~");
        }
    }

    /** Statements in braces, of which the closing one is at the end. */
    record Block(HostPosition place, List<CppStatement> statements, HostPosition end) implements CppStatement {}

    record If(
            HostPosition place,
            CppExpression condition,
            CppStatement whenTrue,
            @Nullable CppStatement whenFalse) implements CppStatement {}

    /** Any of the three loops; {@code do} does not test first. */
    record Loop(
            HostPosition place,
            CppStatement start,
            @Nullable CppExpression condition,
            @Nullable CppExpression step,
            CppStatement body,
            boolean testsFirst)
            implements CppStatement {}

    record Switch(HostPosition place, CppExpression target, Block body) implements CppStatement {}

    /** {@code case}, or {@code default} if there is no value. */
    record Label(HostPosition place, @Nullable CppExpression value) implements CppStatement {}

    record Break(HostPosition place) implements CppStatement {}

    record Continue(HostPosition place) implements CppStatement {}

    record Return(HostPosition place, @Nullable CppExpression value) implements CppStatement {}
}
