package nuthatch.debugger.lab.interpreter;

import java.util.List;
import java.util.Objects;
import java.util.Set;
import nuthatch.debugger.lab.catalogue.CLibrary;
import nuthatch.debugger.lab.catalogue.Constants;
import nuthatch.debugger.lab.event.OutputChannel;
import nuthatch.debugger.lab.memory.Address;
import nuthatch.debugger.lab.memory.CppArithmetic;
import nuthatch.debugger.lab.memory.HostFault;
import nuthatch.debugger.lab.memory.HostMemory;
import nuthatch.debugger.lab.syntax.DataType.Basic;
import nuthatch.debugger.lab.typing.TypedExpression;
import nuthatch.vm.api.ObjectHandle;
import nuthatch.vm.syntax.Type;

/** One call of a function of {@link CLibrary}. */
final class CLibraryCall {
    /** What a {@code va_list} holds. */
    record ArgumentList(List<Object> values) {}

    private final CppInterpreter interpreter;
    private final CLibrary function;
    private final List<Object> arguments;

    private CLibraryCall(CppInterpreter interpreter, CLibrary function, List<Object> arguments) {
        this.interpreter = interpreter;
        this.function = function;
        this.arguments = arguments;
    }

    static Object call(CppInterpreter interpreter, TypedExpression.LibraryCall call, List<Object> arguments) {
        CLibrary function = call.function();
        if (arguments.get(0) instanceof Double x) {
            double result = maths(function, x, (Double) arguments.get(arguments.size() - 1));
            return CppArithmetic.convert(result, Basic.DOUBLE, call.type());
        }
        CLibraryCall work = new CLibraryCall(interpreter, function, arguments);
        return switch (function.header()) {
            case "stdio.h" -> work.printing();
            case "string.h" -> work.strings();
            default -> function == CLibrary.ABS ? (Object) call.type().wrap(Math.abs(work.number(0))) : work.others();
        };
    }

    /** The strict functions give the same bits on every machine. */
    private static double maths(CLibrary function, double x, double y) {
        return switch (function) {
            case ABS, FABS -> Math.abs(x);
            case SQRT -> StrictMath.sqrt(x);
            case POW -> x == 1 ? 1 : StrictMath.pow(x, y);
            case HYPOT -> StrictMath.hypot(x, y);
            case EXP -> StrictMath.exp(x);
            case LOG -> StrictMath.log(x);
            case LOG10 -> StrictMath.log10(x);
            case SIN -> StrictMath.sin(x);
            case COS -> StrictMath.cos(x);
            case TAN -> StrictMath.tan(x);
            case ASIN -> StrictMath.asin(x);
            case ACOS -> StrictMath.acos(x);
            case ATAN -> StrictMath.atan(x);
            case ATAN2 -> StrictMath.atan2(x, y);
            case FLOOR -> Math.floor(x);
            case CEIL -> Math.ceil(x);
            case TRUNC -> x < 0 ? Math.ceil(x) : Math.floor(x);
            case ROUND -> Math.abs(x % 1) == 0.5 ? x + x % 1 : Math.rint(x);
            case FMOD -> x % y;
            case FMIN -> Double.isNaN(x) || y < x ? y : x;
            case FMAX -> Double.isNaN(x) || y > x ? y : x;
            default -> throw new AssertionError(function);
        };
    }

    private long printing() {
        return switch (function) {
            case PRINTF, VPRINTF -> print(OutputChannel.OUTPUT, formatted(0));
            case FPRINTF, VFPRINTF -> print(channel(0), formatted(1));
            case PUTS -> print(OutputChannel.OUTPUT, text(0) + "\n");
            case FPUTS -> print(channel(1), text(0));
            case PUTCHAR -> {
                print(OutputChannel.OUTPUT, Character.toString((int) number(0) & 0xFF));
                yield number(0) & 0xFF;
            }
            case FFLUSH -> 0;
            case SPRINTF -> printInto(formatted(1), Long.MAX_VALUE);
            case SNPRINTF, VSNPRINTF -> printInto(formatted(2), size(1));
            default -> throw new AssertionError(function);
        };
    }

