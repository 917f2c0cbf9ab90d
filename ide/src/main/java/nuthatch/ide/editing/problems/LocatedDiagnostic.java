package nuthatch.ide.editing.problems;

import java.util.Comparator;
import java.util.HashMap;
import java.util.List;
import java.util.Map;
import nuthatch.vm.analysis.editor.ScriptSnapshot;
import nuthatch.vm.analysis.editor.SourceRange;
import nuthatch.vm.analysis.text.Position;
import nuthatch.vm.syntax.Diagnostic;

/** A diagnostic, at the editor's positions. */
public record LocatedDiagnostic(Diagnostic diagnostic, Position start, Position end) {
    /** Past the first few, errors are mostly echoes of one another. */
    public static final int MOST_FOR_A_FILE = 100;

    private static final String LONE_RETURN =
            "a carriage return (CR) by itself does not end a line; convert the file to LF or CRLF endings";

    /** In the order of the text. Each rule has its own limit, so that none crowds another out. */
    static List<LocatedDiagnostic> of(List<Diagnostic> diagnostics, ScriptSnapshot snapshot) {
        Map<ProblemRule, Integer> counts = new HashMap<>();
        return diagnostics.stream()
                .filter(diagnostic -> counts.merge(ProblemRule.of(diagnostic), 1, Integer::sum) <= MOST_FOR_A_FILE)
                .map(diagnostic -> of(diagnostic, snapshot.placeOf(diagnostic)))
                .sorted(Comparator.comparing(LocatedDiagnostic::start))
                .toList();
    }

    private static LocatedDiagnostic of(Diagnostic diagnostic, SourceRange place) {
        boolean afterReturn = diagnostic.isError() && (place.before() + place.text()).matches("(?s).*\r(?![\r\n]).*");
        return new LocatedDiagnostic(
                afterReturn ? diagnostic.withHelp(LONE_RETURN) : diagnostic, place.start(), place.end());
    }
}
