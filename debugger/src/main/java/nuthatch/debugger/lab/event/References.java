package nuthatch.debugger.lab.event;

import java.util.List;

/**
 * What keeps an object alive.
 *
 * @param count as the library's {@code sq_getvmrefcount} gives it, in which all of the host's {@code sq_addref}s are one
 * @param holders a phrase for each of the first few, with code between backquotes; empty if they are not known
 */
public record References(int count, List<String> holders) {}
