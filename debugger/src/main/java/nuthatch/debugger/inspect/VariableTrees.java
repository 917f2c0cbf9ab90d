package nuthatch.debugger.inspect;

import java.util.ArrayList;
import java.util.List;
import java.util.function.Function;
import nuthatch.debugger.session.CellInfo;
import nuthatch.debugger.session.DebugVariable;
import nuthatch.debugger.session.ListPage;
import nuthatch.debugger.session.Matches;
import nuthatch.debugger.session.RequestRefused;
import nuthatch.vm.heap.HeapObject;
import nuthatch.vm.runtime.Array;
import nuthatch.vm.runtime.Cell;
import nuthatch.vm.runtime.FrameView;
import nuthatch.vm.runtime.Values;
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

    /** How many rows a filter reads for one request. */
    private static final int ROWS_FILTERED = 20_000;

    private static final int MEMBERS_FILTERED = 100;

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
        ListPage<VariableItem> page = read(
                parent,
                children ->
                        ListPage.of(children.size(), start, count, index -> parent.child(children.get(index), index)));
        return new ListPage<>(page.items().stream().map(this::describe).toList(), page.total());
    }

    /** Besides its own row, those of a child's first members count, since its preview may leave them out. */
    Matches filter(int variableId, String text, int start, int most) {
        VariableItem parent = item(variableId);
        List<VariableItem> found = new ArrayList<>();
        int next = read(parent, children -> {
            int index = start;
            for (int rows = 0; index < children.size() && rows < ROWS_FILTERED && found.size() < most; index++) {
                ValueNode child = children.get(index);
                List<ValueNode> members = child.children();
                int searched = Math.min(members.size(), MEMBERS_FILTERED);
                if (has(child, parent.node(), text)
                        || members.subList(0, searched).stream().anyMatch(member -> has(member, child, text))) {
                    found.add(parent.child(child, index));
                }
                rows += 1 + searched;
            }
            return index < children.size() ? index : Math.max(index, parent.children());
        });
        return new Matches(found.stream().map(this::describe).toList(), next);
    }

    private static boolean has(ValueNode node, ValueNode parent, String text) {
        boolean isElement = parent instanceof ValueNode.Valued owner && Values.plain(owner.value()) instanceof Array;
        // What a value refers to, such as its class, is the same in many rows.
        return !(node instanceof ValueNode.Related)
                && node instanceof ValueNode.Valued valued
                && Matches.has(node.name(), ValueFormatter.of(valued.value()), isElement, text);
    }

    private <T> T read(VariableItem parent, Function<List<ValueNode>, T> reader) {
        return parent.origin() instanceof VariableItem.Evaluated watch && watch.undone()
                ? evaluator.peek(
                        watch.snippet(),
                        frames.scopeOf(watch.frameId()),
                        result -> reader.apply(findIn(result, parent).children()))
                : reader.apply(parent.node().children());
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
