package nuthatch.debugger.attach.dagor;

import java.util.ArrayList;
import java.util.Collections;
import java.util.HashMap;
import java.util.HashSet;
import java.util.List;
import java.util.Map;
import java.util.Set;
import java.util.function.BiFunction;
import java.util.regex.Pattern;
import java.util.stream.IntStream;
import nuthatch.debugger.attach.SourceMapper;
import nuthatch.debugger.attach.dagor.DagorClient.CallEntry;
import nuthatch.debugger.attach.dagor.LocalsDump.DumpedVariable;
import nuthatch.debugger.attach.dagor.ValueQuery.GameMember;
import nuthatch.debugger.attach.dagor.ValueQuery.GameValue;
import nuthatch.debugger.attach.dagor.ValueQuery.QueryResult;
import nuthatch.debugger.inspect.Snippet;
import nuthatch.debugger.session.DebugVariable;
import nuthatch.debugger.session.FrameScopes;
import nuthatch.debugger.session.ListPage;
import nuthatch.debugger.session.RequestRefused;
import nuthatch.debugger.session.Session;
import nuthatch.debugger.session.StackFrame;
import nuthatch.vm.syntax.ByteStrings;
import org.jspecify.annotations.Nullable;

/**
 * Fetches what a pause shows, and numbers it. The game evaluates in no frame of its own: a name means the first variable
 * of that name in its dump. So one that an inner frame hides is shown as the dump has it, and cannot be evaluated.
 */
final class DagorInspector {
    private static final int PREVIEW = 8;
    private static final int NAMES_AT_ONCE = 50;
    private static final int LONGEST_DUMPED_TEXT = 500;
    private static final String NO_VARIABLES = "Dagor's debugger can change the members of an object, but no variable";
    private static final Pattern THIS = Pattern.compile("\\bthis\\b");

    /** Gives a page of children, from a start and a count. */
    private interface ChildSource extends BiFunction<Integer, Integer, ListPage<DebugVariable>> {}

    private final DagorClient game;
    private final SourceMapper sources;
    private final List<StackFrame> frames = new ArrayList<>();
    private final Map<Integer, ChildSource> parents = new HashMap<>();
    private final Map<Integer, ValueQuery> editable = new HashMap<>();
    private @Nullable List<List<DumpedVariable>> dump;
    private int lastId;

    DagorInspector(DagorClient game, SourceMapper sources) {
        this.game = game;
        this.sources = sources;
    }

    /** Begins a pause, and gives the frame in which it has stopped. */
    StackFrame stopAt(List<CallEntry> stack) {
        frames.clear();
        parents.clear();
        editable.clear();
        dump = null;
        for (CallEntry call : stack.isEmpty() ? List.of(new CallEntry("(host)", "", -1)) : stack) {
            frames.add(new StackFrame(
                    ++lastId,
                    ByteStrings.toText(call.function()),
                    call.isNative() ? null : sources.sourceNamed(call.source()),
                    Math.max(0, call.line()),
                    0,
                    0));
        }
        return frame(Session.CURRENT_FRAME);
    }

    ListPage<StackFrame> frames(int start, int count) {
        return ListPage.of(frames.size(), start, count, frames::get);
    }

    private StackFrame frame(int id) {
        return frames.stream()
                .filter(frame -> id == Session.CURRENT_FRAME ? frame.source() != null : frame.id() == id)
                .findFirst()
                .or(() -> frames.stream()
                        .filter(first -> id == Session.CURRENT_FRAME)
                        .findFirst())
                .orElseThrow(() -> new RequestRefused("there is no such frame in this pause"));
    }

    private List<List<DumpedVariable>> dump() {
        if (dump == null) {
            dump = LocalsDump.parse(game.locals());
        }
        return dump;
    }

    /** How many script frames lie inside a frame. */
    private int levelOf(int frameId) {
        return (int) frames.subList(0, frames.indexOf(frame(frameId))).stream()
                .filter(inner -> inner.source() != null)
                .count();
    }

