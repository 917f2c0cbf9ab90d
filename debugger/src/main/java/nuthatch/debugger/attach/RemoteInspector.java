package nuthatch.debugger.attach;

import java.util.ArrayList;
import java.util.HashMap;
import java.util.List;
import java.util.Map;
import java.util.Objects;
import java.util.OptionalLong;
import java.util.function.BiFunction;
import java.util.stream.IntStream;
import nuthatch.debugger.attach.Messages.Child;
import nuthatch.debugger.attach.Messages.Frame;
import nuthatch.debugger.attach.Messages.Result;
import nuthatch.debugger.attach.Messages.Value;
import nuthatch.debugger.session.Bytecode;
import nuthatch.debugger.session.CellInfo;
import nuthatch.debugger.session.DebugVariable;
import nuthatch.debugger.session.FrameScopes;
import nuthatch.debugger.session.FrameSlots;
import nuthatch.debugger.session.LineTrail;
import nuthatch.debugger.session.ListPage;
import nuthatch.debugger.session.LoadedSource;
import nuthatch.debugger.session.RequestRefused;
import nuthatch.debugger.session.ScriptThread;
import nuthatch.debugger.session.Session;
import nuthatch.debugger.session.StackFrame;
import nuthatch.debugger.session.Stop;
import nuthatch.debugger.session.Watchable;
import nuthatch.vm.syntax.ByteStrings;
import nuthatch.vm.syntax.Source;
import org.jspecify.annotations.Nullable;

/** Fetches what a pause shows from the agent, and numbers it. The numbers of frames and variables last for one pause. */
final class RemoteInspector {
    /** The most that an agent gives at once. */
    private static final int PAGE = 1000;

    /** Past so many objects their numbers start afresh. */
    private static final int MOST_IDENTITIES = 1_000_000;

    /** A variable that has been shown: the child at an index of a handle, unless that is 0. */
    private record Variable(String name, Value value, int parent, int index) {}

    private final AgentLink link;
    private final SourceMapper sources;
    private final Map<Long, Integer> identities = new HashMap<>();
    private final RemoteValueFormatter formatter = new RemoteValueFormatter(this::identityOf);
    private final Map<Long, Integer> threadIds = new HashMap<>();
    private final Map<Integer, Long> threadAddresses = new HashMap<>();
    private final Map<Integer, Frame> frames = new HashMap<>();
    private final Map<Integer, Variable> variables = new HashMap<>();
    /** The sources that are no files here and that the agent has sent in this pause, by their handles. */
    private final Map<Integer, LoadedSource> texts = new HashMap<>();

    private int lastId;

    RemoteInspector(AgentLink link, SourceMapper sources) {
        this.link = link;
        this.sources = sources;
    }

    /** Begins a pause, at which these of the user's breakpoints were hit. */
    Stop stopAt(Messages.Stopped event, List<Integer> hit) {
        threadAddresses.put(Session.CURRENT_THREAD, event.thread());
        frames.put(Session.CURRENT_FRAME, event.frame());
        Stop.Reason reason = switch (event.reason()) {
            case "breakpoint" -> hit.isEmpty() ? Stop.Reason.STEP : Stop.Reason.BREAKPOINT;
            case "function" -> Stop.Reason.FUNCTION_BREAKPOINT;
            case "data" -> Stop.Reason.DATA_BREAKPOINT;
            case "uncaught" -> Stop.Reason.UNCAUGHT_THROW;
            case "caught" -> Stop.Reason.CAUGHT_THROW;
            case "pause" -> Stop.Reason.PAUSE;
            default -> Stop.Reason.STEP;
        };
        return new Stop(
                reason,
                idOfThread(event.thread(), event.main()),
                present(event.frame()),
                descriptionOf(event),
                hit,
                event.thrown() == null ? null : present("(thrown)", event.thrown()),
                false,
                null,
                OptionalLong.empty());
    }

    private String descriptionOf(Messages.Stopped event) {
        if (event.description() != null) {
            return ByteStrings.toText(event.description());
        } else if (event.thrown() != null) {
            return inMessage(event.thrown());
        }
        return event.failure() == null ? "" : "The condition has failed: " + inMessage(event.failure());
    }

    void release() {
        frames.clear();
        variables.clear();
        texts.clear();
        if (identities.size() > MOST_IDENTITIES) {
            identities.clear();
        }
    }

    private int identityOf(long address) {
        return address == 0 ? 0 : identities.computeIfAbsent(address, first -> identities.size() + 1);
    }

    private int idOfThread(long address, boolean main) {
        int id = threadIds.computeIfAbsent(
                address, first -> main ? ScriptThread.MAIN : ScriptThread.MAIN + 1 + threadIds.size());
        threadAddresses.put(id, address);
        return id;
    }

