package nuthatch.vm.runtime;

import static org.objectweb.asm.Opcodes.ACONST_NULL;
import static org.objectweb.asm.Opcodes.ALOAD;
import static org.objectweb.asm.Opcodes.ASM9;
import static org.objectweb.asm.Opcodes.BIPUSH;
import static org.objectweb.asm.Opcodes.CHECKCAST;
import static org.objectweb.asm.Opcodes.FCONST_0;
import static org.objectweb.asm.Opcodes.F_FULL;
import static org.objectweb.asm.Opcodes.F_SAME;
import static org.objectweb.asm.Opcodes.F_SAME1;
import static org.objectweb.asm.Opcodes.GETFIELD;
import static org.objectweb.asm.Opcodes.GETSTATIC;
import static org.objectweb.asm.Opcodes.ICONST_0;
import static org.objectweb.asm.Opcodes.IFEQ;
import static org.objectweb.asm.Opcodes.ILOAD;
import static org.objectweb.asm.Opcodes.INSTANCEOF;
import static org.objectweb.asm.Opcodes.INVOKEINTERFACE;
import static org.objectweb.asm.Opcodes.INVOKESTATIC;
import static org.objectweb.asm.Opcodes.INVOKEVIRTUAL;
import static org.objectweb.asm.Opcodes.ISTORE;
import static org.objectweb.asm.Opcodes.LCONST_0;

import java.lang.reflect.Field;
import java.lang.reflect.Method;
import java.lang.reflect.Modifier;
import java.util.ArrayList;
import java.util.HashMap;
import java.util.LinkedHashMap;
import java.util.List;
import java.util.Map;
import org.jspecify.annotations.Nullable;
import org.objectweb.asm.Label;
import org.objectweb.asm.MethodVisitor;
import org.objectweb.asm.Opcodes;
import org.objectweb.asm.Type;

/**
 * Writes the bytecode of {@link Op#execute} for a {@link GeneratedClass}. Until it is {@linkplain #begin begun} it writes
 * nothing, and only learns which locals there will be.
 *
 * <p>Every local has one type and is set at the start, and the operand stack is empty at every label. So all stack map
 * frames are the same, and ASM need not work them out.
 */
final class Assembler {
    /** A local variable of the method. */
    record Local(int slot, Type type) {}

    static final Local THIS = new Local(0, Type.getObjectType(GeneratedClass.NAME));
    static final Local FIBER = new Local(1, Type.getType(Fiber.class));

    private static final int PARAMETER_SLOTS = 5;
    private static final int MAX_STACK = 12;

    private final Map<String, Local> locals = new LinkedHashMap<>();
    private final Map<Class<?>, Method[]> methods = new HashMap<>();
    private MethodVisitor out = new MethodVisitor(ASM9) {};
    private @Nullable GeneratedClass owner;
    private int slots = PARAMETER_SLOTS;

    /** Starts to write for real. */
    void begin(GeneratedClass generated) {
        owner = generated;
        out = generated.execute();
        List<Object> frame = new ArrayList<>(
                List.of(GeneratedClass.NAME, FIBER.type.getInternalName(), Opcodes.TOP, Opcodes.TOP, Opcodes.TOP));
        for (Local local : locals.values()) {
            switch (local.type.getSort()) {
                case Type.INT -> initialize(local, ICONST_0, Opcodes.INTEGER, frame);
                case Type.LONG -> initialize(local, LCONST_0, Opcodes.LONG, frame);
                case Type.FLOAT -> initialize(local, FCONST_0, Opcodes.FLOAT, frame);
                default -> initialize(local, ACONST_NULL, local.type.getInternalName(), frame);
            }
        }
        out.visitFrame(F_FULL, frame.size(), frame.toArray(), 0, null);
    }

    private void initialize(Local local, int zero, Object frameType, List<Object> frame) {
        op(zero);
        store(local);
        frame.add(frameType);
    }

    /** Gives the size of the method in bytes. */
    int end() {
        Label end = mark();
        out.visitMaxs(MAX_STACK, slots);
        out.visitEnd();
        return end.getOffset();
    }

    /** The same local for the same name. */
    Local local(String name, Class<?> type) {
        Local local = locals.get(name);
        if (local == null) {
            local = new Local(slots, Type.getType(type));
            slots += local.type.getSize();
            locals.put(name, local);
        }
        return local;
    }