    private List<DumpedVariable> variablesOf(int frameId) {
        if (frame(frameId).source() == null) {
            return List.of();
        } else if (levelOf(frameId) >= dump().size()) {
            throw new RequestRefused("Dagor's debugger shows the variables of the ten innermost frames only");
        }
        return dump().get(levelOf(frameId));
    }

    private Set<String> hiddenFrom(int frameId) {
        Set<String> names = new HashSet<>();
        dump().stream().limit(levelOf(frameId)).flatMap(List::stream).forEach(inner -> names.add(inner.name()));
        return names;
    }

    FrameScopes scopes(int frameId) {
        int count = (int)
                variablesOf(frameId).stream().filter(DagorInspector::isDeclared).count();
        int locals = ++lastId;
        parents.put(locals, (start, most) -> {
            List<DebugVariable> all = locals(frameId);
            return ListPage.of(all.size(), start, most, all::get);
        });
        // The dump does not tell free variables from locals, and has no globals.
        return new FrameScopes(
                node(locals, "Locals", "", "", count), leaf("Free variables", "", ""), leaf("Globals", "", ""));
    }

    private static boolean isDeclared(DumpedVariable variable) {
        return variable.name().matches("\\w+");
    }

    private List<DebugVariable> locals(int frameId) {
        Set<String> taken = hiddenFrom(frameId);
        List<DumpedVariable> all =
                variablesOf(frameId).stream().filter(DagorInspector::isDeclared).toList();
        List<String> visible =
                all.stream().map(DumpedVariable::name).filter(taken::add).toList();
        Map<String, GameValue> values = new HashMap<>();
        for (int start = 0; start < visible.size(); start += NAMES_AT_ONCE) {
            List<String> names = visible.subList(start, Math.min(visible.size(), start + NAMES_AT_ONCE));
            List<GameMember> members =
                    members(new ValueQuery("return [" + String.join(",", names) + "]"), 0, names.size());
            IntStream.range(0, members.size())
                    .forEach(index ->
                            values.put(names.get(index), members.get(index).value()));
        }
        List<DebugVariable> shown = new ArrayList<>();
        for (DumpedVariable variable : all) {
            GameValue value = values.remove(variable.name());
            shown.add(
                    value == null
                            ? leaf(variable.name(), onOneLine(variable.text()), "")
                            : present(
                                    variable.name(),
                                    value.shown(),
                                    value,
                                    new ValueQuery("return " + variable.name())));
        }
        Collections.reverse(shown);
        return shown;
    }

    private static String onOneLine(String dumped) {
        String start =
                dumped.length() > LONGEST_DUMPED_TEXT ? dumped.substring(0, LONGEST_DUMPED_TEXT) + "..." : dumped;
        return dumped.equals("NULL") ? "null" : ByteStrings.toText(start).replace("\n", "\\n");
    }

    private List<GameMember> members(ValueQuery query, int start, int count) {
        List<GameMember> members = new ArrayList<>();
        while (members.size() < count) {
            List<GameMember> page = query.fetch(game, start + members.size(), count - members.size())
                    .members();
            if (page.isEmpty()) {
                break;
            }
            members.addAll(page);
        }
        return members;
    }

    ListPage<DebugVariable> children(int variableId, int start, int count) {
        ChildSource parent = parents.get(variableId);
        if (parent == null) {
            throw new RequestRefused("there is no such variable in this pause");
        } else if (start < 0 || count < 0) {
            throw new RequestRefused("a page cannot have a negative start or count");
        }
        return parent.apply(start, count);
    }

    private static DebugVariable node(int id, String name, String value, String type, int children) {
        return new DebugVariable(id, name, value, type, children, false, false, false, 0, null);
    }

    DebugVariable leaf(String name, String value, String type) {
        parents.put(++lastId, (start, count) -> new ListPage<>(List.of(), 0));
        return node(lastId, name, value, type, 0);
    }

