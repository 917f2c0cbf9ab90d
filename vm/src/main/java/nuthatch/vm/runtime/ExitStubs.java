package nuthatch.vm.runtime;

import static org.objectweb.asm.Opcodes.ARETURN;
import static org.objectweb.asm.Opcodes.ATHROW;
import static org.objectweb.asm.Opcodes.GOTO;
import static org.objectweb.asm.Opcodes.IFNULL;
import static org.objectweb.asm.Opcodes.POP;

import java.util.ArrayList;
import java.util.LinkedHashMap;
import java.util.List;
import java.util.Map;
import java.util.Objects;
import nuthatch.vm.runtime.Assembler.Local;
import org.objectweb.asm.Label;

/**
 * The code, at the end of a compiled method, through which it exits. An exit writes its dirty registers to the stack from
 * the highest down, so exits that agree on the lower ones share those writes: the stubs form a tree, with the return at
 * its root.
 */
final class ExitStubs {
    /** Writes one register, and goes on with its parent. */
    private static final class Node {
        final Label label = new Label();
        final Map<Integer, Branching> children = new LinkedHashMap<>();

        /** The exits that begin here, by their number. */
        final Map<Integer, Label> exits = new LinkedHashMap<>();
    }

    private record Branching(CachedRegister written, Node node) {}

    private record Handler(Label start, Label end, Label exit, boolean rethrows) {}

    final Label handOver = new Label();

    private final Assembler asm;
    private final Node root = new Node();
    private final List<Handler> handlers = new ArrayList<>();

    ExitStubs(Assembler asm) {
        this.asm = asm;
    }

    /** Where to jump for an exit of that {@linkplain CompiledCode#encode number}, with these registers dirty. */
    Label to(int number, List<CachedRegister> dirty) {
        Node node = root;
        for (CachedRegister register : dirty) {
            int key = register.slot() << Short.SIZE | register.tags();
            Branching child = node.children.get(key);
            if (child == null) {
                child = new Branching(register, new Node());
                node.children.put(key, child);
            }
            node = child.node;
        }
        Label fresh = new Label();
        return Objects.requireNonNullElse(node.exits.putIfAbsent(number, fresh), fresh);
    }

    /** Has whatever is thrown between two marks pass through an exit. */
    void protect(Label start, Label end, Label exit) {
        handlers.add(new Handler(start, end, exit, true));
    }

    /** Takes an exit in place of whatever is thrown between two marks. */
    void catchAll(Label start, Label end, Label exit) {
        handlers.add(new Handler(start, end, exit, false));
    }

    void emit() {
        Local thrown = asm.local("thrown", Throwable.class);
        for (Handler handler : handlers) {
            asm.placeHandler(handler.start, handler.end);
            if (handler.rethrows) {
                asm.store(thrown);
            } else {
                asm.op(POP);
            }
            asm.jump(GOTO, handler.exit);
        }
        emitBefore(root);
        Local op = following(asm);
        asm.load(Assembler.THIS)
                .fiber()
                .load(number())
                .call(CompiledCode.class, "exit", 2)
                .store(op);
        asm.load(thrown).jump(IFNULL, handOver);
        asm.load(thrown).op(ATHROW);
        asm.place(handOver);
        asm.load(op).op(ARETURN);
    }

    /** Emits all that leads to a node, and its label. No jump goes backwards, which HotSpot would take for a loop. */
    private void emitBefore(Node node) {
        for (Branching child : node.children.values()) {
            emitBefore(child.node);
            child.written.writeTo(child.written.register());
            asm.jump(GOTO, node.label);
        }
        for (Map.Entry<Integer, Label> exit : node.exits.entrySet()) {
            asm.place(exit.getValue());
            asm.push(exit.getKey()).store(number());
            asm.jump(GOTO, node.label);
        }
        asm.place(node.label);
    }

    /** The op that is to run next. */
    static Local following(Assembler asm) {
        return asm.local("op", Op.class);
    }

    private Local number() {
        return asm.local("exit", int.class);
    }
}