    Assembler load(Local local) {
        out.visitVarInsn(local.type.getOpcode(ILOAD), local.slot);
        return this;
    }

    void store(Local local) {
        out.visitVarInsn(local.type.getOpcode(ISTORE), local.slot);
    }

    void decrement(Local local) {
        out.visitIincInsn(local.slot, -1);
    }

    Assembler fiber() {
        out.visitVarInsn(ALOAD, FIBER.slot);
        return this;
    }

    Assembler op(int opcode) {
        out.visitInsn(opcode);
        return this;
    }

    Assembler push(int value) {
        if (value >= -1 && value <= 5) {
            out.visitInsn(ICONST_0 + value);
        } else if (value == (byte) value) {
            out.visitIntInsn(BIPUSH, value);
        } else {
            out.visitLdcInsn(value);
        }
        return this;
    }

    Assembler pushLong(long value) {
        out.visitLdcInsn(value);
        return this;
    }

    Assembler pushFloat(float value) {
        out.visitLdcInsn(value);
        return this;
    }

    /** Pushes an object that HotSpot takes for a constant. */
    <T> Assembler constant(T value, Class<T> type) {
        if (owner != null) {
            out.visitFieldInsn(GETSTATIC, GeneratedClass.NAME, owner.fieldFor(value, type), Type.getDescriptor(type));
        }
        return this;
    }

    /** Reads a field, static or not. */
    Assembler get(Class<?> declaring, String name) {
        if (owner != null) {
            try {
                Field field = declaring.getDeclaredField(name);
                out.visitFieldInsn(
                        Modifier.isStatic(field.getModifiers()) ? GETSTATIC : GETFIELD,
                        Type.getInternalName(declaring),
                        name,
                        Type.getDescriptor(field.getType()));
            } catch (NoSuchFieldException misspelt) {
                throw new LinkageError(declaring.getName() + " has no field " + name, misspelt);
            }
        }
        return this;
    }

    /** Calls the one method of that name and count of parameters. */
    Assembler call(Class<?> declaring, String name, int parameters) {
        if (owner != null) {
            Method method = find(declaring, name, parameters);
            int virtual = declaring.isInterface() ? INVOKEINTERFACE : INVOKEVIRTUAL;
            out.visitMethodInsn(
                    Modifier.isStatic(method.getModifiers()) ? INVOKESTATIC : virtual,
                    Type.getInternalName(declaring),
                    name,
                    Type.getMethodDescriptor(method),
                    declaring.isInterface());
        }
        return this;
    }

    private Method find(Class<?> declaring, String name, int parameters) {
        Method[] declared = methods.get(declaring);
        if (declared == null) {
            declared = declaring.getDeclaredMethods();
            methods.put(declaring, declared);
        }
        Method found = null;
        for (Method method : declared) {
            if (method.getName().equals(name) && method.getParameterCount() == parameters) {
                if (found != null) {
                    throw new LinkageError(declaring.getName() + " has several methods " + name);
                }
                found = method;
            }
        }
        if (found == null) {
            throw new LinkageError(declaring.getName() + " has no method " + name);
        }
        return found;
    }

    Assembler newArray(Class<?> element) {
        out.visitTypeInsn(Opcodes.ANEWARRAY, Type.getInternalName(element));
        return this;
    }

    Assembler cast(Class<?> type) {
        out.visitTypeInsn(CHECKCAST, Type.getInternalName(type));
        return this;
    }

    /** Pops a reference, and jumps unless it is an instance of the class. */
    void jumpUnless(Class<?> type, Label destination) {
        out.visitTypeInsn(INSTANCEOF, Type.getInternalName(type));
        jump(IFEQ, destination);
    }

    void jump(int opcode, Label destination) {
        out.visitJumpInsn(opcode, destination);
    }

    /** Places a label to jump to. */
    void place(Label label) {
        out.visitLabel(label);
        out.visitFrame(F_SAME, 0, null, 0, null);
    }

    /** A label that nothing jumps to. */
    Label mark() {
        Label here = new Label();
        out.visitLabel(here);
        return here;
    }

    /** Starts the handler of all that is thrown between two marks. The exception is on the stack. */
    void placeHandler(Label start, Label end) {
        out.visitTryCatchBlock(start, end, mark(), null);
        out.visitFrame(F_SAME1, 0, null, 1, new Object[] {Type.getInternalName(Throwable.class)});
    }
}
