package nuthatch.vm.analysis.editor;

import static java.util.Objects.requireNonNull;

import java.nio.file.Path;
import java.util.ArrayList;
import java.util.Collection;
import java.util.HashMap;
import java.util.HashSet;
import java.util.Iterator;
import java.util.LinkedHashMap;
import java.util.LinkedHashSet;
import java.util.List;
import java.util.Map;
import java.util.Set;
import java.util.function.BooleanSupplier;
import java.util.function.Function;
import java.util.function.Predicate;
import java.util.stream.Stream;
import nuthatch.vm.analysis.exports.Shapes;
import nuthatch.vm.syntax.Diagnostic;
import nuthatch.vm.syntax.Expression.Name;

/**
 * Keeps track of which scripts in a project's folder need to be checked, and checks them a few at a time. After a change
 * it takes only the scripts that this can affect, the nearest first. One thread at a time may use it.
 */
public final class ProjectCheck {
    private static final int BATCH = 32;

    /** What was found in one version of a script. */
    public record Result(ScriptSnapshot snapshot, List<Diagnostic> diagnostics) {}

    /**
     * What has happened since the last batch.
     *
     * @param gone the scripts whose earlier results no longer count
     * @param remaining how many are still to be checked
     * @param exportsEdited whether an unsaved edit has changed what other scripts get from one
     */
    public record Batch(List<Result> results, Set<Path> gone, int remaining, boolean exportsEdited) {}

    private final Project project;
    private final Function<Shapes, List<Diagnostic>> checker;

    /** The versions that have been taken into account. An edit that changes nothing for other scripts is not among them. */
    private Map<Path, ScriptSnapshot> seen = Map.of();

    private SavedScripts index = SavedScripts.none();
    private Set<Path> due = new LinkedHashSet<>();
    private final List<Result> results = new ArrayList<>();
    private final Set<Path> gone = new HashSet<>();
    private boolean exportsEdited;

    public ProjectCheck(Project project, Function<Shapes, List<Diagnostic>> checker) {
        this.project = project;
        this.checker = checker;
    }

    /**
     * Checks some of the scripts that are due. If one makes it fail, the next call goes on after that.
     *
     * @param unsaved other scripts see these in place of their files. They are left to the editor to check
     * @param stop is asked before each script
     */
    public Batch next(Collection<ScriptSnapshot> unsaved, BooleanSupplier stop) {
        AnalysisSession session = project.session(unsaved);
        if (session.index.complete()) {
            plan(session);
        }
        ProjectAnalysis analysis = new ProjectAnalysis(session);
        Iterator<Path> files = due.iterator();
        while (files.hasNext() && results.size() < BATCH && !stop.getAsBoolean()) {
            Path file = files.next();
            files.remove();
            ScriptSnapshot script = seen.get(file);
            if (script != null && isSaved(script)) {
                // A stub is full of what is never used.
                results.add(new Result(
                        script,
                        analysis.diagnostics(script, checker).stream()
                                .filter(found -> found.isError() || !ScriptSnapshot.isStub(file))
                                .toList()));
            }
        }
        Batch batch = new Batch(List.copyOf(results), Set.copyOf(gone), due.size(), exportsEdited);
        results.clear();
        gone.clear();
        exportsEdited = false;
        return batch;
    }

    private boolean isSaved(ScriptSnapshot script) {
        return script.equals(index.snapshots().get(script.file()));
    }

    @SuppressWarnings(
            "ReferenceEquality") // The names are made anew when a file comes or goes, or a configuration changes.
    private void plan(AnalysisSession session) {
        boolean affectsAll = session.index.names() != index.names();
        Map<Path, ScriptSnapshot> earlier = index.snapshots();
        index = session.index;
        Map<Path, ScriptSnapshot> now = new LinkedHashMap<>();
        Set<Path> changed = new LinkedHashSet<>();
        for (ScriptSnapshot script : session.snapshots()) {
            Path file = requireNonNull(script.file());
            ScriptSnapshot before = seen.get(file);
            boolean counts =
                    !script.equals(before) && (before == null || isSaved(script) || offersOther(before, script));
            now.put(file, counts ? script : requireNonNull(before));
            if (counts) {
                changed.add(file);
                exportsEdited |= before != null && (!isSaved(script) || !before.equals(earlier.get(file)));
                affectsAll |= before != null && !globalsOf(before).equals(globalsOf(script));
            }
        }
        seen.keySet().stream().filter(file -> !now.containsKey(file)).forEach(gone::add);
        seen = now;
        if (affectsAll || !changed.isEmpty()) {
            Set<Path> next = affectedBy(changed, session);
            boolean reachesPrelude = preludes(session).anyMatch(next::contains);
            next.addAll(due);
            if (affectsAll || reachesPrelude) {
                next.addAll(now.keySet());
            }
            next.removeIf(file -> !project.isInFolder(file));
            due = next;
        }
    }

    /** Most keys change nothing for other scripts, and what is half typed says nothing yet. */
    private static boolean offersOther(ScriptSnapshot before, ScriptSnapshot edited) {
        ScriptSummary summary = edited.summary();
        return summary.mentions().areKnown()
                && !(summary.exports().equals(before.summary().exports())
                        && globalsOf(edited).equals(globalsOf(before)));
    }

    /** What a script gives to all others, whether or not they import it. */
    private static List<String> globalsOf(ScriptSnapshot script) {
        ScriptSummary summary = script.summary();
        Stream<String> declared = Stream.concat(summary.globals().stream(), summary.rootSlots().stream())
                .map(Name::text);
        Stream<String> added =
                script.code().lines().filter(line -> line.contains("getconsttable") || line.contains("getroottable"));
        return Stream.concat(declared, added).toList();
    }

    /** Some scripts, those that load them however indirectly, and those whose {@code *} they may add names to. */
    private Set<Path> affectedBy(Set<Path> changed, AnalysisSession session) {
        Map<Path, List<Path>> importers = new HashMap<>();
        Set<Path> held = new HashSet<>();
        seen.forEach((file, script) -> script.summary().modules().stream()
                .flatMap(module -> Stream.ofNullable(session.indexedFileOf(module, script)))
                .forEach(module -> importers
                        .computeIfAbsent(module, first -> new ArrayList<>())
                        .add(file)));
        changed.forEach(file ->
                modulesOf(file, ImportStatement::isOfWholeModule, session).forEach(held::add));
        List<Path> found = new ArrayList<>(changed);
        Set<Path> affected = new LinkedHashSet<>(changed);
        for (int next = 0; next < found.size(); next++) {
            importers.getOrDefault(found.get(next), List.of()).stream()
                    .filter(affected::add)
                    .forEach(found::add);
        }
        for (Path module : held) {
            importers.getOrDefault(module, List.of()).stream()
                    .filter(file -> modulesOf(file, statement -> statement.binds(ImportStatement.WILDCARD), session)
                            .anyMatch(module::equals))
                    .forEach(affected::add);
        }
        return affected;
    }

    private Stream<Path> modulesOf(Path file, Predicate<ImportStatement> how, AnalysisSession session) {
        ScriptSnapshot script = requireNonNull(seen.get(file));
        return script.summary().imports().stream()
                .filter(how)
                .flatMap(statement -> Stream.ofNullable(session.indexedFileOf(statement.module(), script)));
    }

    private static Stream<Path> preludes(AnalysisSession session) {
        return session.index.configs().stream()
                .flatMap(config -> config.preludeFiles().stream())
                .map(session::real);
    }
}
