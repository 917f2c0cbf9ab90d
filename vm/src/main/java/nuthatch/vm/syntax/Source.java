package nuthatch.vm.syntax;

/**
 * One unit of script. Both parts are {@linkplain ByteStrings byte strings}.
 *
 * @param name what errors and call stacks call it
 */
public record Source(String name, String code) {}
