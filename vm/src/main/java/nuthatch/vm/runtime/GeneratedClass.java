package nuthatch.vm.runtime;

import static org.objectweb.asm.Opcodes.AALOAD;
import static org.objectweb.asm.Opcodes.ACC_FINAL;
import static org.objectweb.asm.Opcodes.ACC_STATIC;
import static org.objectweb.asm.Opcodes.ALOAD;
import static org.objectweb.asm.Opcodes.CHECKCAST;
import static org.objectweb.asm.Opcodes.DUP;
import static org.objectweb.asm.Opcodes.INVOKESPECIAL;
import static org.objectweb.asm.Opcodes.INVOKESTATIC;
import static org.objectweb.asm.Opcodes.PUTSTATIC;
import static org.objectweb.asm.Opcodes.RETURN;
import static org.objectweb.asm.Opcodes.SIPUSH;
import static org.objectweb.asm.Opcodes.V17;

import java.lang.constant.ConstantDescs;
import java.lang.invoke.MethodHandles;
import java.util.ArrayList;
import java.util.List;
import org.objectweb.asm.ClassWriter;
import org.objectweb.asm.MethodVisitor;
import org.objectweb.asm.Type;

/** Writes and loads one hidden subclass of {@link CompiledCode}. The objects that its code uses are static final fields. */
final class GeneratedClass {
    private static final String BASE = Type.getInternalName(CompiledCode.class);
    static final String NAME = BASE + "$Generated";

    private final ClassWriter writer = new ClassWriter(0);
    private final List<Object> constants = new ArrayList<>();
    private final List<Class<?>> types = new ArrayList<>();

    GeneratedClass() {
        writer.visit(V17, ACC_FINAL, NAME, null, BASE, null);
    }

    MethodVisitor execute() {
        Type number = Type.INT_TYPE;
        return method(
                0,
                "execute",
                Type.getMethodDescriptor(Type.getType(Op.class), Type.getType(Fiber.class), number, number, number));
    }

    /** The name of a field that holds this very object. */
    String fieldFor(Object constant, Class<?> type) {
        int index = 0;
        while (index < constants.size() && (constants.get(index) != constant || types.get(index) != type)) {
            index++;
        }
        if (index == constants.size()) {
            constants.add(constant);
            types.add(type);
        }
        return "constant" + index;
    }

    CompiledCode load(ExecutableCode code, Region region) {
        writeConstructor();
        writeConstants();
        try {
            return (CompiledCode) MethodHandles.lookup()
                    .defineHiddenClassWithClassData(writer.toByteArray(), constants.toArray(), true)
                    .lookupClass()
                    .getDeclaredConstructor(ExecutableCode.class, Region.class)
                    .newInstance(code, region);
        } catch (ReflectiveOperationException impossible) {
            throw new LinkageError("cannot load compiled code", impossible);
        }
    }

    /** For the initializer of a generated class. */
    static Object[] constantsOf(MethodHandles.Lookup generated) throws IllegalAccessException {
        return MethodHandles.classData(generated, ConstantDescs.DEFAULT_NAME, Object[].class);
    }

    private void writeConstructor() {
        String descriptor = Type.getMethodDescriptor(
                Type.VOID_TYPE, Type.getType(ExecutableCode.class), Type.getType(Region.class));
        MethodVisitor out = method(0, "<init>", descriptor);
        for (int slot = 0; slot < 3; slot++) {
            out.visitVarInsn(ALOAD, slot);
        }
        out.visitMethodInsn(INVOKESPECIAL, BASE, "<init>", descriptor, false);
        out.visitInsn(RETURN);
        out.visitMaxs(3, 3);
    }

    private void writeConstants() {
        MethodVisitor out = method(ACC_STATIC, "<clinit>", "()V");
        Type lookup = Type.getType(MethodHandles.Lookup.class);
        out.visitMethodInsn(
                INVOKESTATIC,
                Type.getInternalName(MethodHandles.class),
                "lookup",
                Type.getMethodDescriptor(lookup),
                false);
        out.visitMethodInsn(
                INVOKESTATIC,
                Type.getInternalName(GeneratedClass.class),
                "constantsOf",
                Type.getMethodDescriptor(Type.getType(Object[].class), lookup),
                false);
        for (int index = 0; index < constants.size(); index++) {
            Type type = Type.getType(types.get(index));
            writer.visitField(ACC_STATIC | ACC_FINAL, "constant" + index, type.getDescriptor(), null, null);
            out.visitInsn(DUP);
            out.visitIntInsn(SIPUSH, index);
            out.visitInsn(AALOAD);
            out.visitTypeInsn(CHECKCAST, type.getInternalName());
            out.visitFieldInsn(PUTSTATIC, NAME, "constant" + index, type.getDescriptor());
        }
        out.visitInsn(RETURN);
        out.visitMaxs(3, 0);
    }

    private MethodVisitor method(int access, String name, String descriptor) {
        MethodVisitor out = writer.visitMethod(access, name, descriptor, null, null);
        out.visitCode();
        return out;
    }
}
