package nuthatch.ide.editing.complete;

import java.util.ArrayList;
import java.util.List;
import nuthatch.ide.model.document.Document;
import nuthatch.ide.model.document.MultiEdit;
import nuthatch.ide.model.text.Selection;
import nuthatch.vm.analysis.snippets.Expansion;
import nuthatch.vm.analysis.text.Edit;
import nuthatch.vm.analysis.text.Position;
import nuthatch.vm.analysis.text.Text;

/** Puts a suggestion into a document at each caret, as one step. */
final class Acceptance {
    private final Document document;
    private final Suggestion suggestion;
    private final String typed;
    private final List<List<Selection>> stops = new ArrayList<>();

    private Acceptance(Document document, Suggestion suggestion, String typed) {
        this.document = document;
        this.suggestion = suggestion;
        this.typed = typed;
    }

    /**
     * Answers with the selections to visit in turn: a snippet's placeholders, and then where the carets end.
     *
     * @param typed is replaced where it stands before a caret
     */
    static List<List<Selection>> of(
            Suggestion suggestion, String typed, Document document, List<Selection> selections) {
        var acceptance = new Acceptance(document, suggestion, typed);
        document.asOneStep(() -> {
            List<Selection> ends = new MultiEdit(document, acceptance.addImport(selections)).atEach(acceptance::putAt);
            if (acceptance.stops.isEmpty()) {
                acceptance.stops.add(ends);
            }
        });
        return acceptance.stops;
    }

    private List<Selection> addImport(List<Selection> selections) {
        if (!(suggestion.effect() instanceof Suggestion.AddsImport addition)) {
            return selections;
        }
        document.replace(addition.place(), addition.place(), addition.code());
        var edit = new Edit(addition.place(), Text.of(""), Text.of(addition.code()));
        return selections.stream().map(each -> each.movedBy(edit)).toList();
    }

    private Selection putAt(Selection selection) {
        Position caret = selection.caret();
        int column = caret.column() - typed.length();
        boolean follows =
                !typed.isEmpty() && document.line(caret.line()).content().startsWith(typed, column);
        Position start = follows ? new Position(caret.line(), column) : selection.start();
        if (!(suggestion.effect() instanceof Suggestion.Expands expands)) {
            return Selection.at(document.replace(start, selection.end(), suggestion.text()));
        }
        Expansion expansion = Expansion.of(expands.snippet(), document, start);
        for (int index = 0; index < expansion.stops().size(); index++) {
            if (index == stops.size()) {
                stops.add(new ArrayList<>());
            }
            // The last selection is the main one, and that should be the first in the text, which declares the name.
            for (Expansion.Placeholder each : expansion.stops().get(index)) {
                stops.get(index).add(0, new Selection(each.start(), each.end()));
            }
        }
        return Selection.at(document.replace(start, selection.end(), expansion.text()));
    }
}
