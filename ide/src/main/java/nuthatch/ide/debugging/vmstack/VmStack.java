package nuthatch.ide.debugging.vmstack;

import java.util.ArrayList;
import java.util.HashMap;
import java.util.List;
import java.util.Map;
import java.util.concurrent.CompletableFuture;
import javafx.beans.value.ObservableValue;
import javafx.collections.FXCollections;
import javafx.collections.ObservableList;
import nuthatch.debugger.session.Capability;
import nuthatch.debugger.session.FrameParts;
import nuthatch.debugger.session.FrameSlots;
import nuthatch.debugger.session.ListPage;
import nuthatch.debugger.session.Session;
import nuthatch.debugger.session.StackFrame;
import nuthatch.ide.debugging.session.DebugModel;
import nuthatch.ide.debugging.session.FrameFocus;
import org.jspecify.annotations.Nullable;

/** The rows of the VM stack, with its top first: a stretch of frames that has the selected one. */
public final class VmStack {
    private static final int PAGE = 16;

    sealed interface Row {}

    record Heading(int level, StackFrame frame, boolean selected, boolean host) implements Row {}

    /** The part is that of an expression whose value the slot holds, if any. */
    record Value(FrameSlots.Slot slot, FrameParts.@Nullable Value part) implements Row {}

    record More(int frames, boolean above) implements Row {}

    private final DebugModel debugger;
    private final ObservableList<Row> rows = FXCollections.observableArrayList();
    private int start;
    private int end;

    public VmStack(DebugModel debugger) {
        this.debugger = debugger;
        debugger.focus().subscribe(focus -> {
            if (focus == null) {
                rows.clear();
            } else {
                start = focus.level() < PAGE ? 0 : focus.level();
                end = focus.level() + PAGE;
                load();
            }
        });
    }

    ObservableList<Row> rows() {
        return rows;
    }

    /** Holds null if the target can show its stack. */
    ObservableValue<@Nullable String> whyUnavailable() {
        return debugger.whyMissing(Capability.STACK_SLOTS);
    }

    void choose(Row row) {
        FrameFocus focus = debugger.focus().getValue();
        if (row instanceof Heading heading && !heading.host() && focus != null) {
            debugger.select(focus.thread(), heading.level());
        } else if (row instanceof More more) {
            int growth = end - start;
            start = more.above() ? Math.max(0, start - growth) : start;
            end = more.above() ? end : end + growth;
            load();
        }
    }

    private void load() {
        int first = start;
        int count = end - start;
        debugger.look(
                (session, focus) -> session.with(
                                Capability.STACK_SLOTS, slots -> slots.stack(focus.thread(), first, count))
                        .thenCombine(
                                partsOf(session, focus.frame()), (page, parts) -> rowsOf(page, first, focus, parts)),
                rows::setAll);
    }

    private static CompletableFuture<FrameParts> partsOf(Session session, StackFrame frame) {
        return session.capability(Capability.EXPRESSION_STEPS)
                .filter(steps -> frame.function() != 0)
                .map(steps -> steps.parts(List.of(frame.id())).thenApply(parts -> parts.get(0)))
                .orElseGet(() -> CompletableFuture.completedFuture(FrameParts.NONE));
    }

    private static List<Row> rowsOf(ListPage<FrameSlots> page, int first, FrameFocus focus, FrameParts ofSelected) {
        Map<Integer, FrameParts.Value> parts = new HashMap<>();
        ofSelected.values().forEach(part -> parts.put(part.slot(), part));
        List<Row> rows = new ArrayList<>();
        if (first > 0) {
            rows.add(new More(first, true));
        }
        int level = first;
        for (FrameSlots frame : page.items()) {
            boolean host = level == page.total() - 1 && frame.frame().source() == null;
            rows.add(new Heading(level, frame.frame(), level == focus.level(), host));
            for (int index = frame.slots().size() - 1; index >= 0; index--) {
                FrameSlots.Slot slot = frame.slots().get(index);
                rows.add(new Value(slot, level == focus.level() ? parts.get(slot.index()) : null));
            }
            level++;
        }
        if (level < page.total()) {
            rows.add(new More(page.total() - level, false));
        }
        return rows;
    }
}
