package nuthatch.vm.analysis.editor;

import java.util.Comparator;
import java.util.HashSet;
import java.util.List;
import java.util.Set;
import java.util.function.UnaryOperator;
import java.util.stream.Stream;
import nuthatch.vm.analysis.editor.Entity.Declared;
import nuthatch.vm.analysis.editor.Entity.SlotKey;

/** Finds the occurrences of all the entities that have one root, a script at a time. */
final class Usages {
    private final Entity root;
    private final UnaryOperator<Entity> rootOf;
    private final EntityResolver entities;

    /** The function says how far entities belong together. */
    Usages(Entity root, UnaryOperator<Entity> rootOf, EntityResolver entities) {
        this.root = root;
        this.rootOf = rootOf;
        this.entities = entities;
    }

    /**
     * Those that may have any; the root's own comes first.
     *
     * @param asker is among them even if it is in no project
     */
    List<ScriptSnapshot> scripts(ResolvedUnit asker) {
        ScriptSnapshot home = root instanceof Entity.Defined defined ? defined.unit().snapshot : asker.snapshot;
        boolean staysHome = root instanceof Declared declared
                && !declared.isGlobal()
                && in(home).stream().noneMatch(occurrence -> entities.of(occurrence) instanceof SlotKey);
        return staysHome
                ? List.of(home)
                : Stream.concat(Stream.of(home, asker.snapshot), entities.session.containing(root.name()).stream())
                        .distinct()
                        .toList();
    }

    /** In the order of the source. One place may have two, as a shorthand slot has. */
    List<Occurrence> in(ScriptSnapshot script) {
        return entities.session.of(script).occurrencesOf(root.name()).stream()
                .filter(this::belongs)
                .sorted(Comparator.comparingInt(Occurrence::start))
                .toList();
    }

    /** Of the occurrences in one script, one for each place. */
    static List<Occurrence> distinct(List<Occurrence> occurrences) {
        Set<Integer> seen = new HashSet<>();
        return occurrences.stream()
                .filter(occurrence -> seen.add(occurrence.start()))
                .toList();
    }

    private boolean belongs(Occurrence occurrence) {
        Entity entity = entities.of(occurrence);
        return entity != null && rootOf.apply(entity).equals(root);
    }
}
