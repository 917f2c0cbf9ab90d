package nuthatch.vm.analysis.editor;

import java.nio.file.Path;
import java.util.ArrayList;
import java.util.LinkedHashMap;
import java.util.LinkedHashSet;
import java.util.List;
import java.util.Map;
import java.util.Set;
import java.util.stream.Collectors;
import nuthatch.vm.analysis.editor.Entity.Native;
import nuthatch.vm.syntax.Expression.Call;
import nuthatch.vm.syntax.Expression.Field;
import nuthatch.vm.syntax.Expression.TableLiteral;
import org.jspecify.annotations.Nullable;

/** Finds the keys that other tables have which the project passes to the same function, in the same place. */
final class TableKeys {
    /** It is asked while the user types. Most scripts need not be resolved at all. */
    private static final int MOST_RESOLVED = 24;

    /** An export, or a field of one, by the file of its module or, if that has none, its name. */
    private record Source(String module, String export) {}

    private final EntityResolver entities;
    private final ResolvedUnit unit;
    private final PassedTable table;
    private final @Nullable Source source;

    /** Null if it is not known which function is called. */
    private final @Nullable Usages usages;

    private int resolved;

    private TableKeys(EntityResolver entities, ResolvedUnit unit, PassedTable table, Call call) {
        this.entities = entities;
        this.unit = unit;
        this.table = table;
        source = sourceOf(table, unit.snapshot);
        Entity called = entities.named(unit, call.callee());
        // What is appended to one array says nothing of another.
        boolean isTypeMethod = called instanceof Native
                && call.callee() instanceof Field
                && BuiltinMethods.ofAnyType(unit).anyMatch(called::equals);
        usages = called == null || isTypeMethod ? null : Usages.of(entities.definition(called), entities);
    }

    /** How many tables have each key that a literal lacks so far, the most used first. None unless it is an argument. */
    static Map<String, Integer> of(TableLiteral literal, ResolvedUnit unit, EntityResolver entities) {
        if (unit.nodes.enclosing(literal, Call.class::isInstance) instanceof Call call) {
            List<PassedTable> passed = new ArrayList<>();
            PassedTable.gather(call, passed::add);
            for (PassedTable table : passed) {
                if (table.span().equals(literal.span())) {
                    unit.snapshot.summary(unit.script);
                    return new TableKeys(entities, unit, table, call).count();
                }
            }
        }
        return Map.of();
    }

    private Map<String, Integer> count() {
        Map<String, Integer> counts = new LinkedHashMap<>();
        Set<ScriptSnapshot> scripts = new LinkedHashSet<>(List.of(unit.snapshot));
        if (usages != null || source != null || !startsHere()) {
            scripts.addAll(entities.session.snapshots());
        }
        for (ScriptSnapshot script : scripts) {
            alike(script).forEach(other -> other.keys().forEach(key -> counts.merge(key, 1, Integer::sum)));
        }
        table.keys().forEach(counts::remove);
        Map<String, Integer> sorted = new LinkedHashMap<>();
        counts.entrySet().stream()
                .sorted(Map.Entry.<String, Integer>comparingByValue().reversed())
                .forEach(entry -> sorted.put(entry.getKey(), entry.getValue()));
        return sorted;
    }

    /** Whether the callee begins with something that no other script can mean by the same words. */
    private boolean startsHere() {
        return table.firstName().isEmpty()
                || Scope.declaredAt(unit, table.offset()).stream()
                        .anyMatch(name -> name.text().equals(table.firstName()));
    }

    private List<PassedTable> alike(ScriptSnapshot script) {
        List<PassedTable> found = new ArrayList<>();
        Set<Integer> calls = null;
        for (PassedTable other : script.summary().tables()) {
            if (!other.place().equals(table.place())) {
                continue;
            }
            if ((source != null && source.equals(sourceOf(other, script)))
                    || (usages == null && source == null && other.callee().equals(table.callee()))) {
                found.add(other);
            } else if (usages != null && other.lastName().equals(usages.name())) {
                calls = calls == null ? usagesIn(script, usages) : calls;
                if (calls.contains(other.offset())) {
                    found.add(other);
                }
            }
        }
        return found;
    }

    private Set<Integer> usagesIn(ScriptSnapshot script, Usages wanted) {
        return wanted.isIndexed(script) || resolved++ < MOST_RESOLVED
                ? wanted.placesIn(script).stream().map(SourceRange::offset).collect(Collectors.toSet())
                : Set.of();
    }

    /** This also matches a function that has another name in each script, or that no stub declares. */
    private @Nullable Source sourceOf(PassedTable passed, ScriptSnapshot script) {
        String first = passed.firstName();
        for (ImportStatement statement : script.summary().imports()) {
            String export = statement.names().get(first);
            if (export != null) {
                Path file = entities.session.indexedFileOf(statement.module(), script);
                String path = export + passed.callee().substring(first.length());
                return new Source(
                        file == null ? statement.module() : file.toString(),
                        path.startsWith(".") ? path.substring(1) : path);
            }
        }
        return null;
    }
}
