package nuthatch.debugger.lab.paths.code;

/**
 * Where a piece of code is in its file, in chars. All that a macro expands to is where the macro is used.
 *
 * @param id tells apart the pieces of one such expansion, and rises in the order of the code
 */
public record Extent(int start, int end, int id) {}
