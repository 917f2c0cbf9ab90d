package nuthatch.debugger.lab.picture;

import java.util.List;

/**
 * What is in an object. What is not a slot of its own, such as a delegate, has its name in parentheses.
 *
 * @param hidden how many entries were left out, since there are too many
 */
public record ObjectContents(List<ShownEntry> entries, int hidden) {}
