package nuthatch.debugger.session;

import java.util.concurrent.CompletableFuture;

/** The capability to list instructions while the script is paused. A target that has it can also step by them. */
public interface Disassembly {
    /** The instructions of a frame's function; {@link StackFrame#position} is an index into them. */
    CompletableFuture<Bytecode> bytecode(int frameId);
}
