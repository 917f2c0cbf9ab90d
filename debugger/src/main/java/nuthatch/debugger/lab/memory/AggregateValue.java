package nuthatch.debugger.lab.memory;

import java.util.List;
import org.jspecify.annotations.Nullable;

/**
 * The value of a struct or an array, on its way to be copied.
 *
 * @param parts its first fields or elements, with null for one that has no value yet; all the others are zero
 */
public record AggregateValue(List<@Nullable Object> parts) {}