    long addressOfThread(int id) {
        if (!threadAddresses.containsKey(id)) {
            var unused = threads();
        }
        return known(threadAddresses, id, "thread");
    }

    private static <T> T known(Map<Integer, T> given, int id, String what) {
        T found = given.get(id);
        if (found == null) {
            throw new RequestRefused("there is no such " + what + " in this pause");
        }
        return found;
    }

    private <T> T ask(Class<T> reply, List<?> words) {
        return Messages.as(link.ask(words), reply);
    }

    List<ScriptThread> threads() {
        return ask(Messages.Threads.class, List.of("threads")).threads().stream()
                .map(this::present)
                .toList();
    }

    private ScriptThread present(Messages.ThreadInfo thread) {
        ScriptThread.Kind kind = switch (thread.kind()) {
            case "main" -> ScriptThread.Kind.MAIN;
            case "generator" -> ScriptThread.Kind.GENERATOR;
            case "async" -> ScriptThread.Kind.ASYNC_TASK;
            default -> ScriptThread.Kind.THREAD;
        };
        boolean main = kind == ScriptThread.Kind.MAIN;
        String name = main ? "main" : ByteStrings.toText(Objects.requireNonNullElse(thread.name(), ""));
        return new ScriptThread(idOfThread(thread.thread(), main), kind, name, thread.suspended());
    }

    ListPage<StackFrame> frames(int threadId, int start, int count) {
        return framesAt(addressOfThread(threadId), start, count);
    }

    private ListPage<StackFrame> framesAt(long thread, int start, int count) {
        int[] total = {0};
        List<Frame> fetched = inPages(start, count, (from, most) -> {
            Messages.Frames page = ask(Messages.Frames.class, List.of("frames", thread, from, most));
            total[0] = page.total();
            return page.frames();
        });
        return new ListPage<>(fetched.stream().map(this::present).toList(), total[0]);
    }

    private static <T> List<T> inPages(int start, int count, BiFunction<Integer, Integer, List<T>> fetch) {
        if (start < 0 || count < 0) {
            throw new RequestRefused("a page cannot have a negative start or count");
        }
        List<T> items = new ArrayList<>();
        List<T> page;
        do {
            page = fetch.apply(start + items.size(), Math.min(PAGE, count - items.size()));
            items.addAll(page);
        } while (page.size() == PAGE && items.size() < count);
        return items;
    }

    private StackFrame present(Frame frame) {
        frames.put(++lastId, frame);
        return describe(lastId, frame);
    }

    private StackFrame describe(int id, Frame frame) {
        String source = frame.source();
        String name = frame.name().isEmpty() ? "(unnamed)" : ByteStrings.toText(frame.name());
        return new StackFrame(
                id,
                name,
                source == null ? null : sourceOf(source, frame.text()),
                frame.line(),
                frame.function(),
                frame.position());
    }

    private LoadedSource sourceOf(String name, int text) {
        LoadedSource named = sources.sourceNamed(name);
        if (!named.remote() || !link.has(Messages.TEXT)) {
            return named;
        }
        return texts.computeIfAbsent(text, first -> {
            Source sent = new Source(
                    name, ask(Messages.Text.class, List.of("text", text)).text());
            return name.endsWith(".nut") ? LoadedSource.ofRemoteFile(sent) : LoadedSource.compiledFromString(sent);
        });
    }

    StackFrame frame(int frameId) {
        return describe(frameId, known(frames, frameId, "frame"));
    }

    FrameScopes scopes(int frameId) {
        Frame frame = known(frames, frameId, "frame");
        return new FrameScopes(
                scope("Locals", frame.locals()),
                scope("Free variables", frame.freeVariables()),
                scope("Globals", frame.globals()));
    }

    private DebugVariable scope(String name, Value value) {
        variables.put(++lastId, new Variable(name, value, 0, 0));
        return new DebugVariable(lastId, name, "", "", value.listed(), false, false, false, 0, null);
    }

    ListPage<DebugVariable> children(int variableId, int start, int count) {
        Value parent = known(variables, variableId, "variable").value;
        return new ListPage<>(childrenOf(parent, start, count), parent.listed());
    }

    private List<DebugVariable> childrenOf(Value parent, int start, int count) {
        List<Child> children = parent.size() == 0
                ? List.of()
                : inPages(
                        start,
                        count,
                        (from, most) -> ask(Messages.Children.class, List.of("children", parent.handle(), from, most))
                                .children());
        return IntStream.range(0, children.size())
                .mapToObj(index -> {
                    Child child = children.get(index);
                    Variable variable = new Variable(
                            formatter.nameOf(child),
                            child.value(),
                            child.editable() ? parent.handle() : 0,
                            start + index);
                    return present(variable, cellOf(child.cell()));
                })
                .toList();
    }

