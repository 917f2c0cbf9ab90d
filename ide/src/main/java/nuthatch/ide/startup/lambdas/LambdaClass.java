package nuthatch.ide.startup.lambdas;

import static org.objectweb.asm.Opcodes.ACC_FINAL;
import static org.objectweb.asm.Opcodes.ACC_PRIVATE;
import static org.objectweb.asm.Opcodes.ACC_PUBLIC;
import static org.objectweb.asm.Opcodes.ACC_STATIC;
import static org.objectweb.asm.Opcodes.ACC_SUPER;
import static org.objectweb.asm.Opcodes.ACC_SYNTHETIC;
import static org.objectweb.asm.Opcodes.ALOAD;
import static org.objectweb.asm.Opcodes.ARETURN;
import static org.objectweb.asm.Opcodes.DUP;
import static org.objectweb.asm.Opcodes.GETFIELD;
import static org.objectweb.asm.Opcodes.GETSTATIC;
import static org.objectweb.asm.Opcodes.ILOAD;
import static org.objectweb.asm.Opcodes.INVOKESPECIAL;
import static org.objectweb.asm.Opcodes.INVOKESTATIC;
import static org.objectweb.asm.Opcodes.NEW;
import static org.objectweb.asm.Opcodes.NOP;
import static org.objectweb.asm.Opcodes.PUTFIELD;
import static org.objectweb.asm.Opcodes.PUTSTATIC;
import static org.objectweb.asm.Opcodes.RETURN;
import static org.objectweb.asm.Opcodes.SIPUSH;
import static org.objectweb.asm.Opcodes.V17;

import java.util.ArrayList;
import java.util.List;
import java.util.function.Consumer;
import java.util.stream.Stream;
import org.objectweb.asm.ClassWriter;
import org.objectweb.asm.Label;
import org.objectweb.asm.MethodVisitor;
import org.objectweb.asm.Type;

/**
 * The one class of all the lambdas of a kind in a source class. Its fields are the captured values and then the lambda's
 * number, on which its method switches.
 */
final class LambdaClass {
    private static final String OBJECT = "java/lang/Object";
    private static final int MOST_INLINED_CASES = 8;

    /** In bytes. HotSpot's {@code HugeMethodLimit} and {@code DesiredMethodLimit} are both this. */
    private static final int LARGEST_COMPILED_METHOD = 8000;

    final String name;
    private final LambdaSite.Kind kind;
    private final Type[] fields;
    private final List<LambdaSite> sites = new ArrayList<>();

    LambdaClass(String name, LambdaSite.Kind kind) {
        this.name = name;
        this.kind = kind;
        fields = Stream.concat(kind.captured().stream(), Stream.of(Type.INT_TYPE))
                .toArray(Type[]::new);
    }

    /** Takes in a lambda, and writes the code that makes it from the captured values on the stack. */
    void add(LambdaSite site, MethodVisitor code) {
        if (captures()) {
            code.visitIntInsn(SIPUSH, sites.size());
            code.visitMethodInsn(
                    INVOKESTATIC, name, "make", Type.getMethodDescriptor(kind.implemented(), fields), false);
        } else {
            code.visitFieldInsn(
                    GETSTATIC, name, "lambda" + sites.size(), kind.implemented().getDescriptor());
        }
        sites.add(site);
    }

    byte[] write(String nestHost) {
        var out = new ClassWriter(ClassWriter.COMPUTE_FRAMES);
        out.visit(V17, ACC_FINAL | ACC_SUPER | ACC_SYNTHETIC, name, null, OBJECT, new String[] {
            kind.implemented().getInternalName()
        });
        out.visitNestHost(nestHost);
        for (int index = 0; index < fields.length; index++) {
            out.visitField(ACC_PRIVATE | ACC_FINAL, "field" + index, fields[index].getDescriptor(), null, null);
        }
        method(out, ACC_PRIVATE, "<init>", constructor(), this::writeConstructor);
        method(out, ACC_PUBLIC, kind.method(), kind.erased().getDescriptor(), this::writeSwitch);
        if (captures()) {
            method(out, ACC_STATIC, "make", Type.getMethodDescriptor(kind.implemented(), fields), this::writeFactory);
        } else {
            method(out, ACC_STATIC, "<clinit>", "()V", code -> writeConstants(out, code));
        }
        return out.toByteArray();
    }

