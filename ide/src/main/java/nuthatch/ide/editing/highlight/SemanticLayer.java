package nuthatch.ide.editing.highlight;

import java.util.ArrayList;
import java.util.List;
import nuthatch.ide.editing.editor.Styling;
import nuthatch.vm.analysis.editor.DocumentSemantics;
import nuthatch.vm.analysis.text.Edit;
import nuthatch.vm.analysis.text.Position;

/** The styles of free variables and constants. Between analyses they move with the text, and an edited name has none. */
final class SemanticLayer implements Styling.Layer {
    private List<List<DocumentSemantics.SemanticToken>> lines = new ArrayList<>();

    void show(DocumentSemantics semantics) {
        lines = new ArrayList<>(semantics.marks());
    }

    @Override
    public List<Styling.Span> spans(int line) {
        return marksOn(line).stream()
                .map(mark -> new Styling.Span(mark.start(), mark.end(), styleClass(mark.meaning())))
                .toList();
    }

    private static String styleClass(DocumentSemantics.Meaning meaning) {
        return switch (meaning) {
            case CONSTANT -> "constant";
            case FREE_VARIABLE -> "free-variable";
            case NAME -> "name";
        };
    }

    void move(Edit edit) {
        Position start = edit.start();
        Position end = edit.removedEnd();
        if (start.line() >= lines.size()) {
            return;
        }
        var changed = new ArrayList<List<DocumentSemantics.SemanticToken>>();
        edit.inserted().lines().forEach(line -> changed.add(new ArrayList<>()));
        marksOn(start.line()).stream()
                .filter(mark -> mark.end() <= start.column())
                .forEach(changed.get(0)::add);
        int shift = edit.insertedEnd().column() - end.column();
        marksOn(end.line()).stream()
                .filter(mark -> mark.start() >= end.column())
                .map(mark ->
                        new DocumentSemantics.SemanticToken(mark.start() + shift, mark.end() + shift, mark.meaning()))
                .forEach(changed.get(changed.size() - 1)::add);
        lines.subList(start.line(), Math.min(lines.size(), end.line() + 1)).clear();
        lines.addAll(start.line(), changed);
    }

    private List<DocumentSemantics.SemanticToken> marksOn(int line) {
        return line < lines.size() ? lines.get(line) : List.of();
    }
}
