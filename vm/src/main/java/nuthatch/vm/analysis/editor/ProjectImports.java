package nuthatch.vm.analysis.editor;

import static java.util.Objects.requireNonNull;

import java.nio.file.Path;
import java.util.ArrayDeque;
import java.util.ArrayList;
import java.util.Deque;
import java.util.HashMap;
import java.util.HashSet;
import java.util.List;
import java.util.Map;
import java.util.Objects;
import java.util.Optional;
import java.util.Set;
import java.util.TreeMap;
import java.util.concurrent.ConcurrentHashMap;
import java.util.stream.Stream;
import nuthatch.vm.analysis.setup.Stubs;

/** How the scripts of a project import their modules, as one of them sees it. */
final class ProjectImports {
    /** How often the project names one module in each way, takes each of its exports, and gives it each name. */
    record Counts(Map<String, Integer> spellings, Map<String, Integer> exports, Map<String, Integer> aliases) {
        static final Counts NONE = new Counts(Map.of(), Map.of(), Map.of());

        private static Counts empty() {
            return new Counts(new HashMap<>(), new HashMap<>(), new HashMap<>());
        }

        private void add(ImportStatement statement) {
            spellings.merge(statement.module(), 1, Integer::sum);
            statement.names().forEach((name, export) -> {
                if (export.equals(ImportStatement.WHOLE)) {
                    aliases.merge(name, 1, Integer::sum);
                } else if (!export.equals(ImportStatement.WILDCARD)) {
                    exports.merge(export, 1, Integer::sum);
                }
            });
        }
    }

    private final AnalysisSession session;
    private final ScriptSnapshot asker;
    private final ModulePaths paths;
    private final List<ImportStatement> statements = new ArrayList<>();
    private final Map<Path, Counts> ofFiles = new HashMap<>();
    private final Map<String, Counts> ofNatives = new TreeMap<>();
    private final Map<Path, List<Path>> importers = new HashMap<>();

    ProjectImports(AnalysisSession session, ScriptSnapshot asker) {
        this.session = session;
        this.asker = asker;
        paths = new ModulePaths(session, asker);
        for (ScriptSnapshot script : session.snapshots()) {
            if (!Objects.equals(script.file(), asker.file())) {
                script.summary().imports().forEach(statement -> add(statement, script));
            }
        }
    }

    private void add(ImportStatement statement, ScriptSnapshot script) {
        statements.add(statement);
        Path file = session.indexedFileOf(statement.module(), script);
        if (file != null) {
            ofFiles.computeIfAbsent(file, first -> Counts.empty()).add(statement);
            importers.computeIfAbsent(file, first -> new ArrayList<>()).add(requireNonNull(script.file()));
        } else if (Stubs.canStandIn(statement.module())
                && session.configOf(script).equals(session.configOf(asker))) {
            ofNatives
                    .computeIfAbsent(statement.module(), first -> Counts.empty())
                    .add(statement);
        }
    }

    /** Those of all other scripts. */
    List<ImportStatement> statements() {
        return statements;
    }

    Counts of(Path file) {
        return ofFiles.getOrDefault(file, Counts.NONE);
    }

    /** The modules without a file: those that are built in, and those that only the game has. */
    Map<String, Counts> natives() {
        return ofNatives;
    }

    /** The most used of the names that lead to a file from the script, or else the best that there is. */
    Optional<String> nameFor(Path file) {
        return of(file).spellings().entrySet().stream()
                .filter(spelling -> file.equals(session.indexedFileOf(spelling.getKey(), asker)))
                .max(Map.Entry.<String, Integer>comparingByValue().thenComparing(Map.Entry.comparingByKey()))
                .map(Map.Entry::getKey)
                .or(() -> session.index
                        .names()
                        .best()
                        .computeIfAbsent(folder(), first -> new ConcurrentHashMap<>())
                        .computeIfAbsent(file, paths::nameFor));
    }

    /** The script's own file and all that load it, however indirectly. To import one of those would be a cycle. */
    Set<Path> dependents() {
        Set<Path> found = new HashSet<>();
        Deque<Path> waiting = new ArrayDeque<>(Stream.ofNullable(asker.file()).toList());
        while (!waiting.isEmpty()) {
            Path file = waiting.remove();
            if (found.add(file)) {
                waiting.addAll(importers.getOrDefault(file, List.of()));
            }
        }
        return found;
    }

    private Path folder() {
        Path file = asker.file();
        return file == null ? Path.of("") : file.resolveSibling("");
    }
}
