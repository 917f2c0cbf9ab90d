package nuthatch.debugger.inspect;

import java.util.List;
import java.util.function.Function;
import nuthatch.debugger.session.CellInfo;
import nuthatch.debugger.session.Page;
import nuthatch.debugger.session.Refusal;
import nuthatch.debugger.session.Variable;
import nuthatch.vm.heap.HeapObject;
import nuthatch.vm.runtime.Array;
import nuthatch.vm.runtime.Cell;
import nuthatch.vm.runtime.FrameView;
import org.jspecify.annotations.Nullable;

/**
 * Hands out trees of values. The result of a watch is read before the watch is undone. If the undoing changes anything,
 * as after {@code list.sort()}, the watch is evaluated again for each look inside its result.
 */
final class Variables {
    /** The frame in which code is evaluated, by its id. */
    interface Frames {
        @Nullable
        FrameView scopeOf(int frameId);
    }

    private final Evaluator evaluator;
    private final Handles handles;
    private final Frames frames;
    private final Function<Cell, CellInfo> cells;

    Variables(Evaluator evaluator, Handles handles, Frames frames, Function<Cell, CellInfo> cells) {
        this.evaluator = evaluator;
        this.handles = handles;
        this.frames = frames;
        this.cells = cells;
    }

    Item item(int variableId) {
        return handles.get(variableId, Item.class, "variable");
    }

    Variable detached(Node node) {
        return describe(Item.root(node, new Item.Detached()));
    }

    Variable inFrame(Node node, int frameId) {
        return describe(Item.root(node, new Item.InFrame(frameId)));
    }

    Variable peek(String expression, int frameId) {
        Snippet snippet = Snippet.parse(expression);
        return describe(evaluator.peek(
                snippet,
                frames.scopeOf(frameId),
                value -> Item.root(
                        new Node.Fixed(expression, value),
                        new Item.Evaluated(snippet, frameId, evaluator.willUndo()))));
    }

    Page<Variable> children(int variableId, int start, int count) {
        Item parent = item(variableId);
        Page<Item> page = parent.origin() instanceof Item.Evaluated watch && watch.undone()
                ? evaluator.peek(
                        watch.snippet(),
                        frames.scopeOf(watch.frameId()),
                        result -> page(parent, findIn(result, parent), start, count))
                : page(parent, parent.node(), start, count);
        return new Page<>(page.items().stream().map(this::describe).toList(), page.total());
    }

    private static Page<Item> page(Item parent, Node node, int start, int count) {
        List<Node> children = node.children();
        return Page.of(children.size(), start, count, index -> parent.child(children.get(index), index));
    }

    private static Node findIn(Object result, Item item) {
        if (item.parent() == null) {
            return new Node.Fixed(item.node().name(), result);
        }
        List<Node> siblings = findIn(result, item.parent()).children();
        if (item.index() >= siblings.size()) {
            throw new Refusal("the watch no longer gives that");
        }
        return siblings.get(item.index());
    }

    Variable describe(Item item) {
        Place place = item.place();
        return new Variable(
                handles.add(item),
                item.node().name(),
                item.text(),
                item.value() == null ? "" : Display.type(item.value()),
                item.children(),
                item.plainValue() instanceof Array,
                place != null,
                item.observable(),
                item.plainValue() instanceof HeapObject object ? object.serialNumber() : 0,
                place instanceof Place.Captured captured ? cells.apply(captured.cell()) : null);
    }
}
