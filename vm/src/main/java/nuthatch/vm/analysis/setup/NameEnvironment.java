package nuthatch.vm.analysis.setup;

import java.util.ArrayList;
import java.util.HashMap;
import java.util.HashSet;
import java.util.List;
import java.util.Map;
import java.util.Set;
import java.util.TreeMap;
import nuthatch.vm.analysis.exports.Shape;
import nuthatch.vm.resolve.PredeclaredNames;
import nuthatch.vm.resolve.Resolution;
import nuthatch.vm.resolve.Symbol;
import nuthatch.vm.syntax.Expression.Name;
import nuthatch.vm.syntax.Script;

/** What the names in one script stand for, at the point that its walk has reached. */
final class NameEnvironment {
    private final UsageSearch search;
    private final Resolution resolution;
    private final Map<Symbol, AbstractValue> variables = new HashMap<>();
    private final Map<String, AbstractValue> imported = new HashMap<>();
    private final AbstractValue.Table starred = new AbstractValue.Table();
    private final Map<String, Usage> free = new TreeMap<>();
    private final Set<String> own = new HashSet<>();

    NameEnvironment(UsageSearch search, Script script) {
        this.search = search;
        resolution = Resolution.of(script, PredeclaredNames.NONE);
    }

    void importAs(String name, AbstractValue value) {
        imported.put(name, value);
        own.add(name);
    }

    void importAll(AbstractValue module) {
        starred.merge(module);
    }

    void declare(Name name, AbstractValue value) {
        own.add(name.text());
        assign(name, value);
    }

    void assign(Name name, AbstractValue value) {
        Symbol symbol = resolution.find(name);
        if (symbol != null) {
            variables.put(symbol, value);
        }
    }

    AbstractValue valueOf(Name name) {
        Symbol symbol = resolution.find(name);
        if (symbol != null) {
            return variables.getOrDefault(symbol, AbstractValue.Unknown.VALUE);
        }
        String text = name.text();
        for (Map<String, AbstractValue> known : List.of(imported, starred.slots, search.constants.slots)) {
            AbstractValue value = known.get(text);
            if (value != null) {
                return value;
            }
        }
        Shape.Slots base = search.library.bindings();
        if (base.slots().containsKey(text)) {
            return new AbstractValue.Native(text, base.get(text), null);
        }
        // These come from the VM's own table of constants.
        return text.isEmpty() || text.startsWith("SQOBJ_")
                ? AbstractValue.Unknown.VALUE
                : free.computeIfAbsent(text, first -> new Usage());
    }

    /** Hands in the free names, unless they may come from a module whose exports cannot be seen. */
    void finish() {
        List<Usage> modules = new ArrayList<>(starred.merged);
        own.addAll(starred.slots.keySet());
        search.addNames(starred.open && modules.isEmpty() ? Map.of() : free, own, modules);
    }
}
