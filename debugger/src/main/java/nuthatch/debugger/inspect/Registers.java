package nuthatch.debugger.inspect;

import java.util.ArrayList;
import java.util.List;
import nuthatch.vm.bytecode.LocalVariable;
import nuthatch.vm.runtime.FrameView;
import nuthatch.vm.runtime.NativeClosure;
import nuthatch.vm.syntax.Declaration;

/** Names the slots of a frame. Instructions and natives trust those that are not variables, so those are read-only. */
public final class Registers {
    private Registers() {}

    public static List<ValueNode> of(FrameView frame) {
        List<ValueNode> slots = new ArrayList<>();
        for (int register = 0, size = frame.size(); register < size; register++) {
            slots.add(new ValueNode.Fixed(parameterName(frame, register), frame.get(register)));
        }
        for (LocalVariable local : frame.locals()) {
            slots.set(local.register(), variable(local.name(), frame, local));
        }
        return slots;
    }

    static ValueNode variable(String name, FrameView frame, LocalVariable local) {
        return local.isHidden() || local.register() == 0
                ? new ValueNode.Fixed(name, frame.get(local.register()))
                : new ValueNode.Held(name, Lvalue.of(frame, local));
    }

    /**
     * The name of a native's required parameter. Higher slots have none, since they may be arguments or values that it
     * has pushed.
     */
    private static String parameterName(FrameView frame, int register) {
        if (!(frame.function() instanceof NativeClosure function) || FrameLookup.isHost(frame)) {
            return "";
        } else if (register == 0) {
            return "this";
        }
        Declaration declaration = function.signature().declaration();
        return declaration != null && register <= declaration.required()
                ? declaration.parameters().get(register - 1).name()
                : "";
    }
}
