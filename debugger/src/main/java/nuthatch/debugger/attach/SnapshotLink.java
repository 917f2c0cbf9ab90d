package nuthatch.debugger.attach;

import static java.util.stream.Collectors.toSet;

import com.google.gson.JsonObject;
import java.time.Instant;
import java.time.temporal.ChronoUnit;
import java.util.ArrayList;
import java.util.HashMap;
import java.util.List;
import java.util.Map;
import java.util.Set;
import java.util.function.Consumer;
import nuthatch.debugger.attach.Messages.Cell;
import nuthatch.debugger.attach.Messages.Child;
import nuthatch.debugger.attach.Messages.Frame;
import nuthatch.debugger.attach.Messages.Value;
import nuthatch.debugger.attach.Snapshot.Header;
import nuthatch.debugger.session.RequestRefused;
import org.jspecify.annotations.Nullable;

/** Answers from a snapshot as an agent would in the pause at its throw. One more frame or child stands for those left out. */
final class SnapshotLink implements AgentLink {
    private static final Value EMPTY_SCOPE = Value.of("", "");

    private final Snapshot snapshot;
    private final Header header;

    /** The values that have been sent, by their handles. */
    private final Map<Integer, Value> sent = new HashMap<>();

    private @Nullable SnapshotEvaluator evaluator;

    SnapshotLink(Snapshot snapshot) {
        this.snapshot = snapshot;
        header = snapshot.header();
    }

    @Override
    public boolean isLive() {
        return false;
    }

    @Override
    public void open(Consumer<JsonObject> onEvent, Consumer<String> onEnd) {
        Instant time = Instant.ofEpochMilli(header.time()).truncatedTo(ChronoUnit.SECONDS);
        onEvent.accept(
                Messages.event(new Messages.Note("A snapshot of " + header.name() + ", taken at " + time + ".")));
        Set<String> shown = header.frames().stream().map(Frame::source).collect(toSet());
        onEvent.accept(Messages.event(new Messages.Sources(
                header.sources().stream()
                        .filter(source -> shown.remove(source.name()))
                        .toList(),
                false)));
        boolean main = header.threads().stream()
                .anyMatch(thread ->
                        thread.thread() == header.thread() && thread.kind().equals("main"));
        Frame top = present(header.frames().get(0));
        onEvent.accept(Messages.event(new Messages.Stopped(
                "uncaught", header.thread(), main, top, null, present(header.thrown()), null, null)));
    }

    @Override
    public void tell(List<?> words) {
        // Breakpoints and the like mean nothing where nothing runs.
    }

    @Override
    public JsonObject ask(List<?> words) {
        return Messages.toJson(
                switch (words.get(0).toString()) {
                    case "threads" -> new Messages.Threads(header.threads());
                    case "frames" -> frames((Long) words.get(1), (Integer) words.get(2), (Integer) words.get(3));
                    case "children" -> children((Integer) words.get(1), (Integer) words.get(2), (Integer) words.get(3));
                    case "evaluate" -> evaluate((Integer) words.get(1), words.subList(3, words.size()));
                    default -> throw new RequestRefused("a snapshot cannot run");
                });
    }

    private static <T> List<T> page(List<T> all, int start, int count) {
        return all.subList(Math.min(start, all.size()), (int) Math.min((long) start + count, all.size()));
    }

    private static boolean isOnPage(int index, int start, int count) {
        return index >= start && index - start < count;
    }

    private Messages.Frames frames(long thread, int start, int count) {
        if (thread != header.thread()) {
            return new Messages.Frames(0, List.of());
        }
        int held = header.frames().size();
        List<Frame> frames = new ArrayList<>();
        page(header.frames(), start, count).forEach(frame -> frames.add(present(frame)));
        if (held < header.total() && isOnPage(held, start, count)) {
            String name = "(" + (header.total() - held) + " more left out of the snapshot)";
            frames.add(new Frame(name, null, 0, 0, 0, 0, EMPTY_SCOPE, EMPTY_SCOPE, EMPTY_SCOPE, EMPTY_SCOPE));
        }
        return new Messages.Frames(Math.min(header.total(), held + 1), frames);
    }

    /** The words are the expression's names and its body. */
    private Messages.Result evaluate(int locals, List<?> words) {
        Frame frame = header.frames().stream()
                .filter(each -> each.locals().handle() == locals)
                .findFirst()
                .orElseThrow(() -> new RequestRefused("this frame was left out of the snapshot"));
        List<String> names =
                new ArrayList<>(words.stream().map(Object::toString).toList());
        String body = names.remove(names.size() - 1);
        return new Messages.Result(present(evaluator().evaluate(new RemoteExpression(names, body), frame)), null);
    }

    private SnapshotEvaluator evaluator() {
        if (evaluator == null) {
            evaluator = new SnapshotEvaluator(snapshot);
        }
        return evaluator;
    }

    private int heldOf(Value parent) {
        return parent.handle() < 0 ? parent.size() : snapshot.childrenOf(parent).size();
    }

    private List<Child> held(Value parent, int start, int count) {
        return parent.handle() < 0
                ? evaluator().children(parent.handle(), start, count)
                : page(snapshot.childrenOf(parent), start, count);
    }

    private Messages.Children children(int handle, int start, int count) {
        Value parent = sent.getOrDefault(handle, EMPTY_SCOPE);
        int held = heldOf(parent);
        List<Child> children = new ArrayList<>();
        for (Child child : held(parent, start, count)) {
            Cell cell = child.cell();
            boolean isPlaced = cell != null
                    && (cell.thread() == 0 || cell.level() < header.frames().size());
            children.add(new Child(child.name(), child.key(), false, isPlaced ? cell : null, present(child.value())));
        }
        if (held < parent.size() && isOnPage(held, start, count)) {
            String text = (parent.size() - held) + (held == 0 ? "" : " more") + " left out of the snapshot";
            children.add(new Child("(left out)", null, false, null, Value.of("", text)));
        }
        return new Messages.Children(children);
    }

    private Frame present(Frame frame) {
        return new Frame(
                frame.name(),
                frame.source(),
                0,
                frame.line(),
                0,
                0,
                present(frame.locals()),
                present(frame.freeVariables()),
                present(frame.slots()),
                present(frame.globals()));
    }

    private Value present(Value value) {
        if (value.size() > 0) {
            sent.put(value.handle(), value);
        }
        return value.with(held(value, 0, ValueDescriber.PREVIEWED), value.size() - heldOf(value));
    }

    @Override
    public void close() {
        // The file was closed as soon as it had been read.
    }
}