    private Object strings() {
        return switch (function) {
            case STRLEN -> (long) text(0).length();
            case STRCMP -> (long) Integer.signum(text(0).compareTo(text(1)));
            case STRNCMP -> (long) Integer.signum(text(0, size(2)).compareTo(text(1, size(2))));
            case STRCPY -> write(address(0), text(1) + '\0');
            case STRCAT -> write(address(0), text(0) + text(1) + '\0');
            case STRNCPY -> {
                String bytes = text(1, size(2));
                HostMemory.fill(address(0), size(2), 0, function.cName());
                yield write(address(0), bytes);
            }
            case STRDUP -> write(allocate(1, text(0).length() + 1L), text(0) + '\0');
            case MEMSET -> {
                HostMemory.fill(address(0), size(2), number(1), function.cName());
                yield address(0);
            }
            case MEMCPY -> copy(address(0), address(1), size(2));
            default -> throw new AssertionError(function);
        };
    }

    private Object others() {
        return switch (function) {
            case MALLOC -> allocate(1, number(0));
            case CALLOC -> {
                Address memory = allocate(number(0), number(1));
                HostMemory.fill(memory, number(0) * number(1), 0, function.cName());
                yield memory;
            }
            case FREE -> {
                if (!address(0).isNull()) {
                    interpreter.heap.free(address(0), HostHeap.Allocator.MALLOC);
                }
                yield 0L;
            }
            case VA_END -> 0L;
            case ASSERT -> {
                if (number(0) == 0) {
                    throw new HostFault(HostFault.Kind.UNDEFINED, "This assertion does not hold.");
                }
                yield 0L;
            }
            case TYPE -> Constants.of(typeInHandle()).value();
            case IS_NUMERIC -> Set.of(Type.INTEGER, Type.FLOAT).contains(typeInHandle()) ? 1L : 0L;
            case VA_START, FAILED, SUCCEEDED, DOC -> throw new AssertionError("the checker expands " + function);
            default -> function.testsFor(typeInHandle()) ? 1L : 0L;
        };
    }

    private Address address(int index) {
        return (Address) arguments.get(index);
    }

    private long number(int index) {
        return (Long) arguments.get(index);
    }

    /** A {@code size_t}. One that does not fit in a long is too large for anything. */
    private long size(int index) {
        return number(index) < 0 ? Long.MAX_VALUE : number(index);
    }

    private String text(int index) {
        return text(index, Long.MAX_VALUE);
    }

    private String text(int index, long most) {
        String bytes = HostMemory.string(address(index), most, function.cName());
        interpreter.spendOnBytes(bytes.length());
        return bytes;
    }

    private Type typeInHandle() {
        return ((ObjectHandle) arguments.get(0)).type();
    }

    private Address allocate(long count, long size) {
        return new Address(interpreter.heap.allocate(HostHeap.Allocator.MALLOC, count, size), 0);
    }

    private Address write(Address target, String bytes) {
        interpreter.spendOnCells(bytes.length());
        HostMemory.storeBytes(target, bytes, function.cName());
        return target;
    }

    private Address copy(Address target, Address source, long length) {
        HostMemory.reach(target, length, function.cName());
        if (Objects.equals(target.block(), source.block()) && Math.abs(target.offset() - source.offset()) < length) {
            throw new HostFault(HostFault.Kind.UNDEFINED, "The source and the target of `memcpy` overlap.");
        }
        interpreter.spendOnCells(length);
        HostMemory.copy(target, source, length, function.cName());
        return target;
    }

    /** The text of the format at an index, with the arguments after it or those in the {@code va_list} there. */
    private String formatted(int index) {
        List<Object> values = arguments.subList(index + 1, arguments.size());
        if (function.signature().contains("va_list")) {
            if (!(values.get(0) instanceof ArgumentList listed)) {
                throw new HostFault(HostFault.Kind.UNINITIALISED, "This `va_list` has not been through `va_start`.");
            }
            values = listed.values();
        }
        return Printf.format(address(index), values);
    }

    private long print(OutputChannel channel, String bytes) {
        interpreter.print(channel, bytes);
        return bytes.length();
    }

    private long printInto(String bytes, long room) {
        interpreter.spendOnBytes(bytes.length());
        if (room > 0) {
            write(address(0), bytes.substring(0, (int) Math.min(bytes.length(), room - 1)) + '\0');
        }
        return bytes.length();
    }

    private OutputChannel channel(int index) {
        if (address(index).referent() instanceof OutputChannel channel) {
            return channel;
        }
        throw new HostFault(HostFault.Kind.BAD_ACCESS, "This stream is neither `stdout` nor `stderr`.");
    }
}
