package nuthatch.vm.analysis.editor;

import java.util.Comparator;
import java.util.HashSet;
import java.util.List;
import java.util.Set;
import java.util.function.UnaryOperator;
import java.util.stream.Stream;
import nuthatch.vm.analysis.editor.Entity.Declared;
import nuthatch.vm.analysis.editor.Entity.SlotKey;

/** Finds the mentions of all the entities that have one root, a script at a time. */
final class Usages {
    private final Entity root;
    private final UnaryOperator<Entity> rootOf;
    private final Meanings meanings;

    /** The function says how far entities belong together. */
    Usages(Entity root, UnaryOperator<Entity> rootOf, Meanings meanings) {
        this.root = root;
        this.rootOf = rootOf;
        this.meanings = meanings;
    }

    /**
     * Those that may have any; the root's own comes first.
     *
     * @param asker is among them even if it is in no project
     */
    List<Draft> scripts(Study asker) {
        Draft home = root instanceof Entity.Defined defined ? defined.study().draft : asker.draft;
        boolean staysHome = root instanceof Declared declared
                && !declared.isGlobal()
                && in(home).stream().noneMatch(mention -> meanings.of(mention) instanceof SlotKey);
        return staysHome
                ? List.of(home)
                : Stream.concat(Stream.of(home, asker.draft), meanings.studies.containing(root.name()).stream())
                        .distinct()
                        .toList();
    }

    /** In the order of the source. One place may have two, as a shorthand slot has. */
    List<Mention> in(Draft script) {
        return meanings.studies.of(script).mentionsOf(root.name()).stream()
                .filter(this::belongs)
                .sorted(Comparator.comparingInt(Mention::start))
                .toList();
    }

    /** Of the mentions in one script, one for each place. */
    static List<Mention> distinct(List<Mention> mentions) {
        Set<Integer> seen = new HashSet<>();
        return mentions.stream().filter(mention -> seen.add(mention.start())).toList();
    }

    private boolean belongs(Mention mention) {
        Entity entity = meanings.of(mention);
        return entity != null && rootOf.apply(entity).equals(root);
    }
}
