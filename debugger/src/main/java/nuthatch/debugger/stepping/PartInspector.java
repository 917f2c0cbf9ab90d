package nuthatch.debugger.stepping;

import java.util.ArrayList;
import java.util.List;
import java.util.Optional;
import nuthatch.debugger.inspect.DebuggedVm;
import nuthatch.debugger.inspect.FrameLookup;
import nuthatch.debugger.session.CodeRange;
import nuthatch.debugger.session.Columns;
import nuthatch.debugger.session.FrameParts;
import nuthatch.debugger.session.StepTarget;
import nuthatch.debugger.session.Stop;
import nuthatch.debugger.stepping.PartValues.Evaluated;
import nuthatch.vm.runtime.Closure;
import nuthatch.vm.runtime.FrameView;
import nuthatch.vm.syntax.Source;
import nuthatch.vm.syntax.Span;

/** Answers the questions about the parts of expressions, during one stop. */
public final class PartInspector {
    /** A longer part is named by its two ends. */
    private static final int LONGEST_NAME = 80;

    private final DebuggedVm debugged;
    private final PartCache cache;
    private final Stop stop;

    public PartInspector(DebuggedVm debugged, PartCache cache, Stop stop) {
        this.debugged = debugged;
        this.cache = cache;
        this.stop = stop;
    }

    public FrameParts parts(int frameId) {
        FrameView frame = debugged.inspector().view(frameId);
        if (!(frame.function() instanceof Closure closure)) {
            return FrameParts.NONE;
        }
        Parts parts = cache.of(closure.prototype());
        var reader = new PartValues(frame, parts);
        List<FrameParts.Value> values = new ArrayList<>();
        Optional<Evaluated> latest = reader.latest();
        Span finished = latest.map(Evaluated::span).orElse(null);
        // What a generator yields to its loop takes the place of the generator.
        reader.waiting().stream()
                .filter(waiting -> !waiting.span().equals(finished))
                .forEach(waiting -> values.add(describe(frame, waiting, false)));
        latest.ifPresent(evaluated -> values.add(describe(frame, evaluated, true)));
        Span current = isBetweenInstructions(frame)
                ? new Lookahead(frame, parts).nextPart()
                : parts.inProgressAt(frame.position());
        // The return of a lambda is not written, and has the span of its value.

        return new FrameParts(
                current == null || current.equals(finished) ? null : rangeOf(frame, current), List.copyOf(values));
    }

    public List<StepTarget> calls(int frameId) {
        FrameView frame = debugged.inspector().view(frameId);
        if (!(frame.function() instanceof Closure closure) || !isBetweenInstructions(frame)) {
            return List.of();
        }
        List<StepTarget> calls = new ArrayList<>();
        for (int position : new Lookahead(frame, cache.of(closure.prototype())).calls()) {
            CodeRange range =
                    rangeOf(frame, closure.prototype().code().info(position).span());
            calls.add(new StepTarget(position, nameOf(range), range));
        }
        return calls;
    }

    private boolean isBetweenInstructions(FrameView frame) {
        return stop.thrown() == null
                && !stop.inHost()
                && frame.equals(debugged.inspector().innermost(stop.threadId()));
    }

    private FrameParts.Value describe(FrameView frame, Evaluated part, boolean latest) {
        CodeRange range = rangeOf(frame, part.span());
        int slot = part.register() < frame.size() ? part.register() + 1 : 0;
        return new FrameParts.Value(range, debugged.inspector().describe(nameOf(range), part.value()), slot, latest);
    }

    private static CodeRange rangeOf(FrameView frame, Span span) {
        return new CodeRange(FrameLookup.functionOf(frame).header().source(), span.start(), span.end());
    }

    private String nameOf(CodeRange range) {
        Source part = new Source("", range.source().code().substring(range.start(), range.end()));
        String text = Columns.guessing(part, debugged.sources().otherCharset())
                .text(0, part.code().length())
                .replaceAll("\\s+", " ");
        return text.codePointCount(0, text.length()) <= LONGEST_NAME
                ? text
                : text.substring(0, text.offsetByCodePoints(0, LONGEST_NAME / 2))
                        + "…"
                        + text.substring(text.offsetByCodePoints(text.length(), -LONGEST_NAME / 2));
    }
}
