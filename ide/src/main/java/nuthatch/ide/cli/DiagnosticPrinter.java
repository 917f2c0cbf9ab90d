package nuthatch.ide.cli;

import java.io.PrintWriter;
import java.util.EnumSet;
import java.util.HashSet;
import java.util.List;
import java.util.Set;
import nuthatch.vm.syntax.Diagnostic;

/** Prints the problems of one run of a command that checks files. */
final class DiagnosticPrinter {
    enum Format {
        TEXT,
        JSON
    }

    private final PrintWriter out;
    private final Format format;
    private final Set<String> explained = new HashSet<>();
    private final Set<Diagnostic.Severity> severities = EnumSet.noneOf(Diagnostic.Severity.class);

    DiagnosticPrinter(PrintWriter out, Format format) {
        this.out = out;
        this.format = format;
    }

    void print(List<PrintedDiagnostic> findings) {
        for (PrintedDiagnostic finding : findings) {
            // The help of a warning is the same each time, so a reader needs it once.
            boolean withHelp = finding.id().isEmpty() || explained.add(finding.id() + finding.help());
            out.println(format == Format.JSON ? finding.toJson() : finding.toText(withHelp));
            severities.add(finding.severity());
        }
        out.flush();
    }

    boolean hasPrinted(Diagnostic.Severity severity) {
        return severities.contains(severity);
    }
}
