package nuthatch.vm.stdlib.streams;

import java.util.List;
import nuthatch.vm.runtime.Fiber;
import nuthatch.vm.runtime.Table;
import nuthatch.vm.stdlib.Builtin;

/** The {@code iostream} module. */
public final class IoStreamModule {
    private static final List<Builtin> FUNCTIONS = List.of(
            new Builtin(
                    "pure fastcall casti2f(i: int): float",
                    "Gives the float whose bits are the low 32 of an integer.",
                    call -> call.returnsFloat(Float.intBitsToFloat((int) call.integer(2)))),
            new Builtin(
                    "pure fastcall castf2i(f: number): int",
                    "Gives the 32 bits of a float as an unsigned integer.",
                    call -> call.returnsInteger(Integer.toUnsignedLong(Float.floatToRawIntBits(call.number(2))))),
            new Builtin(
                    "pure fastcall swap2(val: number): int",
                    "Gives the low two bytes of an integer in the other order.",
                    call -> call.returnsInteger(Character.reverseBytes((char) call.integer(2)))),
            new Builtin(
                    "pure fastcall swap4(val: number): int",
                    "Gives the low four bytes of an integer in reverse order.",
                    call -> call.returnsInteger(Integer.toUnsignedLong(Integer.reverseBytes((int) call.integer(2))))),
            new Builtin(
                    "pure fastcall swapfloat(val: number): float",
                    "Gives the float that has this one's four bytes in reverse order.",
                    call -> call.returnsFloat(
                            Float.intBitsToFloat(Integer.reverseBytes(Float.floatToRawIntBits(call.number(2)))))));

    private IoStreamModule() {}

    public static Table exports(Fiber fiber) {
        Table exports = Builtin.table(fiber.vm().heap(), FUNCTIONS);
        exports.put("stream", StreamClass.of(fiber));
        exports.put("blob", BlobClass.of(fiber));
        return exports;
    }
}
