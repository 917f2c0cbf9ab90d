package nuthatch.debugger.lab.syntax;

import java.util.ArrayDeque;
import java.util.ArrayList;
import java.util.Deque;
import java.util.HashMap;
import java.util.HashSet;
import java.util.List;
import java.util.Map;
import java.util.Set;
import nuthatch.vm.syntax.ByteStrings;
import org.jspecify.annotations.Nullable;

/** The macros that are defined, and their expansion. What comes of a macro's own text has the place of its use. */
final class MacroTable {
    private static final String FURTHER = "__VA_ARGS__";

    /** In characters, over all uses. */
    private static final int MOST_EXPANDED = 4 << 20;

    /** The parameters are null if it takes no parentheses. */
    private record Macro(@Nullable List<String> parameters, List<CppToken> body) {}

    /** A token, with the macros that it has come out of. It cannot call those again. */
    private record Item(CppToken token, Set<String> origins) {
        boolean is(String text) {
            return token.text().equals(text);
        }
    }

    private final Map<String, Macro> macros = new HashMap<>();
    private long expanded;

    boolean isDefined(String name) {
        return macros.containsKey(name);
    }

    void undefine(String name) {
        macros.remove(name);
    }

    /** The line is what follows {@code #define}, from the name on. */
    void define(String name, List<CppToken> line) {
        CppToken head = line.get(0);
        boolean takesArguments =
                line.size() > 1 && line.get(1).text().equals("(") && line.get(1).start() == head.end();
        List<String> parameters = null;
        int end = 1;
        if (takesArguments) {
            List<String> words = line.stream().map(CppToken::text).toList();
            end = words.indexOf(")") + 1;
            String list = end == 0 ? "(" : String.join(" ", words.subList(2, end - 1));
            parameters = list.isEmpty()
                    ? List.of()
                    : List.of(list.replace("...", FURTHER).split(" , ", -1));
            if (!parameters.stream().allMatch(parameter -> parameter.matches("[A-Za-z_]\\w*"))) {
                throw new SourceError(head.place(), "The parameters of a macro are names, with commas between them.");
            }
        }
        List<CppToken> body = List.copyOf(line.subList(end, line.size()));
        if (!body.isEmpty()
                && (body.get(0).text().equals("##")
                        || body.get(body.size() - 1).text().equals("##"))) {
            throw new SourceError(head.place(), "`##` needs something on both sides.");
        }
        macros.put(name, new Macro(parameters, body));
    }

    List<CppToken> expand(List<CppToken> tokens) {
        return expand(tokens.stream().map(token -> new Item(token, Set.of())).toList(), 0).stream()
                .map(Item::token)
                .toList();
    }

    private List<Item> expand(List<Item> items, int depth) {
        Deque<Item> input = new ArrayDeque<>(items);
        List<Item> output = new ArrayList<>();
        while (!input.isEmpty()) {
            Item item = input.remove();
            CppToken token = item.token();
            Macro macro = item.origins().contains(token.text()) ? null : macros.get(token.text());
            if (item.is("__LINE__")) {
                output.add(new Item(
                        token.as(
                                CppToken.Kind.NUMBER,
                                Integer.toString(token.place().line())),
                        Set.of()));
            } else if (macro == null
                    || (macro.parameters() != null
                            && (input.isEmpty() || !input.element().is("(")))) {
                output.add(item);
            } else if (Math.max(depth, item.origins().size()) >= CppTokenStream.DEEPEST_NESTING) {
                throw CppTokenStream.tooDeep(token.place());
            } else {
                List<Item> replacement = replace(item, macro.body(), arguments(token, macro, input), depth);
                for (int index = replacement.size() - 1; index >= 0; index--) {
                    input.push(replacement.get(index));
                }
            }
        }
        return output;
    }

