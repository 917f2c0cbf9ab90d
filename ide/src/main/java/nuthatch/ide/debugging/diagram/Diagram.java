package nuthatch.ide.debugging.diagram;

import java.util.HashMap;
import java.util.List;
import java.util.Map;
import java.util.Set;
import java.util.stream.Collectors;
import javafx.beans.property.ObjectProperty;
import javafx.beans.property.SimpleObjectProperty;
import javafx.beans.value.ObservableValue;
import nuthatch.debugger.session.Stop;
import nuthatch.ide.debugging.session.DebugModel;
import nuthatch.ide.debugging.session.FrameFocus;
import org.jspecify.annotations.Nullable;

/**
 * The diagram of the selected frame, with its <em>story</em>: a sentence on what the last step did to captured
 * variables. It asks the session only while it is shown.
 */
public final class Diagram {
    private static final int MOST_SLOTS = 160;

    /** The story is empty if no variable has opened or closed. */
    record Picture(List<Box> boxes, Layout layout, String story) {
        static final Picture EMPTY = new Picture(List.of(), new Layout(List.of(), null), "");
    }

    private final DebugModel debugger;
    private final ObservableValue<Boolean> shown;
    private final Map<Key, Boolean> opened = new HashMap<>();
    private final Map<Key, Integer> lengths = new HashMap<>();
    private final ObjectProperty<Picture> picture = new SimpleObjectProperty<>(Picture.EMPTY);
    private @Nullable Stop drawn;
    private long loads;

    /** The last picture. It is kept while the script runs, to be compared with the next even after a slow step. */
    private Picture latest = Picture.EMPTY;

    public Diagram(DebugModel debugger, ObservableValue<Boolean> shown) {
        this.debugger = debugger;
        this.shown = shown;
        debugger.focus().subscribe(focus -> load());
        shown.subscribe((was, now) -> {
            latest = Picture.EMPTY;
            load();
        });
        debugger.state().subscribe(state -> {
            if (state == DebugModel.State.IDLE) {
                opened.clear();
                lengths.clear();
                latest = Picture.EMPTY;
            }
        });
    }

    ObservableValue<Picture> picture() {
        return picture;
    }

    void toggle(Box.Slot slot) {
        opened.put(BoxFetcher.keyOf(slot.variable()), slot.target() == null);
        load();
    }

    boolean canLengthen(Box box) {
        return box.slots().size() < MOST_SLOTS;
    }

    void lengthen(Box box) {
        lengths.put(box.key(), 2 * lengths.getOrDefault(box.key(), BoxFetcher.SLOTS));
        load();
    }

    /** Lays the picture out afresh, without regard to where its boxes were. */
    void rearrange() {
        latest = new Picture(latest.boxes(), Picture.EMPTY.layout(), latest.story());
        load();
    }

    private void load() {
        long asked = ++loads;
        FrameFocus focus = debugger.focus().getValue();
        if (focus == null || !shown.getValue()) {
            picture.set(Picture.EMPTY);
            return;
        }
        Picture before = latest;
        boolean isSameStop = focus.stop().equals(drawn);
        // A large picture takes a while to lay out, which must hold up neither the window nor the script.
        debugger.look(
                (session, now) -> new BoxFetcher(session, opened, lengths)
                        .around(now)
                        .thenApplyAsync(boxes -> new Picture(
                                boxes,
                                new Layout(boxes, before.layout()),
                                isSameStop ? before.story() : story(before.boxes(), boxes))),
                next -> {
                    if (asked == loads) {
                        drawn = focus.stop();
                        latest = next;
                        picture.set(next);
                    }
                });
    }

    private static String story(List<Box> before, List<Box> now) {
        Set<Key> wereOpen = before.stream()
                .filter(box -> box.kind() == Box.Kind.OPEN_CELL)
                .map(Box::key)
                .collect(Collectors.toSet());
        Set<String> wereTheirFramesOwn = before.stream()
                .filter(Box::isFrame)
                .flatMap(frame -> frame.slots().stream()
                        .filter(slot -> slot.role() == Box.Role.VALUE)
                        .map(slot -> frame.key() + slot.variable().name()))
                .collect(Collectors.toSet());
        List<String> closed = now.stream()
                .filter(box -> box.kind() == Box.Kind.CLOSED_CELL && wereOpen.contains(box.key()))
                .map(cell -> cell.slots().get(0).variable().name())
                .toList();
        List<String> captured = now.stream()
                .filter(Box::isFrame)
                .flatMap(frame -> frame.slots().stream()
                        .filter(slot -> slot.role() == Box.Role.HOME)
                        .map(slot -> slot.variable().name())
                        .filter(name -> wereTheirFramesOwn.contains(frame.key() + name)))
                .toList();
        if (!closed.isEmpty()) {
            return "Closed: " + String.join(", ", closed)
                    + ". A variable whose scope ends leaves the stack, and lives on in its closures.";
        }
        return captured.isEmpty()
                ? ""
                : "Captured: " + String.join(", ", captured)
                        + ". While its scope lasts a variable is open, and closures use its slot on the stack.";
    }
}
