package nuthatch.ide.debugging.measure;

import java.util.Map;
import java.util.Optional;
import nuthatch.debugger.session.LoadedSource;
import nuthatch.ide.debugging.session.LineMap;
import nuthatch.ide.model.document.Document;
import nuthatch.vm.analysis.text.Edit;
import nuthatch.vm.analysis.text.Text;

/** What a result says of the lines of one document. A mark follows its line, and hides while the line is changed. */
final class LineMarks<T> {
    private final Document document;
    private final Text measured;
    private final Map<Integer, T> byNumber;
    private LineMap lines;

    /** The marks are by the numbers of the measured lines, from 1. */
    LineMarks(Document document, LoadedSource file, Map<Integer, T> byNumber) {
        this.document = document;
        this.byNumber = byNumber;
        measured = Text.of(file.text(document.charset()));
        lines = LineMap.between(measured, document.text());
    }

    void follow(Edit edit) {
        if (edit.removedEnd().line() != edit.start().line()
                || edit.insertedEnd().line() != edit.start().line()) {
            lines = LineMap.between(measured, document.text());
        }
    }

    Optional<T> at(int line) {
        int then = lines.running(line).orElse(-1);
        boolean same = then >= 0
                && then < measured.lines().size()
                && measured.lines()
                        .get(then)
                        .content()
                        .strip()
                        .equals(document.line(line).content().strip());
        return same ? Optional.ofNullable(byNumber.get(then + 1)) : Optional.empty();
    }
}
