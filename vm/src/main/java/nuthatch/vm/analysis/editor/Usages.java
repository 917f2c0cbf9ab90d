package nuthatch.vm.analysis.editor;

import java.util.ArrayList;
import java.util.Comparator;
import java.util.HashSet;
import java.util.List;
import java.util.Set;
import java.util.function.Predicate;
import java.util.function.UnaryOperator;
import java.util.stream.Stream;
import nuthatch.vm.analysis.editor.Entity.Declared;
import nuthatch.vm.analysis.editor.Entity.SlotKey;

/** Finds the mentions of all the entities that have one root. */
final class Usages {
    private Usages() {}

    /**
     * Those in the root's own script come first. One place may have two, as a shorthand slot has.
     *
     * @param rootOf says how far entities belong together
     * @param asker is searched even if it is in no project
     */
    static List<Mention> of(Entity root, UnaryOperator<Entity> rootOf, Meanings meanings, Study asker) {
        Predicate<Mention> belongs = mention -> {
            Entity entity = meanings.of(mention);
            return entity != null && rootOf.apply(entity).equals(root);
        };
        Study home = root instanceof Entity.Defined defined ? defined.study() : asker;
        List<Mention> found = new ArrayList<>(in(home, root.name(), belongs));
        boolean staysHome = root instanceof Declared declared
                && !declared.isGlobal()
                && found.stream().noneMatch(mention -> meanings.of(mention) instanceof SlotKey);
        if (!staysHome) {
            Stream.concat(Stream.of(asker), meanings.studies.containing(root.name()).stream())
                    .distinct()
                    .filter(study -> !study.equals(home))
                    .forEach(study -> found.addAll(in(study, root.name(), belongs)));
        }
        return found;
    }

    /** One for each place. */
    static List<Mention> distinct(List<Mention> mentions) {
        Set<List<Object>> seen = new HashSet<>();
        return mentions.stream()
                .filter(mention -> seen.add(List.of(mention.study(), mention.start())))
                .toList();
    }

    private static List<Mention> in(Study study, String name, Predicate<Mention> belongs) {
        return study.mentionsOf(name).stream()
                .filter(belongs)
                .sorted(Comparator.comparingInt(Mention::start))
                .toList();
    }
}