    /** Takes the arguments of a use from the input, and gives them by the names of the parameters. */
    private Map<String, List<Item>> arguments(CppToken use, Macro macro, Deque<Item> input) {
        List<String> parameters = macro.parameters();
        if (parameters == null) {
            return Map.of();
        }
        boolean variadic =
                !parameters.isEmpty() && parameters.get(parameters.size() - 1).equals(FURTHER);
        List<List<Item>> arguments = new ArrayList<>(List.of(new ArrayList<>()));
        input.remove();
        int open = 1;
        for (Item item = input.poll(); item == null || open > 1 || !item.is(")"); item = input.poll()) {
            if (item == null) {
                throw new SourceError(use.place(), "The arguments of `" + use.text() + "` are never closed.");
            }
            spend(use, 1);
            open += item.is("(") ? 1 : item.is(")") ? -1 : 0;
            if (open == 1 && item.is(",") && !(variadic && arguments.size() == parameters.size())) {
                arguments.add(new ArrayList<>());
            } else {
                arguments.get(arguments.size() - 1).add(item);
            }
        }
        if (variadic && arguments.size() == parameters.size() - 1) {
            arguments.add(List.of());
        } else if (parameters.isEmpty() && arguments.equals(List.of(List.of()))) {
            arguments.clear();
        }
        if (arguments.size() != parameters.size()) {
            throw new SourceError(
                    use.place(),
                    "The macro is `" + use.text() + "("
                            + String.join(", ", parameters).replace(FURTHER, "...")
                            + ")`, and this use does not have as many arguments.");
        }
        Map<String, List<Item>> byName = new HashMap<>();
        for (int index = 0; index < parameters.size(); index++) {
            byName.put(parameters.get(index), arguments.get(index));
        }
        return byName;
    }

    private List<Item> replace(Item use, List<CppToken> body, Map<String, List<Item>> arguments, int depth) {
        Set<String> origins = new HashSet<>(use.origins());
        origins.add(use.token().text());
        spend(use.token(), origins.size());
        List<Item> result = new ArrayList<>();
        boolean canPaste = false;
        for (int index = 0; index < body.size(); index++) {
            boolean pastes = body.get(index).text().equals("##");
            CppToken token = body.get(pastes ? ++index : index).at(use.token().place());
            String next = index + 1 < body.size() ? body.get(index + 1).text() : "";
            List<Item> part = arguments.getOrDefault(token.text(), List.of(new Item(token, origins)));
            if (token.text().equals("#") && arguments.containsKey(next)) {
                part = List.of(new Item(token.as(CppToken.Kind.STRING, quoted(arguments.get(next))), origins));
                index++;
            } else if (arguments.containsKey(token.text()) && !pastes && !next.equals("##")) {
                part = expand(part, depth + 1);
            }
            part = part.stream()
                    .map(item -> cameOutOf(origins, item, use.token()))
                    .toList();
            if (pastes && canPaste) {
                paste(result, part, token.text().equals(FURTHER));
            } else {
                result.addAll(part);
                canPaste = !part.isEmpty();
            }
        }
        return result;
    }

    private Item cameOutOf(Set<String> origins, Item item, CppToken use) {
        spend(use, item.token().text().length());
        if (!macros.containsKey(item.token().text())) {
            return item;
        }
        Set<String> all = new HashSet<>(origins);
        all.addAll(item.origins());
        spend(use, all.size());
        return new Item(item.token(), all);
    }

    /** As compilers have it, {@code , ##__VA_ARGS__} drops the comma if there are no further arguments. */
    private static void paste(List<Item> result, List<Item> part, boolean isFurther) {
        Item left = result.get(result.size() - 1);
        if (isFurther && left.is(",")) {
            result.addAll(part);
            if (part.isEmpty()) {
                result.remove(result.size() - 1);
            }
        } else if (!part.isEmpty()) {
            String text = left.token().text() + part.get(0).token().text();
            CppToken joined = CppLexer.tokens(text).get(0);
            if (!joined.text().equals(text)) {
                throw new SourceError(
                        left.token().place(), "`##` makes `" + ByteStrings.toText(text) + "`, which is not one token.");
            }
            result.set(result.size() - 1, new Item(left.token().as(joined.kind(), text), left.origins()));
            result.addAll(part.subList(1, part.size()));
        }
    }

    private static String quoted(List<Item> argument) {
        String text = CppToken.spell(argument.stream().map(Item::token).toList());
        return '"' + text.replace("\\", "\\\\").replace("\"", "\\\"").replace("\n", "\\n") + '"';
    }

    private void spend(CppToken use, int characters) {
        expanded += characters;
        if (expanded > MOST_EXPANDED) {
            throw new SourceError(use.place(), "The macros expand to more than " + (MOST_EXPANDED >> 20) + " MB.");
        }
    }
}
