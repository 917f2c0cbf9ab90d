package nuthatch.ide.startup.lambdas;

import static org.objectweb.asm.Opcodes.CHECKCAST;
import static org.objectweb.asm.Opcodes.DUP;
import static org.objectweb.asm.Opcodes.H_INVOKESTATIC;
import static org.objectweb.asm.Opcodes.H_NEWINVOKESPECIAL;
import static org.objectweb.asm.Opcodes.ILOAD;
import static org.objectweb.asm.Opcodes.INVOKEINTERFACE;
import static org.objectweb.asm.Opcodes.INVOKESPECIAL;
import static org.objectweb.asm.Opcodes.INVOKESTATIC;
import static org.objectweb.asm.Opcodes.INVOKEVIRTUAL;
import static org.objectweb.asm.Opcodes.IRETURN;
import static org.objectweb.asm.Opcodes.NEW;

import java.lang.invoke.MethodType;
import java.util.ArrayList;
import java.util.List;
import java.util.function.IntConsumer;
import java.util.stream.IntStream;
import java.util.stream.Stream;
import org.objectweb.asm.Handle;
import org.objectweb.asm.MethodVisitor;
import org.objectweb.asm.Type;

/**
 * A lambda or method reference, as javac describes it to {@link java.lang.invoke.LambdaMetafactory#metafactory}.
 *
 * @param factory takes the captured values, and returns the interface
 * @param erased the type of the interface's method
 * @param body the method that it calls, with the captured values and then its arguments
 * @param instantiated the type of the interface's method, with the type arguments filled in
 */
record LambdaSite(Type factory, String method, Type erased, Handle body, Type instantiated) {
    private static final Type OBJECT = Type.getType(Object.class);

    /** What lambdas must have in common to share a class. Captured references count as objects, so that more do. */
    record Kind(Type implemented, String method, Type erased, List<Type> captured) {}

    Kind kind() {
        List<Type> captured = Stream.of(factory.getArgumentTypes())
                .map(type -> isReference(type) ? OBJECT : type)
                .toList();
        return new Kind(factory.getReturnType(), method, erased, captured);
    }

    /** Whether it needs only casts, and perhaps a box for its result. One that unboxes or widens is left to Java. */
    boolean isSimple() {
        Type[] arguments = erased.getArgumentTypes();
        List<Type> parameters = parameters();
        Type result = erased.getReturnType();
        return IntStream.range(0, arguments.length).allMatch(index -> casts(arguments[index], parameters.get(index)))
                && (result.equals(Type.VOID_TYPE) || result.equals(result()) || isReference(result));
    }

    /** Writes the call of the body, and the return from the interface's method. */
    void writeCall(MethodVisitor code, IntConsumer pushCaptured) {
        if (body.getTag() == H_NEWINVOKESPECIAL) {
            code.visitTypeInsn(NEW, body.getOwner());
            code.visitInsn(DUP);
        }
        Type[] captured = factory.getArgumentTypes();
        for (int index = 0; index < captured.length; index++) {
            pushCaptured.accept(index);
            cast(code, OBJECT, captured[index]);
        }
        Type[] arguments = erased.getArgumentTypes();
        Type[] actual = instantiated.getArgumentTypes();
        List<Type> parameters = parameters();
        for (int index = 0, slot = 1; index < arguments.length; slot += arguments[index++].getSize()) {
            code.visitVarInsn(arguments[index].getOpcode(ILOAD), slot);
            cast(code, arguments[index], actual[index]);
            cast(code, actual[index], parameters.get(index));
        }
        int invoke = switch (body.getTag()) {
            case H_INVOKESTATIC -> INVOKESTATIC;
            case H_NEWINVOKESPECIAL -> INVOKESPECIAL;
            default -> body.isInterface() ? INVOKEINTERFACE : INVOKEVIRTUAL;
        };
        code.visitMethodInsn(invoke, body.getOwner(), body.getName(), body.getDesc(), body.isInterface());
        if (isReference(erased.getReturnType()) && !isReference(result())) {
            box(code, result());
        }
        cast(code, result(), erased.getReturnType());
        code.visitInsn(erased.getReturnType().getOpcode(IRETURN));
    }

    /** What the body takes after the captured values. A receiver counts as its first parameter. */
    private List<Type> parameters() {
        List<Type> all = new ArrayList<>(List.of(Type.getArgumentTypes(body.getDesc())));
        if (body.getTag() != H_INVOKESTATIC && body.getTag() != H_NEWINVOKESPECIAL) {
            all.add(0, Type.getObjectType(body.getOwner()));
        }
        return all.subList(factory.getArgumentCount(), all.size());
    }

    private Type result() {
        return body.getTag() == H_NEWINVOKESPECIAL
                ? Type.getObjectType(body.getOwner())
                : Type.getReturnType(body.getDesc());
    }

    private static boolean casts(Type from, Type to) {
        return from.equals(to) || (isReference(from) && isReference(to));
    }

    private static void cast(MethodVisitor code, Type from, Type to) {
        if (isReference(to) && !to.equals(from) && !to.equals(OBJECT)) {
            code.visitTypeInsn(CHECKCAST, to.getInternalName());
        }
    }

    private static void box(MethodVisitor code, Type primitive) {
        Type wrapper = Type.getType(MethodType.fromMethodDescriptorString(Type.getMethodDescriptor(primitive), null)
                .wrap()
                .returnType());
        code.visitMethodInsn(
                INVOKESTATIC,
                wrapper.getInternalName(),
                "valueOf",
                Type.getMethodDescriptor(wrapper, primitive),
                false);
    }

    private static boolean isReference(Type type) {
        return type.getSort() == Type.OBJECT || type.getSort() == Type.ARRAY;
    }
}
