package nuthatch.vm.analysis.editor;

import static java.util.Objects.requireNonNull;
import static java.util.Objects.requireNonNullElse;

import java.nio.file.Path;
import java.util.ArrayList;
import java.util.Comparator;
import java.util.List;
import java.util.Map;
import java.util.Optional;
import java.util.Set;
import java.util.TreeMap;
import java.util.function.Function;
import nuthatch.vm.syntax.Expression.Name;
import org.jspecify.annotations.Nullable;

/** The global constants, enums and root slots that the scripts of a project declare for each other. */
final class GlobalDeclarations {
    private record Site(Path file, Name name) {}

    private final Studies studies;
    private final Function<Summary, List<Name>> kind;
    private @Nullable Map<String, List<Site>> sites;

    GlobalDeclarations(Studies studies, Function<Summary, List<Name>> kind) {
        this.studies = studies;
        this.kind = kind;
    }

    Set<String> names() {
        return sites().keySet();
    }

    int count(String name) {
        return sites().getOrDefault(name, List.of()).size();
    }

    /** Of several declarations, the one in the file nearest to the script that asks. */
    Optional<Mention> find(String name, Study asker) {
        Path from = requireNonNullElse(asker.draft.file(), studies.project.workingFolder);
        return sites().getOrDefault(name, List.of()).stream()
                .max(Comparator.comparingInt(site -> sharedFolders(site.file(), from)))
                .map(site -> studies.of(site.file()))
                .flatMap(study -> kind.apply(study.draft.summary(study.script)).stream()
                        .filter(declared -> declared.text().equals(name))
                        .findFirst()
                        .flatMap(declared -> study.mentionAt(declared.span().start())));
    }

    private Map<String, List<Site>> sites() {
        if (sites == null) {
            sites = new TreeMap<>();
            for (Draft draft : studies.drafts()) {
                for (Name name : kind.apply(studies.summaryOf(draft))) {
                    sites.computeIfAbsent(name.text(), first -> new ArrayList<>())
                            .add(new Site(requireNonNull(draft.file()), name));
                }
            }
        }
        return sites;
    }

    private static int sharedFolders(Path one, Path other) {
        int shared = 0;
        while (shared < Math.min(one.getNameCount(), other.getNameCount())
                && one.getName(shared).equals(other.getName(shared))) {
            shared++;
        }
        return shared;
    }
}
