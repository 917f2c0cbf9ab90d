package nuthatch.debugger.lab.event;

/**
 * How many values a function takes. The counts include {@code this}.
 *
 * @param required the fewest that a call must pass; 0 if any number will do
 * @param typed how many parameters of a native have a declared type
 * @param freeVariables how many values the VM adds above the arguments of a native
 */
public record Arity(int required, int typed, int freeVariables) {
    public static final Arity ANY = new Arity(0, 0, 0);
}
