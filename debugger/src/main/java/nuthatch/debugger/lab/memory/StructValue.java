package nuthatch.debugger.lab.memory;

import java.util.List;
import org.jspecify.annotations.Nullable;

/** The value of a struct, on its way to be copied. A field that has no value yet is null. */
public record StructValue(List<@Nullable Object> fields) {}
