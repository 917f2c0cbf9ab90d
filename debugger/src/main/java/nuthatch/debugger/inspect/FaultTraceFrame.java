package nuthatch.debugger.inspect;

import java.util.ArrayList;
import java.util.List;
import java.util.Objects;
import nuthatch.debugger.session.LoadedSource;
import nuthatch.vm.runtime.Array;
import nuthatch.vm.runtime.Table;
import nuthatch.vm.syntax.ByteStrings;
import org.jspecify.annotations.Nullable;

/**
 * A frame that has ended, as the trace of an async fault remembers it. The trace keeps only a summary of each object.
 */
record FaultTraceFrame(
        String name, LoadedSource source, int line, List<ValueNode> locals, List<ValueNode> freeVariables) {
    /** The frames of a trace that were running a file, innermost first. */
    static List<FaultTraceFrame> in(Object trace, Sources sources) {
        List<FaultTraceFrame> frames = new ArrayList<>();
        for (Table entry : tables(trace)) {
            LoadedSource source = sources.named(String.valueOf(entry.getRaw("source")));
            if (source != null && entry.getRaw("line") instanceof Long line) {
                String name = ByteStrings.toText(String.valueOf(entry.getRaw("func")));
                frames.add(new FaultTraceFrame(
                        name, source, line.intValue(), variables(entry, false), variables(entry, true)));
            }
        }
        return frames;
    }

    private static List<ValueNode> variables(Table frame, boolean captured) {
        List<ValueNode> variables = new ArrayList<>();
        for (Table variable : tables(frame.getRaw("locals"))) {
            if (variable.contains("captured") == captured) {
                Object value = Objects.requireNonNullElse(variable.getRaw("value"), variable);
                variables.add(new ValueNode.Fixed(String.valueOf(variable.getRaw("name")), value));
            }
        }
        return variables;
    }

    private static List<Table> tables(@Nullable Object list) {
        List<Table> tables = new ArrayList<>();
        if (list instanceof Array array) {
            for (int index = 0; index < array.size(); index++) {
                tables.add((Table) array.getRaw(index));
            }
        }
        return tables;
    }
}
