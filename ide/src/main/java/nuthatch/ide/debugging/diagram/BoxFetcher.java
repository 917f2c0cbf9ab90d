package nuthatch.ide.debugging.diagram;

import static java.util.concurrent.CompletableFuture.completedFuture;

import java.util.ArrayList;
import java.util.HashSet;
import java.util.LinkedHashMap;
import java.util.List;
import java.util.Map;
import java.util.Set;
import java.util.concurrent.CompletableFuture;
import java.util.regex.Matcher;
import java.util.regex.Pattern;
import java.util.stream.Stream;
import nuthatch.debugger.session.CellInfo;
import nuthatch.debugger.session.DebugVariable;
import nuthatch.debugger.session.ListPage;
import nuthatch.debugger.session.Session;
import nuthatch.debugger.session.StackFrame;
import nuthatch.ide.debugging.diagram.Box.Kind;
import nuthatch.ide.debugging.diagram.Box.Role;
import nuthatch.ide.debugging.diagram.Box.Slot;
import nuthatch.ide.debugging.session.FrameFocus;
import nuthatch.ide.debugging.session.Futures;
import org.jspecify.annotations.Nullable;

/**
 * Fetches the boxes of one picture, outwards from the frames, and nothing that is not drawn. Closures, observables,
 * and small objects that a frame holds, open by themselves while there is room; the user opens and closes the rest.
 */
final class BoxFetcher {
    static final int SLOTS = 10;
    private static final int FRAMES = 5;
    private static final int ROOM = 12;
    private static final int SMALL = 6;

    private static final Set<String> NAMED_TYPES = Set.of("instance", "class", "generator", "thread");
    private static final Pattern STATE = Pattern.compile("\\w+ \\((\\w+)");

    private record Fetched(StackFrame frame, int depth, ListPage<DebugVariable> locals, ListPage<DebugVariable> free) {}

    private final Session session;
    private final Map<Key, Boolean> opened;
    private final Map<Key, Integer> lengths;

    // These need no lock, since the futures that use them run one after another.
    private final Map<Key, Box> boxes = new LinkedHashMap<>();
    private final Set<Key> reached = new HashSet<>();
    private List<DebugVariable> waiting = new ArrayList<>();

    /**
     * Whether the selected frame has an observable. If so, only observables open by themselves, to leave room for their
     * graph.
     */
    private boolean reactive;

    BoxFetcher(Session session, Map<Key, Boolean> opened, Map<Key, Integer> lengths) {
        this.session = session;
        this.opened = Map.copyOf(opened);
        this.lengths = Map.copyOf(lengths);
    }

    /** The frames come first, and the innermost of those first. */
    CompletableFuture<List<Box>> around(FrameFocus focus) {
        int first = Math.max(0, focus.level() - FRAMES / 2);
        return session.frames(focus.thread(), first, FRAMES)
                .thenCompose(page -> Futures.flatMap(
                                page.items(),
                                frame -> fetch(
                                        frame,
                                        page.total() - first - page.items().indexOf(frame)))
                        .thenAccept(frames -> addFrames(frames, page.total() - focus.level())))
                .thenCompose(framed -> fetchWaiting());
    }

    /** Fetches a frame's variables. If it has too many locals, only the newest are shown. */
    private CompletableFuture<List<Fetched>> fetch(StackFrame frame, int depth) {
        int length = lengthOf(new Key.OfFrame(depth, frame.name()));
        return session.scopes(frame.id())
                .thenCompose(scopes -> session.children(
                                scopes.locals().id(),
                                Math.max(0, scopes.locals().children() - length),
                                length)
                        .thenCombine(
                                session.children(scopes.freeVariables().id(), 0, length),
                                (locals, free) -> List.of(new Fetched(frame, depth, locals, free))));
    }

    private void addFrames(List<Fetched> frames, int selectedDepth) {
        reactive = frames.stream()
                .filter(frame -> frame.depth == selectedDepth)
                .flatMap(frame -> Stream.concat(frame.locals.items().stream(), frame.free.items().stream()))
                .anyMatch(DebugVariable::observable);
        frames.forEach(frame -> add(frame, frame.depth == selectedDepth));
    }

