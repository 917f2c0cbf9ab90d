package nuthatch.ide.editing.indent;

import java.util.List;
import java.util.function.Function;
import java.util.function.UnaryOperator;
import java.util.stream.Collectors;
import nuthatch.ide.model.document.Document;
import nuthatch.ide.model.text.Selection;
import nuthatch.vm.analysis.text.IndentStyle;
import nuthatch.vm.analysis.text.Line;
import nuthatch.vm.analysis.text.LineRange;
import nuthatch.vm.analysis.text.Position;

/** Changes the indentation of whole lines as one undo step, and answers with how that moves a selection in them. */
record Reindenting(Document document, LineRange lines) {
    UnaryOperator<Selection> indent() {
        String unit = IndentStyle.of(document).unit();
        return reindent(each -> each.content().isEmpty() && lines.count() > 1 ? "" : unit + each.indentation());
    }

    UnaryOperator<Selection> outdent() {
        IndentStyle style = IndentStyle.of(document);
        return reindent(each -> style.shallower(each.indentation()));
    }

    private UnaryOperator<Selection> reindent(Function<Line, String> indentation) {
        List<Line> before = lines.stream().mapToObj(document::line).toList();
        String text = before.stream()
                .map(each -> indentation.apply(each)
                        + each.content().substring(each.indentation().length()))
                .collect(Collectors.joining("\n"));
        document.replace(new Position(lines.first(), 0), document.endOf(lines.last()), text);
        return selection -> new Selection(shifted(selection.anchor(), before), shifted(selection.caret(), before));
    }

    /** Moves a position along with the code beside it. */
    private Position shifted(Position position, List<Line> before) {
        if (position.column() == 0) {
            return position;
        }
        int growth = document.line(position.line()).content().length()
                - before.get(position.line() - lines.first()).content().length();
        return new Position(position.line(), Math.max(0, position.column() + growth));
    }
}
