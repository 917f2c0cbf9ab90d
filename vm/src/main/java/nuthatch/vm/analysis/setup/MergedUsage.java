package nuthatch.vm.analysis.setup;

import java.util.ArrayList;
import java.util.Collections;
import java.util.EnumMap;
import java.util.HashSet;
import java.util.List;
import java.util.Map;
import java.util.Set;
import java.util.SortedSet;
import java.util.TreeSet;
import java.util.function.Function;
import java.util.function.Predicate;
import java.util.stream.Stream;
import nuthatch.vm.analysis.exports.Library;
import nuthatch.vm.syntax.Type;

/** All that is known of one value of the game, from its own usages and those of the parameters that receive it. */
final class MergedUsage {
    /** In the order in which they win a tied vote. */
    enum Kind {
        CLASS,
        FUNCTION,
        OBSERVABLE,
        NUMBER,
        STRING,
        TABLE,
        ARRAY,
        UNKNOWN
    }

    /** How many parameters are heard. The nearest come first. */
    private static final int MOST_RECEIVERS = 200;

    private static final Set<String> OF_OBSERVABLES_ALONE =
            Set.of("subscribe", "subscribe_with_nasty_disregard_of_frp_update", "mutate", "modify");
    private static final Set<String> OF_OBSERVABLES_TOO =
            Set.of("get", "set", "unsubscribe", "trigger", "setDeferred", "whiteListMutatorClosure");

    final Kind kind;

    private final Library library;
    private final List<Usage> own;

    /** Those that agree on the kind, or say nothing of it. */
    private final List<Usage> usages;

    /** Those of the values that this one is part of. A function that calls itself would lead back to them for ever. */
    private final Set<Usage> outer;

    MergedUsage(Usage usage, Library library) {
        this(List.of(usage), Set.of(), library);
    }

    private MergedUsage(List<Usage> direct, Set<Usage> outer, Library library) {
        this.library = library;
        this.outer = outer;
        own = direct.stream()
                .flatMap(usage -> Stream.concat(Stream.of(usage), usage.aliases.stream()))
                .filter(usage -> !outer.contains(usage))
                .toList();
        List<Usage> all = withReceivers();
        Kind ownKind = vote(own);
        kind = ownKind == Kind.UNKNOWN ? vote(all) : ownKind;
        usages = Stream.concat(own.stream(), all.stream().filter(this::agrees))
                .distinct()
                .toList();
    }

    boolean has(Use use) {
        return usages.stream().anyMatch(usage -> usage.uses.contains(use));
    }

    /** Of a result: whether no caller looks at it. */
    boolean isIgnored() {
        return own.stream().allMatch(usage -> usage.uses.equals(Set.of(Use.DISCARDED)) && usage.slots.isEmpty());
    }

    /** Of a result: whether more callers are ready for null than need some kind of value. */
    boolean mayBeNull() {
        long ready = own.stream().filter(this::isReadyForNull).count();
        return ready
                > own.stream()
                        .filter(usage -> !isReadyForNull(usage) && kindOf(usage) != Kind.UNKNOWN)
                        .count();
    }

    private boolean isReadyForNull(Usage usage) {
        return usage.uses.contains(Use.NULL_TESTED)
                || usage.uses.contains(kindOf(usage) == Kind.UNKNOWN ? Use.NULL_SAFE : Use.AS_CONDITION);
    }

    int length() {
        return usages.stream().mapToInt(usage -> usage.length).max().orElse(0);
    }

    MergedUsage result() {
        return part(usage -> usage.results.stream());
    }

    MergedUsage element() {
        return part(usage -> Stream.ofNullable(usage.element));
    }

    MergedUsage slot(String key) {
        return part(usage -> Stream.ofNullable(usage.slots.get(key)));
    }

    /** The keys of the slots that a value of a type must be given, since the methods of the type will not do. */
    SortedSet<String> keysFor(Type type) {
        SortedSet<String> keys = new TreeSet<>();
        usages.forEach(usage -> keys.addAll(keysFor(type, usage)));
        return keys;
    }

    private Set<String> keysFor(Type type, Usage usage) {
        Set<String> keys = new HashSet<>();
        usage.slots.forEach((key, slot) -> {
            if (slot.demand == SlotAccessKind.SLOT || (slot.isRequired() && !library.hasTypeMethod(type, key))) {
                keys.add(key);
            }
        });
        return keys;
    }

