package nuthatch.ide.editing.problems;

import java.nio.file.Path;
import java.util.ArrayList;
import java.util.Collection;
import java.util.Comparator;
import java.util.HashMap;
import java.util.HashSet;
import java.util.List;
import java.util.Locale;
import java.util.Map;
import java.util.Objects;
import java.util.Set;
import java.util.SortedMap;
import java.util.TreeMap;
import java.util.function.Supplier;
import java.util.stream.Collectors;
import java.util.stream.Stream;
import javafx.beans.property.ObjectProperty;
import javafx.beans.property.SimpleStringProperty;
import javafx.beans.property.StringProperty;
import javafx.beans.value.ObservableValue;
import nuthatch.ide.editing.language.LanguageSupport;
import nuthatch.ide.editing.problems.ProblemRow.Entry;
import nuthatch.ide.editing.problems.ProblemRow.Heading;
import nuthatch.ide.model.document.Location;
import nuthatch.ide.model.document.Origin;
import nuthatch.ide.model.task.Tasks;
import nuthatch.ide.model.workspace.Workspace;
import nuthatch.vm.analysis.text.Position;
import nuthatch.vm.syntax.Diagnostic;
import nuthatch.vm.syntax.Diagnostic.Severity;

/**
 * The problems of the open files and of the rest of the project, by rule. A change of one file costs no more than that
 * file's problems, and rows are made only when they are asked for.
 */
final class ProblemList {
    /** The gravest first. Of those alike, the rarer, since what a project does everywhere is seldom a bug. */
    private static final Comparator<Heading> ORDER = Comparator.comparing(Heading::hidden)
            .thenComparing(heading -> heading.rule().severity(), Comparator.reverseOrder())
            .thenComparing(heading -> !heading.rule().isGeneral())
            .thenComparingInt(Heading::problems)
            .thenComparing(heading -> heading.rule().id());

    final ObjectProperty<ProblemChoices> choices;

    /** Words that a problem's rule, text or file must all have. */
    final StringProperty filter = new SimpleStringProperty("");

    private final Workspace workspace;
    private final Problems problems;
    private final ProjectProblems project;
    private final List<Runnable> listeners = new ArrayList<>();

    /** The problems of the open files, as they were last listed. */
    private Map<Origin, List<Problem>> open = Map.of();

    private final Map<ProblemRule, Group> groups = new HashMap<>();

    /** The problems of one rule, in the order of their files. */
    private static final class Group {
        final Map<Origin, List<Entry>> byFile = new TreeMap<>(Comparator.comparing(origin -> origin.nameFrom(null)));
        int size;

        void put(Origin origin, List<Entry> entries) {
            List<Entry> before = entries.isEmpty() ? byFile.remove(origin) : byFile.put(origin, entries);
            size += entries.size() - (before == null ? 0 : before.size());
        }
    }

    ProblemList(
            Workspace workspace,
            Problems problems,
            Tasks tasks,
            LanguageSupport language,
            ObjectProperty<ProblemChoices> choices) {
        this.workspace = workspace;
        this.problems = problems;
        this.choices = choices;
        project = new ProjectProblems(workspace, tasks, language, this::takeFromProject);
        problems.onCheck(this::takeFromEditors);
        choices.subscribe(this::changed);
        filter.subscribe(this::changed);
    }

    void onChange(Runnable listener) {
        listeners.add(listener);
    }

    /** How many scripts are waiting to be checked. */
    ObservableValue<Number> remaining() {
        return project.remaining();
    }

    /** How many problems there are of each severity that has any. Hidden rules do not count; the filter has no say. */
    SortedMap<Severity, Integer> counts() {
        SortedMap<Severity, Integer> counts = new TreeMap<>();
        groups.forEach((rule, group) -> {
            int size = choices.get().openFilesOnly() ? sizeOf(inScope(group)) : group.size;
            if (size > 0 && !choices.get().hides(rule)) {
                counts.merge(rule.severity(), size, Integer::sum);
            }
        });
        return counts;
    }

