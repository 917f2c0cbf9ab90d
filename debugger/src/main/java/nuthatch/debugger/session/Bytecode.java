package nuthatch.debugger.session;

import java.util.List;

/**
 * The instructions of a function. Their text calls a variable by its name, and a temporary {@code %N}, after its index
 * on the VM stack.
 *
 * @param function the same for as long as the function lives
 */
public record Bytecode(int function, String name, LoadedSource source, List<Operation> operations) {
    /** One instruction; its position is its index in the list. */
    public record Operation(String name, String text, int line) {}
}
