package nuthatch.debugger.dap;

import static java.util.concurrent.CompletableFuture.completedFuture;

import java.util.List;
import java.util.Map;
import java.util.concurrent.CompletableFuture;
import java.util.concurrent.ConcurrentHashMap;
import java.util.concurrent.atomic.AtomicInteger;
import nuthatch.debugger.session.Capability;
import nuthatch.debugger.session.DebugVariable;
import nuthatch.debugger.session.FrameSlots;
import nuthatch.debugger.session.ListPage;
import nuthatch.debugger.session.RequestRefused;

/** The containers that a client knows at this stop. The protocol names a variable by its container and its label. */
final class VariableReferences {
    /** How many children a client gets at once if it does not ask for a page. */
    static final int PAGE = 1000;

    record Child(String label, DebugVariable variable) {}

    @FunctionalInterface
    interface Pages {
        CompletableFuture<ListPage<Child>> get(int start, int count);
    }

    static final class Container {
        /** The frame in which to evaluate a new value for one of its children. */
        final int frameId;

        final Pages pages;
        final boolean indexed;
        private final Map<String, DebugVariable> served = new ConcurrentHashMap<>();

        private Container(int frameId, Pages pages, boolean indexed) {
            this.frameId = frameId;
            this.pages = pages;
            this.indexed = indexed;
        }

        CompletableFuture<ListPage<Child>> serve(int start, int count) {
            return pages.get(start, count).thenApply(page -> {
                page.items().forEach(child -> served.put(child.label, child.variable));
                return page;
            });
        }

        CompletableFuture<DebugVariable> child(String label) {
            CompletableFuture<?> listed = served.containsKey(label) ? completedFuture(label) : serve(0, PAGE);
            return listed.thenApply(ready -> {
                DebugVariable child = served.get(label);
                if (child == null) {
                    throw new RequestRefused("there is no variable `" + label + "` here");
                }
                return child;
            });
        }
    }

    private final CurrentSession session;
    private final Map<Integer, Container> containers = new ConcurrentHashMap<>();
    private final AtomicInteger last = new AtomicInteger();

    VariableReferences(CurrentSession session, EventForwarder events) {
        this.session = session;
        events.onContinue(containers::clear);
    }

    int add(int frameId, boolean indexed, Pages pages) {
        int reference = last.incrementAndGet();
        containers.put(reference, new Container(frameId, pages, indexed));
        return reference;
    }

    Container get(int reference) {
        Container container = containers.get(reference);
        if (container == null) {
            throw new RequestRefused("there are no variables " + reference + " at this stop");
        }
        return container;
    }

    Pages childrenOf(DebugVariable parent) {
        return (start, count) -> session.get()
                .children(parent.id(), start, count)
                .thenApply(page -> new ListPage<>(
                        page.items().stream()
                                .map(child -> new Child(child.name(), child))
                                .toList(),
                        page.total()));
    }

    Pages slotsOf(int frameId) {
        return (start, count) -> session.get()
                .with(Capability.STACK_SLOTS, part -> part.slots(frameId))
                .thenApply(frame -> {
                    List<FrameSlots.Slot> slots = frame.slots();
                    return ListPage.of(slots.size(), start, count, index -> {
                        FrameSlots.Slot slot = slots.get(index);
                        String label = slot.index() + " (" + slot.fromTop() + ") "
                                + slot.variable().name();
                        return new Child(label.strip(), slot.variable());
                    });
                });
    }
}
