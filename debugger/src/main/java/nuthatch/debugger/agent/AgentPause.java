package nuthatch.debugger.agent;

import java.util.ArrayList;
import java.util.HashMap;
import java.util.List;
import java.util.Map;
import java.util.stream.Stream;
import nuthatch.debugger.attach.Messages;
import nuthatch.debugger.attach.ValueDescriber;
import nuthatch.debugger.inspect.BytecodeListing;
import nuthatch.debugger.inspect.FrameLookup;
import nuthatch.debugger.inspect.HeldFrame;
import nuthatch.debugger.inspect.Lvalue;
import nuthatch.debugger.inspect.PausedThreads;
import nuthatch.debugger.inspect.Snippet;
import nuthatch.debugger.inspect.SnippetEvaluator;
import nuthatch.debugger.inspect.ValueNode;
import nuthatch.debugger.session.Bytecode;
import nuthatch.debugger.session.ListPage;
import nuthatch.debugger.session.RequestRefused;
import nuthatch.debugger.session.ScriptThread;
import nuthatch.debugger.session.Stop.Reason;
import nuthatch.debugger.stopping.PendingStop;
import nuthatch.vm.heap.HeapObject;
import nuthatch.vm.runtime.Fiber;
import nuthatch.vm.runtime.FrameView;
import nuthatch.vm.runtime.Vm;
import nuthatch.vm.syntax.ByteStrings;
import org.jspecify.annotations.Nullable;

/** One pause: it describes the stop, and answers the questions about it. Its handles end with it. */
final class AgentPause {
    private static final int LONGEST_PAGE = 1000;

    private final Vm vm;
    private final SnippetEvaluator evaluator;
    private final PendingStop stop;
    private final @Nullable Object thrown;
    private final PausedThreads threads;
    private final ValueDescriber values = ValueDescriber.forPause();

    /** By the handles of their locals. */
    private final Map<Integer, HeldFrame> frames = new HashMap<>();

    AgentPause(Vm vm, SnippetEvaluator evaluator, PendingStop stop, @Nullable Object thrown) {
        this.vm = vm;
        this.evaluator = evaluator;
        this.stop = stop;
        this.thrown = thrown;
        threads = new PausedThreads(vm);
        threads.setFocus(stop.shown());
    }

    /** The event that begins it. */
    Messages.Stopped describe(Fiber fiber) {
        var unused = threads.idOf(fiber);
        return new Messages.Stopped(
                nameOf(stop.reason()),
                values.addressOf(fiber),
                fiber.equals(vm.mainFiber()),
                describe(stop.shown()),
                stop.hit(),
                thrown == null ? null : values.describe(thrown),
                null,
                stop.notes().isEmpty() ? null : ByteStrings.fromText(String.join("\n", stop.notes())));
    }

    private static String nameOf(Reason reason) {
        return switch (reason) {
            case BREAKPOINT -> "breakpoint";
            case FUNCTION_BREAKPOINT -> "function";
            case DATA_BREAKPOINT -> "data";
            case UNCAUGHT_THROW -> "uncaught";
            case CAUGHT_THROW -> "caught";
            case PAUSE -> "pause";
            default -> "step";
        };
    }

    private Messages.Frame describe(FrameView view) {
        List<ValueNode> outcome = new ArrayList<>();
        if (view.equals(stop.shown()) && thrown != null) {
            outcome.add(new ValueNode.Fixed("(thrown)", thrown));
        } else if (view.equals(stop.shown()) && stop.returned() != null) {
            outcome.add(new ValueNode.Fixed("(returned)", stop.returned()));
        }
        HeldFrame held = new HeldFrame(view);
        Messages.Frame frame = values.frame(held, vm.runningFiber().rootTable(), outcome);
        frames.put(frame.locals().handle(), held);
        return frame;
    }

    /** Answers a request that only looks, or that evaluates. */
    Record answer(String command, AgentRequest request) {
        return switch (command) {
            case "threads" ->
                new Messages.Threads(threads.list().stream().map(this::describe).toList());
            case "frames" -> frames(threads.get(threadId(request)), request.count(), pageLength(request));
            case "children" ->
                new Messages.Children(values.children(request.number(), request.count(), pageLength(request)));
            case "bytecode" -> listing(frame(request));
            case "text" -> new Messages.Text(values.text(request.number()));
            case "peek" -> peek(frame(request), Snippet.parse(request.expression()));
            case "evaluate" -> execute(frame(request), Snippet.parse(request.expression()), null);
            case "assign" -> execute(frame(request), Snippet.parse(request.expression()), place(request));
            default -> throw new RequestRefused("there is no such request");
        };
    }

    // Each of these reads its words from a request.

    private static int pageLength(AgentRequest request) {
        return Math.min(request.count(), LONGEST_PAGE);
    }

    private int threadId(AgentRequest request) {
        int address = request.number();
        return address == values.addressOf(vm.mainFiber()) ? ScriptThread.MAIN : address;
    }

    /** The innermost script frame of a thread, if it has any. */
    @Nullable
    FrameView innermost(AgentRequest request) {
        return threads.innermost(threadId(request));
    }

    private FrameView frame(AgentRequest request) {
        HeldFrame held = frames.get(request.number());
        if (held == null) {
            throw new RequestRefused("there is no such frame in this pause");
        }
        return held.view();
    }

    Lvalue place(AgentRequest request) {
        return values.placeOf(request.number(), request.count());
    }

    private Messages.ThreadInfo describe(ScriptThread thread) {
        String kind = switch (thread.kind()) {
            case MAIN -> "main";
            case THREAD -> "thread";
            case GENERATOR -> "generator";
            case ASYNC_TASK -> "async";
        };
        return new Messages.ThreadInfo(
                values.addressOf(threads.get(thread.id())),
                kind,
                ByteStrings.fromText(thread.name()),
                thread.suspended());
    }

    private Messages.Frames frames(HeapObject thread, int start, int count) {
        int natives = thread instanceof Fiber fiber ? ValueDescriber.nativesOnTop(fiber) : 0;
        int total = thread instanceof Fiber fiber ? fiber.depth() - natives : 1;
        return new Messages.Frames(
                total,
                ListPage.of(total, start, count, level -> describe(threads.frameAt(thread, natives + level)))
                        .items());
    }

    private static Messages.Listing listing(FrameView frame) {
        return new Messages.Listing(BytecodeListing.operationsOf(frame).stream()
                .map(each -> new Bytecode.Operation(each.name(), ByteStrings.fromText(each.text()), each.line()))
                .toList());
    }

    /** It begins with the line of the stop, even if calls have run since that began. */
    Messages.Trail trail(List<TrailRecorder.Line> recorded) {
        FrameView shown = stop.shown();
        int depth = ((FrameView.Active) FrameLookup.live(shown)).index();
        var now = new TrailRecorder.Line(FrameLookup.functionOf(shown), shown.line(), depth);
        return new Messages.Trail(Stream.concat(
                        Stream.of(now), recorded.stream().skip(recorded.indexOf(now) == 0 ? 1 : 0))
                .map(each -> new Messages.Visit(
                        each.function().header().source().name(),
                        values.handleOfText(each.function()),
                        each.line(),
                        each.depth()))
                .toList());
    }

    private Messages.Result peek(FrameView frame, Snippet snippet) {
        return new Messages.Result(evaluator.peek(snippet, frame, values::describe), null);
    }

    private Messages.Result execute(FrameView frame, Snippet snippet, @Nullable Lvalue target) {
        threads.forget();
        return new Messages.Result(values.describe(evaluator.execute(snippet, frame, target)), null);
    }
}
