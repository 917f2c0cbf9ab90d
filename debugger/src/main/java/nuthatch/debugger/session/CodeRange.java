package nuthatch.debugger.session;

import nuthatch.vm.syntax.Source;

/**
 * A stretch of a running text. {@link Columns} says where an editor shows it.
 *
 * @param start the offset of its first byte
 * @param end the offset after its last byte
 */
public record CodeRange(Source source, int start, int end) {}
