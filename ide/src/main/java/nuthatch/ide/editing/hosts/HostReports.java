package nuthatch.ide.editing.hosts;

import static java.util.concurrent.CompletableFuture.completedFuture;

import java.io.IOException;
import java.util.HashMap;
import java.util.List;
import java.util.Map;
import java.util.Optional;
import java.util.concurrent.CompletableFuture;
import javafx.beans.property.ObjectProperty;
import javafx.beans.property.SimpleObjectProperty;
import javafx.beans.value.ObservableValue;
import nuthatch.debugger.lab.paths.PathChecker;
import nuthatch.debugger.lab.paths.PathFinding;
import nuthatch.debugger.lab.paths.PathReport;
import nuthatch.ide.editing.language.LanguageSupport;
import nuthatch.ide.editing.language.Reconciler;
import nuthatch.ide.editing.problems.LocatedDiagnostic;
import nuthatch.ide.editing.problems.Problems;
import nuthatch.ide.model.document.Document;
import nuthatch.ide.model.task.Tasks;
import nuthatch.ide.model.workspace.Workspace;
import nuthatch.vm.analysis.text.Position;
import nuthatch.vm.syntax.ByteStrings;
import nuthatch.vm.syntax.Diagnostic;
import nuthatch.vm.syntax.Span;
import org.jspecify.annotations.Nullable;

/** The latest check of each open C++ file. Its findings go to the problems. */
final class HostReports {
    /** The outcome for one revision of a text. */
    private record Checked(long revision, @Nullable PathReport report, List<LocatedDiagnostic> problems) {}

    private final Map<Document, ObjectProperty<@Nullable Checked>> latest = new HashMap<>();
    private final Tasks tasks;

    HostReports(Workspace workspace, Tasks tasks, LanguageSupport language, Problems problems) {
        this.tasks = tasks;
        workspace.watch(opened -> {}, latest::remove);
        new Reconciler<Optional<Checked>>(workspace, tasks, language, this::check, (document, checked) -> {
            property(document).set(checked.orElse(null));
            checked.ifPresent(found -> problems.replace(document, found.problems()));
        });
    }

    /** It may be a few keystrokes behind the text. */
    ObservableValue<@Nullable PathReport> of(Document document) {
        return property(document).map(Checked::report);
    }

    private ObjectProperty<@Nullable Checked> property(Document document) {
        return latest.computeIfAbsent(document, any -> new SimpleObjectProperty<>());
    }

    private CompletableFuture<Optional<Checked>> check(Document document) {
        if (!document.origin().isHostCode()) {
            return completedFuture(Optional.empty());
        }
        Checked before = property(document).get();
        long revision = document.revision();
        if (before != null && before.revision() == revision) {
            return completedFuture(Optional.of(before));
        }
        var text = document.text();
        // A carriage return by itself ends no line in the editor.
        return tasks.inBackground(
                () -> Optional.of(check(revision, text.withLineFeeds().replace('\r', ' '))));
    }

    private static Checked check(long revision, String source) {
        try {
            PathReport report = PathChecker.check(source);
            return new Checked(
                    revision,
                    report,
                    report.findings().stream()
                            .limit(LocatedDiagnostic.MOST_FOR_A_FILE)
                            .map(finding -> problem(finding, source))
                            .toList());
        } catch (IOException refusal) {
            var start = new Position(0, 0);
            Diagnostic hint =
                    diagnostic(true, "The stack is not checked in this file: " + refusal.getMessage() + ".", null);
            return new Checked(revision, null, List.of(new LocatedDiagnostic(hint, start, start)));
        }
    }

    /** It is underlined to the end of its first line at most. */
    private static LocatedDiagnostic problem(PathFinding finding, String source) {
        int line = finding.place().line() - 1;
        int lineStart = source.lastIndexOf('\n', finding.start() - 1) + 1;
        int lineEnd = source.indexOf('\n', finding.start());
        int end = lineEnd < 0 ? finding.end() : Math.min(finding.end(), lineEnd);
        return new LocatedDiagnostic(
                diagnostic(finding.isHint(), finding.message(), finding.help()),
                new Position(line, finding.start() - lineStart),
                new Position(line, end - lineStart));
    }

    private static Diagnostic diagnostic(boolean isHint, String message, @Nullable String help) {
        return new Diagnostic(
                isHint ? Diagnostic.Severity.HINT : Diagnostic.Severity.WARNING,
                ByteStrings.fromText(message.replace("`", "")),
                new Span(0, 0, 1, 0, 1),
                help == null ? null : ByteStrings.fromText(help.replace("`", "")),
                null);
    }
}
