package nuthatch.debugger.attach;

import java.util.ArrayList;
import java.util.HashMap;
import java.util.List;
import java.util.Map;
import java.util.Optional;
import java.util.function.Supplier;
import java.util.regex.Matcher;
import java.util.regex.Pattern;
import nuthatch.debugger.inspect.VariableUses;
import nuthatch.debugger.inspect.VariableUses.FramePosition;
import nuthatch.debugger.session.DebugVariable;
import nuthatch.debugger.session.FrameScopes;
import nuthatch.debugger.session.LineValue;
import nuthatch.debugger.session.LoadedSource;
import nuthatch.debugger.session.RequestRefused;
import nuthatch.debugger.session.StackFrame;
import nuthatch.vm.syntax.Source;
import org.jspecify.annotations.Nullable;

/**
 * The values that an editor shows at the ends of lines and under the pointer. They are found among a frame's variables
 * and their members, since an evaluation could run a metamethod in the game.
 */
final class RemoteHints {
    private static final String TOP_LEVEL = "__main__";
    private static final Pattern UNKNOWN_NAME = Pattern.compile("Unknown variable \\[(\\w+)]");
    private static final int MOST_SEARCHED = 2000;

    /** A frame with its text. Its variables are its free ones and its locals, by name. */
    private record View(VariableUses uses, FramePosition position, Map<String, DebugVariable> variables) {}

    private record Parsed(Source source, VariableUses uses) {}

    private final RemoteInspector inspector;
    private @Nullable Parsed latest;

    RemoteHints(RemoteInspector inspector) {
        this.inspector = inspector;
    }

    List<LineValue> lineValues(int frameId) {
        List<LineValue> values = new ArrayList<>();
        view(frameId)
                .ifPresent(view -> view.uses.lastLines(view.position).forEach((name, line) -> {
                    DebugVariable variable = view.variables.get(name);
                    if (variable != null) {
                        values.add(new LineValue(line, variable));
                    }
                }));
        return values;
    }

    DebugVariable valueAt(int frameId, int line, int column) {
        return view(frameId)
                .flatMap(view ->
                        view.uses.expressionAt(view.position, line, column).flatMap(chain -> follow(view, chain)))
                .orElseThrow(() -> new RequestRefused("that has no value in this frame"));
    }

    /** Says why a name is unknown to an evaluation, if it is that of a variable which the function has not captured. */
    DebugVariable explainingUnknownNames(int frameId, Supplier<DebugVariable> evaluation) {
        try {
            return evaluation.get();
        } catch (RequestRefused refusal) {
            Matcher unknown = UNKNOWN_NAME.matcher(String.valueOf(refusal.getMessage()));
            if (unknown.find()
                    && view(frameId)
                            .filter(view -> view.uses.isDeclaredAround(view.position, unknown.group(1)))
                            .isPresent()) {
                throw new RequestRefused("'" + unknown.group(1)
                        + "' was not captured by this function; this target has it only in a frame that declares it");
            }
            throw refusal;
        }
    }

    private Optional<DebugVariable> follow(View view, String chain) {
        List<String> names = List.of(chain.split("\\??\\.", -1));
        Optional<DebugVariable> found = Optional.ofNullable(view.variables.get(names.get(0)));
        for (String field : names.subList(1, names.size())) {
            found = found.flatMap(parent -> membersOf(parent).stream()
                    .filter(member -> member.name().equals(field))
                    .findFirst());
        }
        return found;
    }

    /** Empty unless the frame's text is known to be the one that runs. */
    private Optional<View> view(int frameId) {
        StackFrame frame = inspector.frame(frameId);
        LoadedSource loaded = frame.source();
        if (loaded == null || loaded.source().code().isEmpty() || loaded.outdated()) {
            return Optional.empty();
        }
        if (latest == null || !latest.source.equals(loaded.source())) {
            latest = new Parsed(loaded.source(), new VariableUses(loaded.source()));
        }
        VariableUses uses = latest.uses;
        FrameScopes scopes = inspector.scopes(frameId);
        List<DebugVariable> locals = membersOf(scopes.locals());
        Map<String, DebugVariable> variables = new HashMap<>();
        membersOf(scopes.freeVariables()).forEach(each -> variables.put(each.name(), each));
        locals.forEach(each -> variables.put(each.name(), each));
        // An agent may list `(thrown)` or `(returned)` among the locals, and the text declares neither.
        List<String> declared = locals.stream()
                .map(DebugVariable::name)
                .filter(name -> !name.startsWith("("))
                .toList();
        var position = new FramePosition(frame.name(), frame.name().equals(TOP_LEVEL), frame.line(), declared);
        return Optional.of(new View(uses, position, variables));
    }

    private List<DebugVariable> membersOf(DebugVariable parent) {
        return inspector.children(parent.id(), 0, MOST_SEARCHED).items();
    }
}
