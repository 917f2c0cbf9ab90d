package nuthatch.debugger.lab.typing;

import java.util.List;
import nuthatch.debugger.lab.catalogue.ApiFunction;
import nuthatch.debugger.lab.catalogue.CLibrary;
import nuthatch.debugger.lab.event.HostPosition;
import nuthatch.debugger.lab.event.ResultUse;
import nuthatch.debugger.lab.memory.HostMemory;
import nuthatch.debugger.lab.syntax.DataType;
import nuthatch.debugger.lab.syntax.DataType.Basic;
import org.jspecify.annotations.Nullable;

/**
 * A checked expression. Operands already have the types that their operation needs, and whatever can be assigned to is
 * an expression for its address.
 */
public sealed interface TypedExpression {
    /** Does nothing. */
    TypedExpression NOTHING = new Effects(List.of());

    DataType type();

    /** Any value that memory can hold. */
    record Constant(DataType type, Object value) implements TypedExpression {}

    record Text(String bytes) implements TypedExpression {
        @Override
        public DataType type() {
            return new DataType.Pointer(Basic.CHAR, true);
        }
    }

    /** The address of a {@link Routine} or of a standard stream, which is named by a string. */
    record Handle(DataType type, Object referent, String name) implements TypedExpression {}

    record VariableAddress(DataType type, CppVariable variable) implements TypedExpression {}

    record FieldAddress(HostPosition place, DataType type, TypedExpression struct, int offset, String what)
            implements TypedExpression {}

    /** The address of an element of an array, which must be there. */
    record Element(HostPosition place, DataType type, TypedExpression array, TypedExpression index, String what)
            implements TypedExpression {}

    /** A pointer moved by a count of its targets. */
    record Offset(DataType type, TypedExpression pointer, TypedExpression count, int scale)
            implements TypedExpression {}

    /** Reads memory. Messages call the place {@code what}. */
    record Load(HostPosition place, DataType type, TypedExpression address, String what) implements TypedExpression {}

    record Store(HostPosition place, DataType type, TypedExpression address, TypedExpression value, String what)
            implements TypedExpression {}

    /**
     * An operation such as {@code +=} or {@code ++}: it reads a place, computes a formula, and stores the result there.
     *
     * @param operand evaluated first; the formula finds it, and the old value, as {@link Held}
     */
    record Update(Load target, TypedExpression operand, TypedExpression formula, boolean givesOld)
            implements TypedExpression {
        @Override
        public DataType type() {
            return target.type();
        }
    }

    /** Inside the formula of an {@link Update}, its operand or the place's old value. */
    record Held(DataType type, boolean isOld) implements TypedExpression {}

    record Convert(DataType type, TypedExpression operand) implements TypedExpression {}

    /** Arithmetic or a comparison, on two operands of the same type. */
    record Binary(HostPosition place, DataType type, String operator, TypedExpression left, TypedExpression right)
            implements TypedExpression {}

    /** The operator {@code ?:}. The operators {@code &&}, {@code ||} and {@code !} are turned into it too. */
    record Conditional(DataType type, TypedExpression condition, TypedExpression whenTrue, TypedExpression whenFalse)
            implements TypedExpression {}

    record Sequence(TypedExpression first, TypedExpression second) implements TypedExpression {
        @Override
        public DataType type() {
            return second.type();
        }
    }

    /** Evaluates each part, and has no value. */
    record Effects(List<TypedExpression> parts) implements TypedExpression {
        @Override
        public DataType type() {
            return Basic.VOID;
        }
    }

    /** A struct or an array, from the values of its first fields or elements. The others are zero. */
    record Aggregate(DataType type, List<TypedExpression> parts) implements TypedExpression {}

    /**
     * Constructs or destroys the objects at an address, and gives that address.
     *
     * @param code runs for each, and finds it as {@link Target}
     */
    record InPlace(TypedExpression address, int count, boolean lastFirst, TypedExpression code)
            implements TypedExpression {
        @Override
        public DataType type() {
            return address.type();
        }
    }

    /** The address of the object that the innermost {@link InPlace}, {@link New} or {@link Delete} is working on. */
    record Target(DataType type) implements TypedExpression {}

    /** The address of new memory for a value that has no variable. */
    record Temporary(DataType type) implements TypedExpression {}

    /** Allocates an object, or an array if there is a count, and runs the construction for each {@link Target}. */
    record New(HostPosition place, DataType type, @Nullable TypedExpression count, TypedExpression construction)
            implements TypedExpression {}

    /** Unless the pointer is null, runs the destruction for each {@link Target} behind it, and frees them. */
    record Delete(HostPosition place, TypedExpression pointer, boolean isArray, TypedExpression destruction)
            implements TypedExpression {
        @Override
        public DataType type() {
            return Basic.VOID;
        }
    }

    /** A {@code std::string} of the parts, each of which is another or a pointer to characters. */
    record Joined(List<TypedExpression> parts) implements TypedExpression {
        @Override
        public DataType type() {
            return DataType.Opaque.STRING;
        }
    }

    /** What {@code c_str()} gives. */
    record Characters(TypedExpression string) implements TypedExpression {
        @Override
        public DataType type() {
            return new DataType.Pointer(Basic.CHAR, true);
        }
    }

    /** The arguments that the running function got beyond its parameters. */
    record FurtherArguments(DataType type) implements TypedExpression {}

    /** A call of one of the program's own functions, or through a pointer. */
    record Call(HostPosition place, DataType type, TypedExpression callee, List<TypedExpression> arguments)
            implements TypedExpression {}

    record LibraryCall(HostPosition place, DataType type, CLibrary function, List<TypedExpression> arguments)
            implements TypedExpression {}

    /** A call of the API. */
    record ApiCall(HostPosition place, ApiFunction function, List<TypedExpression> arguments, ResultUse use)
            implements TypedExpression {

        @Override
        public DataType type() {
            return function.type().result();
        }

        ApiCall usedAs(ResultUse newUse) {
            return new ApiCall(place, function, arguments, newUse);
        }
    }

    static Constant truth(boolean value) {
        return new Constant(Basic.BOOL, value ? 1L : 0L);
    }

    static Constant zero(DataType type) {
        return new Constant(type, HostMemory.zero(type));
    }
}
