package nuthatch.debugger.inspect;

import java.util.ArrayList;
import java.util.LinkedHashSet;
import java.util.List;
import java.util.Set;
import nuthatch.debugger.session.KnownName;
import nuthatch.vm.heap.HeapObject;
import nuthatch.vm.runtime.Closure;
import nuthatch.vm.runtime.CompilationUnit;
import nuthatch.vm.runtime.Delegating;
import nuthatch.vm.runtime.Dictionary;
import nuthatch.vm.runtime.FrameView;
import nuthatch.vm.runtime.Instance;
import nuthatch.vm.runtime.Table;
import nuthatch.vm.runtime.Values;
import nuthatch.vm.runtime.Vm;
import nuthatch.vm.syntax.ByteStrings;
import org.jspecify.annotations.Nullable;

/** The names that a snippet can use, for completion. It runs no script code, so it knows nothing of {@code _get}. */
final class VisibleNames {
    /** A table with more keys than this is data, whose keys nobody types. */
    private static final int MOST_SLOTS = 20_000;

    private VisibleNames() {}

    /** In the order in which an {@link Evaluation} looks for them. A variable that is lost is left out. */
    static List<KnownName> inScope(Vm vm, @Nullable FrameView frame, Object defaultBindings) {
        List<KnownName> names = new ArrayList<>();
        CompilationUnit unit = null;
        if (frame != null && frame.function() instanceof Closure closure) {
            OuterVariables outer = OuterVariables.forOneMoment(vm);
            for (String name : variablesAround(frame, closure)) {
                if (NameLookup.find(frame, name, outer) instanceof OuterVariables.Alive alive) {
                    names.add(known(name, alive.place().get()));
                }
            }
            names.add(known(closure.name(), closure));
            unit = closure.prototype().unit();
        }
        Evaluation.declarations(vm).forEach((name, value) -> names.add(known(name, value)));
        if (frame != null && unit != null) {
            NameLookup.constantsAt(unit, frame.line()).forEach((name, value) -> names.add(known(name, value)));
        }
        if (Values.plain(Evaluation.bindingsOf(unit, defaultBindings)) instanceof Table bindings) {
            names.addAll(slotsOf(bindings));
        }
        names.addAll(slotsOf(vm.constants()));
        return names;
    }

    private static Set<String> variablesAround(FrameView frame, Closure closure) {
        Set<String> names = new LinkedHashSet<>();
        frame.locals().forEach(local -> names.add(local.name()));
        closure.prototype().code().captures().forEach(capture -> names.add(capture.name()));
        for (Closure.Origin origin = closure.origin(); origin != null; origin = origin.outer()) {
            origin.code().locals().forEach(local -> names.add(local.name()));
        }
        return names;
    }

    /** Its own members, then those of its delegates or its class, then the methods of its type. */
    static List<KnownName> membersOf(Vm vm, Object value) {
        Object plain = Values.plain(value);
        List<KnownName> names = new ArrayList<>();
        if (plain instanceof Dictionary slots) {
            names.addAll(slotsOf(slots));
        } else if (plain instanceof Instance instance) {
            names.addAll(membersOf(instance, instance.scriptClass()));
        }
        Table delegate = plain instanceof Delegating owner ? owner.delegate() : null;
        for (; delegate != null; delegate = delegate.delegate()) {
            names.addAll(slotsOf(delegate));
        }
        names.addAll(slotsOf(vm.typeClass(Values.typeOf(plain))));
        return names;
    }

    static List<KnownName> slotsOf(Dictionary slots) {
        return membersOf(slots, slots);
    }

    private static List<KnownName> membersOf(HeapObject owner, Dictionary keys) {
        return keys.keysInInsertionOrder()
                .limit(MOST_SLOTS)
                .filter(key -> Values.plain(key) instanceof String)
                .map(key -> known((String) Values.plain(key), new Member(owner, key).get()))
                .toList();
    }

    private static KnownName known(String name, Object value) {
        return new KnownName(ByteStrings.toText(name), ValueFormatter.type(value));
    }
}