    private DebugVariable present(String name, String shown, GameValue value, ValueQuery query) {
        int id = ++lastId;
        parents.put(id, (start, count) -> {
            List<DebugVariable> children = new ArrayList<>();
            for (GameMember member : members(query, start, Math.min(count, value.size() - start))) {
                children.add(present(
                        member.key().asKey(),
                        member.value().shown(),
                        member.value(),
                        query.member(start + children.size())));
            }
            return new ListPage<>(children, value.size());
        });
        // The game evaluates with copies of its variables, so only members can be changed.
        boolean isMember = !query.path().isEmpty();
        if (isMember) {
            editable.put(id, query);
        }
        return new DebugVariable(
                id, name, shown, value.type(), value.size(), value.type().equals("array"), isMember, false, 0, null);
    }

    /** For a watch or a breakpoint. Throws a {@link RequestRefused} if it is malformed, or assigns. */
    static Snippet looking(String code) {
        Snippet snippet = Snippet.parse(code);
        if (snippet.assigns()) {
            throw new RequestRefused("it would change the game, which only the prompt may do");
        }
        return snippet;
    }

    private String bodyIn(int frameId, Snippet snippet) {
        String body = snippet.asFunctionBody();
        Set<String> names = new HashSet<>(snippet.names());
        if (THIS.matcher(body).find()) {
            names.add("this");
        }
        Set<String> own = new HashSet<>();
        variablesOf(frameId).forEach(variable -> own.add(variable.name()));
        Set<String> hidden = hiddenFrom(frameId);
        for (String name : names) {
            if (own.contains(name) && hidden.contains(name)) {
                throw new RequestRefused("an inner frame's `" + name + "` hides this one from Dagor's debugger");
            } else if (!own.contains(name)
                    && dump().stream()
                            .flatMap(List::stream)
                            .anyMatch(other -> other.name().equals(name))) {
                throw new RequestRefused("`" + name + "` is a variable of another frame");
            }
        }
        names.retainAll(own);
        names.remove("this");
        if (!Collections.disjoint(names, snippet.assignedNames())) {
            throw new RequestRefused(NO_VARIABLES);
        }
        // The game's compiler takes its variables for constants, and would read their members before the code has run.
        String variables = String.join(",", names);
        return "return (function(" + variables + ") {\n" + body + "\n})(" + variables + ")";
    }

    DebugVariable peek(String expression, int frameId) {
        ValueQuery query = new ValueQuery(bodyIn(frameId, looking(expression)));
        QueryResult result = query.fetch(game, 0, PREVIEW);
        return present(expression, result.preview(), result.value(), query);
    }

    /** Opening a result would run the code again, so that of code which may call or assign cannot be opened. */
    DebugVariable evaluate(String code, int frameId) {
        Snippet snippet = Snippet.parse(code);
        if (!snippet.assigns() && !code.contains("(")) {
            return peek(code, frameId);
        }
        QueryResult result = new ValueQuery(bodyIn(frameId, snippet)).fetch(game, 0, PREVIEW);
        dump = null;
        return leaf(code, result.preview(), result.value().type());
    }

    DebugVariable assign(int variableId, String expression, int frameId) {
        ValueQuery query = editable.get(variableId);
        if (query == null) {
            throw new RequestRefused(NO_VARIABLES);
        }
        GameValue value =
                query.assign(game, bodyIn(frameId, Snippet.parse(expression))).value();
        dump = null;
        return present("", value.shown(), value, query);
    }

    boolean holds(String condition) {
        String function = ValueQuery.function(bodyIn(Session.CURRENT_FRAME, looking(condition)));
        return new ValueQuery("return !!(" + function + ")()")
                .fetch(game, 0, 0)
                .value()
                .text()
                .equals("true");
    }

    /** What a log point writes for an expression. */
    String inMessage(String expression) {
        try {
            QueryResult result =
                    new ValueQuery(bodyIn(Session.CURRENT_FRAME, looking(expression))).fetch(game, 0, PREVIEW);
            return result.members().isEmpty() ? result.value().inMessage() : result.preview();
        } catch (RequestRefused failure) {
            return "<" + failure.getMessage() + ">";
        }
    }
}
