package nuthatch.vm.dagor.frp;

import java.util.LinkedHashMap;
import java.util.List;
import java.util.Map;
import nuthatch.vm.dagor.binding.SqratClass;
import nuthatch.vm.heap.HeapObject;
import nuthatch.vm.runtime.Closure;
import nuthatch.vm.runtime.Instance;
import nuthatch.vm.runtime.Prototype;
import nuthatch.vm.runtime.ScriptError;
import nuthatch.vm.runtime.Table;
import nuthatch.vm.runtime.Values;

/**
 * Finds the sources of a Computed. They are not what its function reads, but the observables that it captures or that
 * are compiled into it as constants, as imports are.
 */
final class SourceFinder {
    private final Table stubClasses;
    private final Map<Observable, String> names = new LinkedHashMap<>();
    private boolean hasStub;

    private SourceFinder(Table stubClasses) {
        this.stubClasses = stubClasses;
    }

    static List<Computed.Source> sourcesOf(Closure function, FrpSettings settings) {
        SourceFinder finder = new SourceFinder(settings.stubClasses);
        for (int index = 0; index < function.freeVariableCount(); index++) {
            finder.consider(function.freeVariable(index), function.freeVariableName(index));
        }
        finder.considerConstants(function.prototype());
        if (finder.names.isEmpty() && !finder.hasStub) {
            throw new ScriptError("Computed must have at least one source observable");
        }
        return finder.names.entrySet().stream()
                .map(found -> new Computed.Source(found.getValue(), found.getKey()))
                .toList();
    }

    private void considerConstants(Prototype function) {
        List<HeapObject> constants = function.constants();
        constants.forEach(constant -> consider(constant, ""));
        for (HeapObject constant : constants) {
            if (constant instanceof Prototype nested) {
                considerConstants(nested);
            }
        }
    }

    private void consider(Object value, String name) {
        if (Values.plain(value) instanceof Instance instance) {
            if (instance.hostData() instanceof Observable observable && SqratClass.isOfEngineClass(instance)) {
                names.putIfAbsent(observable, name);
            } else {
                hasStub |= stubClasses.contains(instance.scriptClass());
            }
        }
    }
}
