package nuthatch.vm.analysis.editor;

import java.util.ArrayList;
import java.util.Comparator;
import java.util.HashSet;
import java.util.LinkedHashSet;
import java.util.List;
import java.util.Set;
import java.util.function.UnaryOperator;
import nuthatch.vm.analysis.editor.Entity.Declared;
import nuthatch.vm.analysis.editor.Entity.SlotKey;
import org.jspecify.annotations.Nullable;

/** Finds the occurrences of all the entities that have one root, a script at a time. */
final class Usages {
    private final Entity root;
    private final UnaryOperator<Entity> rootOf;
    private final EntityResolver entities;

    /** Null if entities belong together in some other way than by their roots. */
    private final @Nullable IndexedUsages indexed;

    /** The function says how far entities belong together. */
    Usages(Entity root, UnaryOperator<Entity> rootOf, EntityResolver entities) {
        this(root, rootOf, entities, null);
    }

    private Usages(
            Entity root, UnaryOperator<Entity> rootOf, EntityResolver entities, @Nullable IndexedUsages indexed) {
        this.root = root;
        this.rootOf = rootOf;
        this.entities = entities;
        this.indexed = indexed;
    }

    /** Those of all that is to the user the same as an entity. */
    static Usages of(Entity entity, EntityResolver entities) {
        Entity root = entities.root(entity);
        return new Usages(root, entities::root, entities, new IndexedUsages(root, entities));
    }

    String name() {
        return root.name();
    }

    /** Whether their places in a script can be found without resolving it. */
    boolean isIndexed(ScriptSnapshot script) {
        return indexed != null && indexed.in(script) != null;
    }

    /** In the order of the source, and each just once. */
    List<SourceRange> placesIn(ScriptSnapshot script) {
        List<Integer> offsets = indexed == null ? null : indexed.in(script);
        if (offsets == null) {
            return distinct(in(script)).stream().map(Occurrence::place).toList();
        }
        List<SourceRange> places = new ArrayList<>();
        for (int offset : offsets) {
            places.add(new SourceRange(script, offset, offset + name().length()));
        }
        return places;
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
        if (staysHome) {
            return List.of(home);
        }
        Set<ScriptSnapshot> scripts = new LinkedHashSet<>(List.of(home, asker.snapshot));
        scripts.addAll(
                indexed == null ? entities.session.containing(name()) : entities.session.indexedContaining(name()));
        return List.copyOf(scripts);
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
