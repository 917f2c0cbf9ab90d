package nuthatch.debugger.session;

import nuthatch.vm.runtime.Notation;
import nuthatch.vm.runtime.Prototype;

/** What one instruction writes and where it may jump. Each is -1 where there is none. */
final class Operands implements Notation {
    int target = -1;
    int freeTarget = -1;
    int destination = -1;

    private Operands() {}

    static Operands of(Prototype function, int position) {
        Operands operands = new Operands();
        function.code().instructions().get(position).describe(operands);
        return operands;
    }

    @Override
    public String target(int register) {
        target = register;
        return "";
    }

    @Override
    public String freeTarget(int capture) {
        freeTarget = capture;
        return "";
    }

    @Override
    public String destination(int position) {
        destination = position;
        return "";
    }

    @Override
    public String register(int register) {
        return "";
    }

    @Override
    public String free(int capture) {
        return "";
    }

    @Override
    public String constant(Object value) {
        return "";
    }
}