    private @Nullable CellInfo cellOf(Messages.@Nullable Cell cell) {
        if (cell == null) {
            return null;
        }
        int identity = identityOf(cell.address());
        List<StackFrame> owner = cell.thread() == 0
                ? List.of()
                : framesAt(cell.thread(), cell.level(), 1).items();
        if (owner.isEmpty()) {
            return cell.thread() == 0 ? new CellInfo(identity, new CellInfo.Closed()) : null;
        } else if (!threadIds.containsKey(cell.thread())) {
            var unused = threads();
        }
        return new CellInfo(
                identity, new CellInfo.Open(idOfThread(cell.thread(), false), owner.get(0), cell.slot() + 1));
    }

    private DebugVariable present(String name, Value value) {
        return present(new Variable(name, value, 0, 0), null);
    }

    private DebugVariable present(Variable variable, @Nullable CellInfo cell) {
        Value value = variable.value;
        variables.put(++lastId, variable);
        return new DebugVariable(
                lastId,
                variable.name,
                formatter.of(value),
                RemoteValueFormatter.type(value),
                value.listed(),
                value.type().equals("array"),
                variable.parent != 0,
                false,
                identityOf(value.address()),
                cell);
    }

    ListPage<FrameSlots> stack(int threadId, int start, int count) {
        ListPage<StackFrame> page = frames(threadId, start, count);
        return new ListPage<>(
                page.items().stream().map(frame -> slots(frame.id())).toList(), page.total());
    }

    FrameSlots slots(int frameId) {
        Frame frame = known(frames, frameId, "frame");
        List<DebugVariable> values = childrenOf(frame.slots(), 0, frame.slots().listed());
        return new FrameSlots(
                describe(frameId, frame),
                IntStream.range(0, values.size())
                        .mapToObj(index ->
                                new FrameSlots.Slot(index + 1, index - values.size(), values.get(index), false))
                        .toList());
    }

    Bytecode bytecode(int frameId) {
        Frame frame = known(frames, frameId, "frame");
        StackFrame shown = describe(frameId, frame);
        List<Bytecode.Operation> operations =
                ask(Messages.Listing.class, List.of("bytecode", frame.locals().handle())).operations().stream()
                        .map(each -> new Bytecode.Operation(each.name(), ByteStrings.toText(each.text()), each.line()))
                        .toList();
        return new Bytecode(shown.function(), shown.name(), Objects.requireNonNull(shown.source()), operations);
    }

    Watchable watchable(int variableId) {
        Variable variable = known(variables, variableId, "variable");
        if (variable.parent == 0) {
            throw new RequestRefused("it cannot be watched");
        }
        List<?> words = List.of("watch", variable.parent, variable.index, ByteStrings.fromText(variable.name));
        return new Watchable(ask(Messages.Watch.class, words).watchable(), variable.name);
    }

    DebugVariable peek(String code, int frameId) {
        String command = link.has(Messages.PARSER) ? "peek" : "evaluate";
        return present(code, run(command, RemoteExpression.looking(code, link), frameId, List.of()));
    }

    DebugVariable evaluate(String code, int frameId) {
        return present(code, run("evaluate", RemoteExpression.of(code, link), frameId, List.of()));
    }

    DebugVariable assign(int variableId, String code, int frameId) {
        RemoteExpression expression = RemoteExpression.of(code, link);
        Variable old = known(variables, variableId, "variable");
        if (old.parent == 0) {
            throw new RequestRefused("it cannot be changed");
        }
        Value value = run("assign", expression, frameId, List.of(old.parent, old.index));
        return present(new Variable(old.name, value, old.parent, old.index), null);
    }

    private Value run(String command, RemoteExpression expression, int frameId, List<Integer> more) {
        List<Object> words = new ArrayList<>(
                List.of(command, known(frames, frameId, "frame").locals().handle()));
        words.addAll(expression.words());
        words.addAll(more);
        Result result = ask(Result.class, words);
        if (result.value() == null) {
            throw new RequestRefused(inMessage(Objects.requireNonNull(result.thrown())));
        }
        return result.value();
    }

    private String inMessage(Value value) {
        return formatter.inMessage(value);
    }

    /** What a log point writes for an expression. */
    String inMessage(Result result) {
        return result.value() == null
                ? "<" + inMessage(Objects.requireNonNull(result.thrown())) + ">"
                : inMessage(result.value());
    }

    List<LineTrail.Visit> trail() {
        return ask(Messages.Trail.class, List.of("trail")).trail().stream()
                .map(visit -> new LineTrail.Visit(sourceOf(visit.source(), visit.text()), visit.line(), visit.depth()))
                .toList();
    }
}
