package nuthatch.vm.runtime;

import static org.objectweb.asm.Opcodes.IFEQ;

import java.util.List;
import nuthatch.vm.bytecode.Transfer;
import nuthatch.vm.runtime.Assembler.Local;
import nuthatch.vm.syntax.Declaration;
import nuthatch.vm.syntax.Type;
import nuthatch.vm.syntax.TypeMask;
import org.jspecify.annotations.Nullable;
import org.objectweb.asm.Label;

/**
 * Compiles a call that has always been of one native. Its arguments are checked against the signature here, once, and
 * only their types are guarded.
 */
final class NativeCallEmitter {
    private NativeCallEmitter() {}

    /** Says whether it has emitted the call. */
    static boolean emit(Emitter out, Transfer.Call call, NativeClosure.Definition expected) {
        int tags = out.expect(call.callee(), TagSet.OBJECTS);
        if (tags == TagSet.NONE || out.vm.budget().memory.isSet() || !fits(out, call, expected.signature())) {
            return false;
        }
        Assembler asm = out.asm;
        Local callee = asm.local("native", NativeClosure.class);
        out.read(call.callee(), tags, NativeClosure.class).pushReference().cast(NativeClosure.class);
        asm.store(callee);
        asm.load(callee).constant(expected.body(), NativeFunction.class);
        asm.constant(expected.signature(), NativeSignature.class).call(NativeClosure.class, "isJust", 2);
        asm.jump(IFEQ, out.failure());
        guardArguments(out, call, expected.signature().types());

        Runnable work = intrinsicWork(out, call, expected);
        if (work == null) {
            if (!out.hasFrame()) {
                return false;
            }
            InstrumentEmitter.beforeNative(out, expected.signature().name());
            callBody(out, call, callee);
        } else {
            asm.fiber();
            out.pushSlot(call.callee() + call.count() + 2);
            asm.call(FrameStack.class, "hasRoomForNative", 1).jump(IFEQ, out.failure());
            InstrumentEmitter.beforeNative(out, expected.signature().name());
            work.run();
        }
        return true;
    }

    private static boolean fits(Emitter out, Transfer.Call call, NativeSignature signature) {
        List<TypeMask> types = signature.types();
        for (int index = 0; index < Math.min(call.count(), types.size()); index++) {
            int register = call.callee() + 1 + index;
            if (out.expect(register, allowedTags(out, register, types.get(index))) == TagSet.NONE) {
                return false;
            }
        }
        return signature.takes(call.count());
    }

    /** Objects count only if the profile has seen one class of them, or if all are allowed. */
    private static int allowedTags(Emitter out, int register, TypeMask declared) {
        Type seen = typeOf(out.profile().operand(register).type);
        boolean objects = declared.isAny() || (seen != null && declared.allows(seen));
        return TagSet.withoutObjects(declared) | (objects ? TagSet.OBJECTS : TagSet.NONE);
    }

    private static @Nullable Type typeOf(@Nullable Class<?> type) {
        if (type == String.class) {
            return Type.STRING;
        } else if (type == Array.class) {
            return Type.ARRAY;
        } else if (type == Table.class) {
            return Type.TABLE;
        } else if (type == Instance.class) {
            return Type.INSTANCE;
        } else if (type == Fiber.class) {
            return Type.THREAD;
        }
        return type == Closure.class ? Type.CLOSURE : null;
    }

    private static void guardArguments(Emitter out, Transfer.Call call, List<TypeMask> types) {
        for (int index = 0; index < Math.min(call.count(), types.size()); index++) {
            int register = call.callee() + 1 + index;
            TypeMask declared = types.get(index);
            Class<?> type = out.profile().operand(register).type;
            CachedRegister argument = out.read(register, out.expect(register, allowedTags(out, register, declared)));
            if (!declared.isAny() && type != null && argument.mayBe(TagSet.OBJECTS)) {
                Label checked = new Label();
                if (!argument.is(TagSet.OBJECTS)) {
                    argument.jumpUnless(TagSet.OBJECTS, checked);
                }
                argument.pushReference().jumpUnless(type, out.failure());
                out.asm.place(checked);
            }
        }
    }

    private static @Nullable Runnable intrinsicWork(
            Emitter out, Transfer.Call call, NativeClosure.Definition expected) {
        Declaration declaration = expected.signature().declaration();
        boolean mayFail = declaration != null
                && declaration.nodiscard()
                && call.options().contains(Transfer.Call.Option.DISCARDED);
        return expected.body() instanceof Intrinsic intrinsic && !mayFail
                ? IntrinsicEmitter.of(out, intrinsic, call)
                : null;
    }

    private static void callBody(Emitter out, Transfer.Call call, Local callee) {
        out.releaseRegisters();
        out.notePosition();
        out.asm.fiber().load(callee);
        out.pushSlot(call.callee() + 1);
        out.asm.push(call.count()).push(TransferOps.Call.flagsOf(call.options()));
        out.asm.call(NativeCalls.class, "callChecked", 5).store(CallEmitter.following(out));
        CallEmitter.finishCall(out);
    }
}
