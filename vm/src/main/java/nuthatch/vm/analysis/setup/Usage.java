package nuthatch.vm.analysis.setup;

import java.util.ArrayList;
import java.util.Collection;
import java.util.EnumSet;
import java.util.HashMap;
import java.util.LinkedHashSet;
import java.util.List;
import java.util.Map;
import java.util.Set;
import java.util.TreeMap;
import org.jspecify.annotations.Nullable;

/** All that scripts do with a value that they do not make: a missing module, something in one, or a parameter. */
final class Usage implements AbstractValue {
    final Set<Use> uses = EnumSet.noneOf(Use.class);
    final Map<String, Usage> slots = new TreeMap<>();

    /** The parameters that receive it. It must suit what their functions do, too. */
    final Set<Usage> receivers = new LinkedHashSet<>();

    /** What scripts did with it under a free name, before it was known what that means. */
    final List<Usage> aliases = new ArrayList<>();

    /** One for each place that calls it. */
    final List<Usage> results = new ArrayList<>();

    /** How much scripts count on its being there. */
    SlotAccessKind demand = SlotAccessKind.OPTIONAL;

    /** How many elements it must have. */
    int length;

    @Nullable
    Usage element;

    /** The slots that scripts add to it themselves. */
    private final Map<String, AbstractValue> stored = new HashMap<>();

    /** Of several that may have a slot, the first that is known to, or else the first. */
    static Usage likeliestOwner(String key, Collection<Usage> candidates) {
        return candidates.stream()
                .filter(candidate -> candidate.slots.containsKey(key))
                .findFirst()
                .orElse(candidates.iterator().next());
    }

    void demand(SlotAccessKind more) {
        if (more.compareTo(demand) > 0) {
            demand = more;
        }
    }

    boolean isStored(String key) {
        return stored.containsKey(key);
    }

    boolean isRequired() {
        return demand != SlotAccessKind.OPTIONAL;
    }

    @Override
    public void use(Use use) {
        // A test that comes after the value has been relied on is no sign that it may be null.
        boolean isTest = use == Use.NULL_TESTED || use == Use.AS_CONDITION;
        if (!isTest || slots.values().stream().noneMatch(Usage::isRequired)) {
            uses.add(use);
        }
    }

    @Override
    public AbstractValue slot(String key, SlotAccessKind wanted) {
        if (wanted == SlotAccessKind.OPTIONAL) {
            use(Use.NULL_SAFE);
        }
        AbstractValue known = stored.get(key);
        if (known != null) {
            return known;
        }
        Usage slot = slots.computeIfAbsent(key, first -> new Usage());
        slot.demand(wanted);
        return slot;
    }

    @Override
    public void store(String key, AbstractValue value) {
        use(Use.AS_TABLE);
        stored.put(key, value);
    }

    @Override
    public AbstractValue element(int least) {
        use(least == 0 ? Use.INDEXED : Use.AS_ARRAY);
        length = Math.max(length, least);
        if (element == null) {
            element = new Usage();
        }
        return element;
    }

    @Override
    public AbstractValue call(List<AbstractValue> arguments) {
        use(Use.CALLED);
        if (!arguments.isEmpty()) {
            use(Use.CALLED_WITH_ARGUMENTS);
        }
        Usage result = new Usage();
        results.add(result);
        return result;
    }

    @Override
    public void passTo(Usage parameter) {
        receivers.add(parameter);
    }
}