    private void writeConstructor(MethodVisitor code) {
        code.visitVarInsn(ALOAD, 0);
        code.visitMethodInsn(INVOKESPECIAL, OBJECT, "<init>", "()V", false);
        for (int index = 0, slot = 1; index < fields.length; slot += fields[index++].getSize()) {
            code.visitVarInsn(ALOAD, 0);
            code.visitVarInsn(fields[index].getOpcode(ILOAD), slot);
            code.visitFieldInsn(PUTFIELD, name, "field" + index, fields[index].getDescriptor());
        }
        code.visitInsn(RETURN);
    }

    private void writeSwitch(MethodVisitor code) {
        Label[] cases = Stream.generate(Label::new).limit(sites.size()).toArray(Label[]::new);
        if (cases.length > 1) {
            pushField(code, fields.length - 1);
            code.visitTableSwitchInsn(0, cases.length - 1, cases[0], cases);
        }
        for (int index = 0; index < cases.length; index++) {
            code.visitLabel(cases[index]);
            sites.get(index).writeCall(code, captured -> pushField(code, captured));
        }
        if (cases.length > MOST_INLINED_CASES) {
            padToStopInlining(code);
        }
    }

    /**
     * HotSpot would compile all the lambdas into the switch, which takes long, and again whenever one more is first used.
     * It inlines nothing into a method that is this large, and does not look at code that cannot be reached.
     */
    private static void padToStopInlining(MethodVisitor code) {
        Label end = new Label();
        code.visitLabel(end);
        for (int size = end.getOffset(); size < LARGEST_COMPILED_METHOD; size++) {
            code.visitInsn(NOP);
        }
    }

    private void writeFactory(MethodVisitor code) {
        code.visitTypeInsn(NEW, name);
        code.visitInsn(DUP);
        for (int index = 0, slot = 0; index < fields.length; slot += fields[index++].getSize()) {
            code.visitVarInsn(fields[index].getOpcode(ILOAD), slot);
        }
        code.visitMethodInsn(INVOKESPECIAL, name, "<init>", constructor(), false);
        code.visitInsn(ARETURN);
    }

    /** As in Java, a lambda that captures nothing is always the same object. */
    private void writeConstants(ClassWriter out, MethodVisitor code) {
        for (int index = 0; index < sites.size(); index++) {
            out.visitField(
                    ACC_STATIC | ACC_FINAL, "lambda" + index, kind.implemented().getDescriptor(), null, null);
            code.visitTypeInsn(NEW, name);
            code.visitInsn(DUP);
            code.visitIntInsn(SIPUSH, index);
            code.visitMethodInsn(INVOKESPECIAL, name, "<init>", constructor(), false);
            code.visitFieldInsn(
                    PUTSTATIC, name, "lambda" + index, kind.implemented().getDescriptor());
        }
        code.visitInsn(RETURN);
    }

    private void pushField(MethodVisitor code, int index) {
        code.visitVarInsn(ALOAD, 0);
        code.visitFieldInsn(GETFIELD, name, "field" + index, fields[index].getDescriptor());
    }

    private static void method(ClassWriter out, int access, String name, String type, Consumer<MethodVisitor> body) {
        MethodVisitor code = out.visitMethod(access, name, type, null, null);
        code.visitCode();
        body.accept(code);
        code.visitMaxs(0, 0);
        code.visitEnd();
    }

    private boolean captures() {
        return fields.length > 1;
    }

    private String constructor() {
        return Type.getMethodDescriptor(Type.VOID_TYPE, fields);
    }
}
