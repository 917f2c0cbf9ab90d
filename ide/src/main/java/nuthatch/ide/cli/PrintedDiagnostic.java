package nuthatch.ide.cli;

import com.google.gson.JsonObject;
import java.nio.file.Path;
import java.util.ArrayList;
import java.util.List;
import java.util.Locale;
import nuthatch.debugger.lab.paths.PathFinding;
import nuthatch.vm.syntax.ByteStrings;
import nuthatch.vm.syntax.Diagnostic;
import nuthatch.vm.syntax.Source;
import nuthatch.vm.syntax.Span;
import org.jspecify.annotations.Nullable;

/**
 * A problem as {@code check} prints it.
 *
 * @param column in characters, from 1
 * @param id that of a warning or hint; empty for an error
 */
record PrintedDiagnostic(
        Path file,
        int line,
        int column,
        Diagnostic.Severity severity,
        String id,
        String message,
        @Nullable String help) {
    /**
     * Converts a source's diagnostics. Each column is counted on from the one before, so a long line with many problems
     * is read only once.
     */
    static List<PrintedDiagnostic> of(Path file, Source source, List<Diagnostic> diagnostics) {
        List<PrintedDiagnostic> findings = new ArrayList<>();
        int counted = 0;
        int spareBytes = 0;
        for (Diagnostic diagnostic : diagnostics) {
            Span span = diagnostic.span();
            int start = Math.min(span.start(), source.code().length());
            int lineStart = Math.max(0, start - span.column());
            if (counted <= lineStart || counted > start) {
                counted = lineStart;
                spareBytes = 0;
            }
            String text = ByteStrings.toText(source.code().substring(counted, start));
            spareBytes += start - counted - text.codePointCount(0, text.length());
            counted = start;
            findings.add(new PrintedDiagnostic(
                    file,
                    span.line(),
                    span.column() - spareBytes + 1,
                    diagnostic.severity(),
                    diagnostic.code() == null ? "" : diagnostic.code().id(),
                    ByteStrings.toText(diagnostic.message()),
                    diagnostic.help()));
        }
        return findings;
    }

    static PrintedDiagnostic ofFile(Path file, String message) {
        return new PrintedDiagnostic(file, 1, 1, Diagnostic.Severity.ERROR, "", message, null);
    }

    static PrintedDiagnostic of(Path file, PathFinding finding) {
        return new PrintedDiagnostic(
                file,
                finding.place().line(),
                finding.place().column(),
                finding.isHint() ? Diagnostic.Severity.HINT : Diagnostic.Severity.WARNING,
                finding.id(),
                finding.message(),
                finding.help());
    }

    String toText(boolean withHelp) {
        String problem = file + ":" + line + ":" + column + ": " + severityName() + ": " + message
                + (id.isEmpty() ? "" : " [" + id + "]");
        return help == null || !withHelp ? problem : problem + System.lineSeparator() + "  help: " + help;
    }

    String toJson() {
        JsonObject json = new JsonObject();
        json.addProperty("file", file.toString());
        json.addProperty("line", line);
        json.addProperty("column", column);
        json.addProperty("severity", severityName());
        json.addProperty("id", id);
        json.addProperty("message", message);
        if (help != null) {
            json.addProperty("help", help);
        }
        return json.toString();
    }

    private String severityName() {
        return severity.name().toLowerCase(Locale.ROOT);
    }
}
