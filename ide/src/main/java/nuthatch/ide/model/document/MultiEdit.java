package nuthatch.ide.model.document;

import java.util.ArrayList;
import java.util.BitSet;
import java.util.List;
import java.util.function.Function;
import java.util.function.UnaryOperator;
import javafx.util.Subscription;
import nuthatch.ide.model.text.Selection;
import nuthatch.vm.analysis.text.Edit;
import nuthatch.vm.analysis.text.LineRange;
import nuthatch.vm.analysis.text.Position;

/**
 * Does one thing at each of some selections, from the first in the text to the last, as the undo step of one key. Each
 * selection moves with the edits that are made at the others. The answers keep the order in which the selections were given.
 */
public final class MultiEdit {
    private final Document document;
    private final List<Selection> selections;

    /** The indexes of those that were in the midst of text that has been removed. */
    private final BitSet swallowed = new BitSet();

    public MultiEdit(Document document, List<Selection> selections) {
        this.document = document;
        this.selections = new ArrayList<>(selections);
    }

    /**
     * The action makes its edits, if any, and answers with the selection that follows them. A selection that those
     * swallow, as when a word with two carets in it is deleted, is passed over.
     */
    public List<Selection> atEach(UnaryOperator<Selection> action) {
        return run(() -> {
            for (int index : Selection.inTextOrder(selections)) {
                if (!swallowed.get(index)) {
                    selections.set(index, action.apply(selections.get(index)));
                }
            }
        });
    }

    /**
     * Acts once on each block of lines: those of a selection, and of all others that share or adjoin them. The action
     * makes its edits, and answers with how they move a selection in the block.
     */
    public List<Selection> onLines(
            Function<Selection, LineRange> linesOf, Function<LineRange, UnaryOperator<Selection>> action) {
        return run(() -> {
            for (List<Integer> block : blocks(linesOf)) {
                List<Selection> before = block.stream().map(selections::get).toList();
                UnaryOperator<Selection> move = action.apply(new LineRange(
                        linesOf.apply(before.get(0)).first(),
                        linesOf.apply(before.get(before.size() - 1)).last()));
                for (int each = 0; each < block.size(); each++) {
                    selections.set(block.get(each), move.apply(before.get(each)));
                }
            }
        });
    }

    private List<List<Integer>> blocks(Function<Selection, LineRange> linesOf) {
        var blocks = new ArrayList<List<Integer>>();
        int last = Integer.MIN_VALUE;
        for (int index : Selection.inTextOrder(selections)) {
            LineRange lines = linesOf.apply(selections.get(index));
            if (lines.first() > last + 1) {
                blocks.add(new ArrayList<>());
            }
            blocks.get(blocks.size() - 1).add(index);
            last = lines.last();
        }
        return blocks;
    }

    private void follow(Edit edit) {
        Position end = edit.removedEnd();
        for (int index = 0; index < selections.size(); index++) {
            Selection each = selections.get(index);
            if (edit.start().isBefore(each.start()) && each.end().isBefore(end)) {
                swallowed.set(index);
            }
            selections.set(index, each.movedBy(edit));
        }
    }

    private List<Selection> run(Runnable actions) {
        if (selections.size() == 1) {
            actions.run();
            return List.copyOf(selections);
        }
        Subscription following = document.onEdit(this::follow);
        try {
            return document.atSeveral(List.copyOf(selections), () -> {
                actions.run();
                return Selection.merged(selections);
            });
        } finally {
            following.unsubscribe();
        }
    }
}