    /** A heading for each rule, and its problems unless it is folded. What a filter finds is not folded. */
    List<ProblemRow> rows() {
        List<String> words = Stream.of(filter.get().toLowerCase(Locale.ROOT).split("\\s+", -1))
                .filter(word -> !word.isEmpty())
                .toList();
        Map<Heading, Collection<List<Entry>>> shown = new TreeMap<>(ORDER);
        groups.forEach((rule, group) -> {
            Collection<List<Entry>> files = matching(inScope(group), rule, words);
            int size = sizeOf(files);
            boolean hidden = choices.get().hides(rule);
            boolean unfolded = choices.get().opens(rule, words.isEmpty() ? size : 0);
            if (size > 0) {
                shown.put(new Heading(rule, size, files.size(), unfolded && !hidden, hidden), files);
            }
        });
        List<ProblemRow> rows = new ArrayList<>();
        shown.forEach((heading, files) -> {
            rows.add(heading);
            if (heading.open()) {
                files.forEach(rows::addAll);
            }
        });
        return rows;
    }

    private Collection<List<Entry>> inScope(Group group) {
        return choices.get().openFilesOnly()
                ? open.keySet().stream()
                        .sorted(Comparator.comparing(origin -> origin.nameFrom(null)))
                        .flatMap(origin -> Stream.ofNullable(group.byFile.get(origin)))
                        .toList()
                : group.byFile.values();
    }

    private static Collection<List<Entry>> matching(
            Collection<List<Entry>> files, ProblemRule rule, List<String> words) {
        String title = rule.title().toLowerCase(Locale.ROOT);
        List<String> wanted =
                words.stream().filter(word -> !title.contains(word)).toList();
        if (wanted.isEmpty()) {
            return files;
        }
        return files.stream()
                .map(entries -> entries.stream()
                        .filter(entry -> wanted.stream()
                                .allMatch((entry.text() + " " + entry.file()).toLowerCase(Locale.ROOT)::contains))
                        .toList())
                .filter(entries -> !entries.isEmpty())
                .toList();
    }

    private static int sizeOf(Collection<List<Entry>> files) {
        return files.stream().mapToInt(List::size).sum();
    }

    private void takeFromEditors() {
        Map<Origin, List<Problem>> before = open;
        open = problems.checked();
        Set<Origin> origins = new HashSet<>(before.keySet());
        origins.addAll(open.keySet());
        origins.removeIf(origin -> Objects.equals(before.get(origin), open.get(origin)));
        update(origins);
    }

    private void takeFromProject(Set<Path> files) {
        update(files.stream().<Origin>map(Origin.OnDisk::new).toList());
    }

    private void update(Collection<Origin> origins) {
        for (Origin origin : origins) {
            Map<ProblemRule, List<Entry>> byRule = entriesOf(origin).collect(Collectors.groupingBy(Entry::rule));
            byRule.keySet().forEach(rule -> groups.computeIfAbsent(rule, first -> new Group()));
            groups.forEach((rule, group) -> group.put(origin, byRule.getOrDefault(rule, List.of())));
        }
        if (!origins.isEmpty()) {
            changed();
        }
    }

    /** An editor knows better than the disk, once it has checked its text. */
    private Stream<Entry> entriesOf(Origin origin) {
        String name = origin.nameFrom(workspace.folderProperty().getValue());
        List<Problem> edited = open.get(origin);
        if (edited != null) {
            return edited.stream()
                    .map(problem -> entry(problem.diagnostic(), name, shownStart(problem), problem::location));
        }
        List<LocatedDiagnostic> saved = origin instanceof Origin.OnDisk file ? project.in(file.path()) : List.of();
        return saved.stream()
                .map(found ->
                        entry(found.diagnostic(), name, found.start(), () -> new Location(origin, found.start())));
    }

    /** As the status bar counts columns. */
    private static Position shownStart(Problem problem) {
        Position start = problem.start().position();
        return new Position(
                start.line(), problem.document().line(start.line()).content().codePointCount(0, start.column()));
    }

    private static Entry entry(Diagnostic diagnostic, String file, Position start, Supplier<Location> location) {
        return new Entry(ProblemRule.of(diagnostic), diagnostic, file, start, location);
    }

    private void changed() {
        listeners.forEach(Runnable::run);
    }
}