    /** Only the selected frame shows the free variables of its closure. */
    private void add(Fetched fetched, boolean selected) {
        List<Slot> slots = new ArrayList<>();
        fetched.locals.items().forEach(local -> slots.add(slotFor(local, Role.HOME, true)));
        if (selected) {
            fetched.free.items().forEach(free -> slots.add(slotFor(free, Role.FREE, true)));
        }
        StackFrame frame = fetched.frame;
        var key = new Key.OfFrame(fetched.depth, frame.name());
        boxes.put(
                key,
                new Box(
                        key,
                        selected ? Kind.SELECTED_FRAME : Kind.FRAME,
                        frame.name(),
                        frame.source() == null ? "native frame" : "frame",
                        frame.name(),
                        slots,
                        fetched.locals.total() + (selected ? fetched.free.total() : 0) - slots.size()));
    }

    private CompletableFuture<List<Box>> fetchWaiting() {
        List<DebugVariable> objects = waiting;
        waiting = new ArrayList<>();
        if (objects.isEmpty()) {
            return completedFuture(List.copyOf(boxes.values()));
        }
        return Futures.flatMap(
                        objects,
                        object -> session.children(object.id(), 0, lengthOf(keyOf(object)))
                                .thenApply(List::of))
                .thenCompose(pages -> {
                    for (int index = 0; index < objects.size(); index++) {
                        add(objects.get(index), pages.get(index));
                    }
                    return fetchWaiting();
                });
    }

    private void add(DebugVariable object, ListPage<DebugVariable> members) {
        boolean closure = isClosure(object);
        List<Slot> slots = members.items().stream()
                .map(member -> slotFor(member, Role.FREE, false))
                .toList();
        Key key = keyOf(object);
        boxes.put(
                key,
                new Box(
                        key,
                        closure ? Kind.CLOSURE : Kind.OBJECT,
                        titleOf(object),
                        remarkOn(object),
                        object.value(),
                        slots,
                        members.total() - slots.size()));
    }

    /** The name of its function or class, if it has one. A function without a name is known by its line. */
    private static String titleOf(DebugVariable object) {
        String text = object.value()
                .replaceFirst("^(function|generator|thread|class) ", "")
                .replaceFirst("^\\([^()]*:(\\d+)\\)", "line $1 ");
        if (isClosure(object)) {
            return text;
        }
        String name = text.replaceFirst(" *[({].*", "");
        return NAMED_TYPES.contains(object.plainType()) && !name.isEmpty() ? name : object.type();
    }

    /** Its kind if the title is a name, or the state of a {@code Future}. */
    private static String remarkOn(DebugVariable object) {
        if (isClosure(object)) {
            return "closure";
        } else if (NAMED_TYPES.contains(object.plainType())) {
            return titleOf(object).equals(object.type()) ? "" : object.plainType();
        }
        Matcher state = STATE.matcher(object.value());
        return state.lookingAt() ? state.group(1) : "";
    }

    private Slot slotFor(DebugVariable variable, Role ifCaptured, boolean inFrame) {
        CellInfo cell = variable.cell();
        if (cell == null) {
            return new Slot(Role.VALUE, variable, reach(variable, inFrame));
        }
        var key = new Key.OfCell(cell.identity());
        if (!boxes.containsKey(key)) {
            Slot value = new Slot(Role.VALUE, variable, reach(variable, inFrame));
            boxes.put(
                    key,
                    cell.state() instanceof CellInfo.Open open
                            ? new Box(
                                    key,
                                    Kind.OPEN_CELL,
                                    "",
                                    "slot " + open.index() + " of "
                                            + open.frame().name(),
                                    "",
                                    List.of(value),
                                    0)
                            : new Box(key, Kind.CLOSED_CELL, "", "", "", List.of(value), 0));
        }
        return new Slot(ifCaptured, variable, key);
    }

    private @Nullable Key reach(DebugVariable variable, boolean inFrame) {
        Key key = keyOf(variable);
        if (variable.identity() == 0 || variable.children() == 0) {
            return null;
        }
        // Following a closure's free variables to other closures would draw every function of a module.
        boolean invites = variable.observable()
                || (inFrame
                        ? !reactive && (isClosure(variable) || variable.children() <= SMALL)
                        : isClosure(variable) && variable.cell() == null);
        if (opened.getOrDefault(key, invites && reached.size() < ROOM) && reached.add(key)) {
            waiting.add(variable);
        }
        return reached.contains(key) ? key : null;
    }

    private int lengthOf(Key key) {
        return lengths.getOrDefault(key, SLOTS);
    }

    static Key keyOf(DebugVariable object) {
        return new Key.OfObject(object.identity());
    }

    private static boolean isClosure(DebugVariable variable) {
        return variable.plainType().equals("function");
    }
}
