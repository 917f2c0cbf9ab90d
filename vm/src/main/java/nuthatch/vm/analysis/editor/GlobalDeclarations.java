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

    private final AnalysisSession session;
    private final Function<ScriptSummary, List<Name>> kind;
    private @Nullable Map<String, List<Site>> sites;

    GlobalDeclarations(AnalysisSession session, Function<ScriptSummary, List<Name>> kind) {
        this.session = session;
        this.kind = kind;
    }

    Set<String> names() {
        return sites().keySet();
    }

    int count(String name) {
        return sites().getOrDefault(name, List.of()).size();
    }

    /** Of several declarations, the one in the file nearest to the script that asks. */
    Optional<Occurrence> find(String name, ResolvedUnit asker) {
        Path from = requireNonNullElse(asker.snapshot.file(), session.project.workingFolder);
        return sites().getOrDefault(name, List.of()).stream()
                .max(Comparator.comparingInt(site -> sharedFolders(site.file(), from)))
                .map(site -> session.of(site.file()))
                .flatMap(unit -> kind.apply(unit.snapshot.summary(unit.script)).stream()
                        .filter(declared -> declared.text().equals(name))
                        .findFirst()
                        .flatMap(declared -> unit.occurrenceAt(declared.span().start())));
    }

    private Map<String, List<Site>> sites() {
        if (sites == null) {
            sites = new TreeMap<>();
            for (ScriptSnapshot snapshot : session.snapshots()) {
                for (Name name : kind.apply(session.summaryOf(snapshot))) {
                    sites.computeIfAbsent(name.text(), first -> new ArrayList<>())
                            .add(new Site(requireNonNull(snapshot.file()), name));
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
