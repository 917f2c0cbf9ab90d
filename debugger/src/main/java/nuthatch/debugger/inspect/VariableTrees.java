package nuthatch.debugger.inspect;

import java.util.List;
import java.util.function.Function;
import nuthatch.debugger.session.CellInfo;
import nuthatch.debugger.session.DebugVariable;
import nuthatch.debugger.session.ListPage;
import nuthatch.debugger.session.RequestRefused;
import nuthatch.vm.heap.HeapObject;
import nuthatch.vm.runtime.Array;
import nuthatch.vm.runtime.Cell;
import nuthatch.vm.runtime.FrameView;
import org.jspecify.annotations.Nullable;

/**
 * Hands out trees of values. The result of a watch is read before the watch is undone. If the undoing changes anything,
 * as after {@code list.sort()}, the watch is evaluated again for each look inside its result.
 */
final class VariableTrees {
    /** The frame in which code is evaluated, by its id. */
    interface Frames {
        @Nullable
        FrameView scopeOf(int frameId);
    }

    private final SnippetEvaluator evaluator;
    private final Handles handles;
    private final Frames frames;
    private final Function<Cell, CellInfo> cells;

    VariableTrees(SnippetEvaluator evaluator, Handles handles, Frames frames, Function<Cell, CellInfo> cells) {
        this.evaluator = evaluator;
        this.handles = handles;
        this.frames = frames;
        this.cells = cells;
    }

    VariableItem item(int variableId) {
        return handles.get(variableId, VariableItem.class, "variable");
    }

    DebugVariable detached(ValueNode node) {
        return describe(VariableItem.root(node, new VariableItem.Detached()));
    }

    DebugVariable inFrame(ValueNode node, int frameId) {
        return describe(VariableItem.root(node, new VariableItem.InFrame(frameId)));
    }

    DebugVariable peek(String expression, int frameId) {
        Snippet snippet = Snippet.parse(expression);
        return describe(evaluator.peek(
                snippet,
                frames.scopeOf(frameId),
                value -> VariableItem.root(
                        new ValueNode.Fixed(expression, value),
                        new VariableItem.Evaluated(snippet, frameId, evaluator.willUndo()))));
    }

    ListPage<DebugVariable> children(int variableId, int start, int count) {
        VariableItem parent = item(variableId);
        ListPage<VariableItem> page = parent.origin() instanceof VariableItem.Evaluated watch && watch.undone()
                ? evaluator.peek(
                        watch.snippet(),
                        frames.scopeOf(watch.frameId()),
                        result -> page(parent, findIn(result, parent), start, count))
                : page(parent, parent.node(), start, count);
        return new ListPage<>(page.items().stream().map(this::describe).toList(), page.total());
    }

    private static ListPage<VariableItem> page(VariableItem parent, ValueNode node, int start, int count) {
        List<ValueNode> children = node.children();
        return ListPage.of(children.size(), start, count, index -> parent.child(children.get(index), index));
    }

    private static ValueNode findIn(Object result, VariableItem item) {
        if (item.parent() == null) {
            return new ValueNode.Fixed(item.node().name(), result);
        }
        List<ValueNode> siblings = findIn(result, item.parent()).children();
        if (item.index() >= siblings.size()) {
            throw new RequestRefused("the watch no longer gives that");
        }
        return siblings.get(item.index());
    }

    DebugVariable describe(VariableItem item) {
        Lvalue place = item.place();
        return new DebugVariable(
                handles.add(item),
                item.node().name(),
                item.text(),
                item.value() == null ? "" : ValueFormatter.type(item.value()),
                item.children(),
                item.plainValue() instanceof Array,
                place != null,
                item.observable(),
                item.plainValue() instanceof HeapObject object ? object.serialNumber() : 0,
                place instanceof Lvalue.Captured captured ? cells.apply(captured.cell()) : null);
    }
}
