package nuthatch.ide.problems;

import java.util.Comparator;
import java.util.List;
import nuthatch.vm.analysis.editor.Draft;
import nuthatch.vm.analysis.editor.Place;
import nuthatch.vm.analysis.text.Position;
import nuthatch.vm.syntax.Diagnostic;

/** A diagnostic, at the editor's positions. */
record Finding(Diagnostic diagnostic, Position start, Position end) {
    /** Past the first few, errors are mostly echoes of one another. */
    private static final int MOST_FOR_A_FILE = 100;

    private static final String LONE_RETURN =
            "a carriage return (CR) by itself does not end a line; convert the file to LF or CRLF endings";

    /** In the order of the text. Where there are too many, the gravest are kept. */
    static List<Finding> of(List<Diagnostic> diagnostics, Draft draft) {
        return diagnostics.stream()
                .sorted(Comparator.comparing(Diagnostic::severity).reversed())
                .limit(MOST_FOR_A_FILE)
                .map(diagnostic -> of(diagnostic, draft.placeOf(diagnostic)))
                .sorted(Comparator.comparing(Finding::start))
                .toList();
    }

    private static Finding of(Diagnostic diagnostic, Place place) {
        boolean afterReturn = diagnostic.isError() && (place.before() + place.text()).matches("(?s).*\r(?![\r\n]).*");
        return new Finding(afterReturn ? diagnostic.withHelp(LONE_RETURN) : diagnostic, place.start(), place.end());
    }
}
