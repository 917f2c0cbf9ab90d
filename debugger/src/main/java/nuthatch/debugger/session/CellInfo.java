package nuthatch.debugger.session;

/**
 * Where a captured variable lives. The VM keeps each in a <em>cell</em>, which all closures that capture it share.
 *
 * @param identity the same in every closure and frame that shares the variable
 */
public record CellInfo(int identity, State state) {
    public sealed interface State {}

    /**
     * It is still in scope, in a slot of a frame.
     *
     * @param index the slot's, where the frame's {@code this} is 1
     */
    public record Open(int thread, StackFrame frame, int index) implements State {}

    /** Its scope has ended, and it lives on in the closures. */
    public record Closed() implements State {}
}
