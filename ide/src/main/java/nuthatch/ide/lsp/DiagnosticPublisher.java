package nuthatch.ide.lsp;

import java.time.Duration;
import java.util.ArrayDeque;
import java.util.Collection;
import java.util.Comparator;
import java.util.Deque;
import java.util.HashMap;
import java.util.List;
import java.util.Map;
import nuthatch.ide.model.task.Tasks;
import nuthatch.vm.analysis.editor.ScriptSnapshot;
import nuthatch.vm.analysis.editor.SourceRange;
import nuthatch.vm.analysis.service.LanguageService;
import nuthatch.vm.syntax.ByteStrings;
import nuthatch.vm.syntax.Diagnostic;
import org.eclipse.lsp4j.DiagnosticSeverity;
import org.eclipse.lsp4j.PublishDiagnosticsParams;
import org.eclipse.lsp4j.services.LanguageClient;
import org.jspecify.annotations.Nullable;

/** Checks the open scripts one at a time, whenever the typing pauses, and sends what it finds. */
final class DiagnosticPublisher {
    private static final Duration PAUSE = Duration.ofMillis(200);
    private static final int MOST_FOR_A_FILE = 1_000;

    /** A problem, as the analysis and as the client know it. */
    record Published(Diagnostic found, org.eclipse.lsp4j.Diagnostic sent) {}

    private final LanguageService service;
    private final LanguageClient client;
    private final Tasks tasks;
    private final Deque<ClientDocument> waiting = new ArrayDeque<>();
    private final Map<ClientDocument, List<Published>> published = new HashMap<>();
    private @Nullable ClientDocument underWay;
    private int pauses;

    DiagnosticPublisher(LanguageService service, LanguageClient client, Tasks tasks) {
        this.service = service;
        this.client = client;
        this.tasks = tasks;
    }

    void checkSoon(Collection<ClientDocument> documents) {
        waiting.removeAll(documents);
        waiting.addAll(documents);
        pauses++;
        tasks.after(PAUSE, () -> {
            pauses--;
            checkNext();
        });
    }

    /** It goes first, and what was found in its old text no longer counts. */
    void edited(ClientDocument document) {
        published.remove(document);
        waiting.remove(document);
        waiting.addFirst(document);
    }

    void withdraw(ClientDocument document) {
        waiting.remove(document);
        published.remove(document);
        underWay = document.equals(underWay) ? null : underWay;
        client.publishDiagnostics(new PublishDiagnosticsParams(document.uri(), List.of()));
    }

    List<Published> onLine(ClientDocument document, int line) {
        return published.getOrDefault(document, List.of()).stream()
                .filter(problem -> problem.sent().getRange().getStart().getLine() == line)
                .toList();
    }

    private void checkNext() {
        if (pauses > 0 || underWay != null || waiting.isEmpty()) {
            return;
        }
        ClientDocument document = waiting.remove();
        int version = document.version();
        underWay = document;
        Tasks.forget(service.diagnostics(document, DiagnosticPublisher::convert).whenComplete((problems, fault) -> {
            if (document.equals(underWay)) {
                underWay = null;
                if (fault == null && version == document.version()) {
                    publish(document, problems);
                }
                checkNext();
            }
        }));
    }

    private void publish(ClientDocument document, List<Published> problems) {
        published.put(document, problems);
        client.publishDiagnostics(new PublishDiagnosticsParams(
                document.uri(), problems.stream().map(Published::sent).toList(), document.version()));
    }

    /** Where there are too many, the gravest are kept. */
    private static List<Published> convert(List<Diagnostic> found, ScriptSnapshot snapshot) {
        return found.stream()
                .sorted(Comparator.comparing(Diagnostic::severity).reversed())
                .limit(MOST_FOR_A_FILE)
                .map(problem -> new Published(problem, convert(problem, snapshot.placeOf(problem))))
                .toList();
    }

    private static org.eclipse.lsp4j.Diagnostic convert(Diagnostic problem, SourceRange place) {
        DiagnosticSeverity severity = switch (problem.severity()) {
            case ERROR -> DiagnosticSeverity.Error;
            case WARNING -> DiagnosticSeverity.Warning;
            case HINT -> DiagnosticSeverity.Hint;
        };
        String message = problem.message() + (problem.help() == null ? "" : "\nhelp: " + problem.help());
        return new org.eclipse.lsp4j.Diagnostic(
                ClientPlaces.range(place.start(), place.end()),
                ByteStrings.toText(message),
                severity,
                "nuthatch",
                problem.code() == null ? null : problem.code().id());
    }
}
