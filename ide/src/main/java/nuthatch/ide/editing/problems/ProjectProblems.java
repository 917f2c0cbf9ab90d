package nuthatch.ide.editing.problems;

import static java.util.Objects.requireNonNull;

import java.nio.file.Path;
import java.time.Duration;
import java.util.HashMap;
import java.util.HashSet;
import java.util.List;
import java.util.Map;
import java.util.Set;
import java.util.function.Consumer;
import javafx.beans.property.ReadOnlyIntegerWrapper;
import javafx.beans.value.ObservableValue;
import nuthatch.ide.editing.language.LanguageSupport;
import nuthatch.ide.model.task.Tasks;
import nuthatch.ide.model.workspace.Workspace;
import nuthatch.vm.analysis.editor.ProjectCheck;

/**
 * Has all the saved scripts of the open folder checked in the background, a few at a time. It begins only once all has
 * been quiet for a while, and stops at the next key.
 */
final class ProjectProblems {
    /** Longer than the pause after which the edited script itself is checked, so that this comes first. */
    private static final Duration PAUSE = Duration.ofSeconds(1);

    /** A fault in checking one script must not keep the others from it, nor be reported without end. */
    private static final int MOST_FAILURES = 5;

    private record Findings(Map<Path, List<LocatedDiagnostic>> byFile, ProjectCheck.Batch batch) {
        static Findings of(ProjectCheck.Batch batch) {
            Map<Path, List<LocatedDiagnostic>> byFile = new HashMap<>();
            batch.gone().forEach(file -> byFile.put(file, List.of()));
            for (ProjectCheck.Result result : batch.results()) {
                byFile.put(
                        requireNonNull(result.snapshot().file()),
                        LocatedDiagnostic.of(result.diagnostics(), result.snapshot()));
            }
            return new Findings(byFile, batch);
        }
    }

    private final Workspace workspace;
    private final Tasks tasks;
    private final LanguageSupport language;
    private final Consumer<Set<Path>> onChange;
    private final Map<Path, List<LocatedDiagnostic>> byFile = new HashMap<>();
    private final ReadOnlyIntegerWrapper remaining = new ReadOnlyIntegerWrapper();

    /** The background thread reads it too. */
    private volatile boolean waiting;

    private long requests;
    private long folders;
    private int failures;
    private boolean checking;
    private boolean checkAgain;

    /** @param onChange hears of the files whose problems may be others now */
    ProjectProblems(Workspace workspace, Tasks tasks, LanguageSupport language, Consumer<Set<Path>> onChange) {
        this.workspace = workspace;
        this.tasks = tasks;
        this.language = language;
        this.onChange = onChange;
        workspace.watch(opened -> opened.onEdit(edit -> request()), closed -> request());
        workspace.folderProperty().subscribe((before, now) -> forget());
        language.onChange(this::request);
    }

    List<LocatedDiagnostic> in(Path file) {
        return byFile.getOrDefault(file, List.of());
    }

    /** How many scripts are waiting to be checked. */
    ObservableValue<Number> remaining() {
        return remaining.getReadOnlyProperty();
    }

    private void forget() {
        Set<Path> files = Set.copyOf(byFile.keySet());
        folders++;
        byFile.clear();
        remaining.set(0);
        onChange.accept(files);
    }

    private void request() {
        long request = ++requests;
        waiting = true;
        tasks.after(PAUSE, () -> {
            if (request == requests) {
                waiting = false;
                next();
            }
        });
    }

    private void next() {
        checkAgain = checking;
        if (checking || waiting || workspace.folderProperty().getValue() == null) {
            return;
        }
        long folder = folders;
        checking = true;
        Tasks.forget(language.checkProject(() -> waiting, Findings::of).whenComplete((findings, fault) -> {
            checking = false;
            if (findings != null && folder == folders) {
                take(findings);
            }
            failures = fault == null ? 0 : failures + 1;
            if (fault == null ? checkAgain || remaining.get() > 0 : failures < MOST_FAILURES) {
                next();
            }
        }));
    }

    private void take(Findings findings) {
        Set<Path> changed = new HashSet<>();
        findings.byFile().forEach((file, found) -> {
            if (!found.equals(in(file))) {
                changed.add(file);
                byFile.put(file, found);
            }
        });
        remaining.set(findings.batch().remaining());
        onChange.accept(changed);
        if (findings.batch().exportsEdited()) {
            language.recheck();
        }
    }
}
