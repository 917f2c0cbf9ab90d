package nuthatch.debugger.lab.typing;

import java.util.List;
import nuthatch.debugger.lab.catalogue.ApiFunction;
import nuthatch.debugger.lab.catalogue.CLibrary;
import nuthatch.debugger.lab.event.Place;
import nuthatch.debugger.lab.event.ResultUse;
import nuthatch.debugger.lab.memory.Numbers;
import nuthatch.debugger.lab.memory.StructValue;
import nuthatch.debugger.lab.syntax.DataType;
import nuthatch.debugger.lab.syntax.DataType.Basic;
import nuthatch.vm.api.ObjectHandle;
import org.jspecify.annotations.Nullable;

/**
 * A checked expression. Operands already have the types that their operation needs, and whatever can be assigned to is
 * an expression for its address.
 */
public sealed interface Code {
    DataType type();

    /** Any value that memory can hold. */
    record Constant(DataType type, Object value) implements Code {}

    record Text(String bytes) implements Code {
        @Override
        public DataType type() {
            return new DataType.Pointer(Basic.CHAR, true);
        }
    }

    /** The address of a {@link Routine} or of a standard stream, which is named by a string. */
    record Handle(DataType type, Object referent, String name) implements Code {}

    record VariableAddress(DataType type, Variable variable) implements Code {}

    record FieldAddress(Place place, DataType type, Code struct, int offset, String what) implements Code {}

    /** A pointer moved by a count of its targets. */
    record Offset(DataType type, Code pointer, Code count, int scale) implements Code {}

    /** Reads memory. Messages call the place {@code what}. */
    record Load(Place place, DataType type, Code address, String what) implements Code {}

    record Store(Place place, DataType type, Code address, Code value, String what) implements Code {}

    /**
     * Reads a place, and stores what a formula makes of that.
     *
     * @param operand evaluated first; the formula finds it, and the old value, as {@link Held}
     */
    record Update(Load target, Code operand, Code formula, boolean givesOld) implements Code {
        @Override
        public DataType type() {
            return target.type();
        }
    }

    /** One of the two values that the formula of an {@link Update} is about. */
    record Held(DataType type, boolean isOld) implements Code {}

    record Convert(DataType type, Code operand) implements Code {}

    /** Arithmetic or a comparison, on two operands of the same type. */
    record Binary(Place place, DataType type, String operator, Code left, Code right) implements Code {}

    /** Also {@code &&}, {@code ||} and {@code !}. */
    record Conditional(DataType type, Code condition, Code whenTrue, Code whenFalse) implements Code {}

    record Sequence(Code first, Code second) implements Code {
        @Override
        public DataType type() {
            return second.type();
        }
    }

    /** A struct, from a value for each field. */
    record Aggregate(DataType type, List<Code> fields) implements Code {}

    /** A {@code std::string} of the parts, each of which is another or a pointer to characters. */
    record Joined(List<Code> parts) implements Code {
        @Override
        public DataType type() {
            return DataType.Opaque.STRING;
        }
    }

    /** What {@code c_str()} gives. */
    record Characters(Code string) implements Code {
        @Override
        public DataType type() {
            return new DataType.Pointer(Basic.CHAR, true);
        }
    }

    /** The arguments that the running function got beyond its parameters. */
    record FurtherArguments(DataType type) implements Code {}

    /** A call of one of the program's own functions, or through a pointer. */
    record Call(Place place, DataType type, Code callee, List<Code> arguments) implements Code {}

    record LibraryCall(Place place, DataType type, CLibrary function, List<Code> arguments) implements Code {}

    /** A call of the API. */
    record ApiCall(Place place, ApiFunction function, List<Code> arguments, ResultUse use) implements Code {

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

    /** What a static variable starts with. */
    static Object zero(DataType type) {
        if (type instanceof DataType.Struct struct) {
            return new StructValue(struct.fields().stream()
                    .<@Nullable Object>map(field -> zero(field.type()))
                    .toList());
        } else if (type.equals(DataType.Opaque.STRING)) {
            return "";
        }
        return type instanceof DataType.Opaque ? ObjectHandle.ofNull() : Numbers.convert(0L, Basic.INT, type);
    }
}