    private MergedUsage part(Function<Usage, Stream<Usage>> part) {
        Set<Usage> around = new HashSet<>(outer);
        around.addAll(usages);
        return new MergedUsage(usages.stream().flatMap(part).toList(), around, library);
    }

    private List<Usage> withReceivers() {
        List<Usage> all = new ArrayList<>(own);
        Set<Usage> seen = new HashSet<>(own);
        for (int at = 0; at < all.size(); at++) {
            for (Usage receiver : all.get(at).receivers) {
                boolean hasRoom = all.size() < own.size() + MOST_RECEIVERS;
                if (hasRoom && !outer.contains(receiver) && seen.add(receiver) && !takesSeveralKinds(receiver)) {
                    all.add(receiver);
                }
            }
        }
        return all;
    }

    /** What a function does after it has asked for its argument's type, or had that asked, tells nothing. */
    private static boolean takesSeveralKinds(Usage parameter) {
        return Stream.concat(Stream.of(parameter), parameter.receivers.stream())
                .anyMatch(usage -> usage.uses.contains(Use.TYPE_TESTED));
    }

    private boolean agrees(Usage usage) {
        Kind its = kindOf(usage);
        return its == kind || its == Kind.UNKNOWN || (kind == Kind.TABLE && its == Kind.OBSERVABLE);
    }

    private Kind vote(List<Usage> voters) {
        Map<Kind, Integer> votes = new EnumMap<>(Kind.class);
        voters.forEach(usage -> votes.merge(kindOf(usage), 1, Integer::sum));
        votes.remove(Kind.UNKNOWN);
        // What is watched in one place and has slots of its own in another is more than a Watched.
        if (votes.containsKey(Kind.TABLE)) {
            votes.remove(Kind.OBSERVABLE);
        }
        return votes.isEmpty()
                ? Kind.UNKNOWN
                : Collections.max(votes.entrySet(), Map.Entry.comparingByValue())
                        .getKey();
    }

    private Kind kindOf(Usage usage) {
        Set<Use> uses = usage.uses;
        Set<String> keys = keysFor(Type.NULL, usage);
        keys.remove("tostring");
        if (uses.contains(Use.AS_CLASS)) {
            return Kind.CLASS;
        } else if (uses.contains(Use.CALLED)) {
            return Kind.FUNCTION;
        } else if (isObservable(usage, keys)) {
            return Kind.OBSERVABLE;
        } else if (!keys.isEmpty()) {
            return ownerOfMethods(usage);
        } else if (uses.contains(Use.AS_ARRAY)) {
            return Kind.ARRAY;
        } else if (uses.contains(Use.AS_TABLE) || uses.contains(Use.INDEXED)) {
            return Kind.TABLE;
        } else if (uses.contains(Use.ITERATED)) {
            return Kind.ARRAY;
        } else if (uses.contains(Use.AS_STRING)) {
            return Kind.STRING;
        }
        return uses.contains(Use.AS_NUMBER) ? Kind.NUMBER : Kind.UNKNOWN;
    }

    private static boolean isObservable(Usage usage, Set<String> keys) {
        Usage getter = usage.slots.get("get");
        return keys.stream().allMatch(key -> OF_OBSERVABLES_ALONE.contains(key) || OF_OBSERVABLES_TOO.contains(key))
                && (usage.uses.contains(Use.WATCHED)
                        || !Collections.disjoint(keys, OF_OBSERVABLES_ALONE)
                        || (getter != null
                                && getter.uses.contains(Use.CALLED)
                                && !getter.uses.contains(Use.CALLED_WITH_ARGUMENTS)));
    }

    /** The built-in type that has all the methods that are called; a table can be given any. */
    private Kind ownerOfMethods(Usage usage) {
        Predicate<Type> fits = type -> keysFor(type, usage).isEmpty();
        if (fits.test(Type.STRING) && usage.uses.contains(Use.AS_STRING)) {
            return Kind.STRING;
        } else if (fits.test(Type.INTEGER)) {
            return Kind.NUMBER;
        } else if (fits.test(Type.ARRAY) && !(usage.uses.contains(Use.AS_TABLE) && fits.test(Type.TABLE))) {
            return Kind.ARRAY;
        } else if (fits.test(Type.STRING)) {
            return Kind.STRING;
        }
        return fits.test(Type.CLOSURE) && !fits.test(Type.TABLE) ? Kind.FUNCTION : Kind.TABLE;
    }
}
