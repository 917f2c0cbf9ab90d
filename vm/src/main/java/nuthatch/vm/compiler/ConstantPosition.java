package nuthatch.vm.compiler;

/**
 * Where a constant is that the compiler is evaluating. The names are byte strings.
 *
 * @param line that of the call in progress or, while an operator runs code, the first of the whole expression
 */
public record ConstantPosition(String function, String source, int line) {}
