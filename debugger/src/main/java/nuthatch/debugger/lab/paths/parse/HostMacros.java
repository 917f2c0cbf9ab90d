package nuthatch.debugger.lab.paths.parse;

import java.util.ArrayList;
import java.util.HashMap;
import java.util.HashSet;
import java.util.List;
import java.util.Map;
import java.util.Set;

/** The macros that a file has defined so far. */
final class HostMacros {
    private static final int DEEPEST = 64;
    private static final String REST = "__VA_ARGS__";

    private record Macro(boolean takesArguments, List<String> parameters, boolean variadic, List<HostToken> body) {}

    private final Map<String, Macro> macros = new HashMap<>();
    private final Set<String> expanding = new HashSet<>();
    private int depth;
    private long allowance;

    /** Once expansions have read and made {@code allowance} tokens, they stop, and what they give is of no use. */
    HostMacros(long allowance) {
        this.allowance = allowance;
    }

    /** Takes what follows {@code #define}. */
    void define(List<HostToken> line) {
        boolean takesArguments =
                line.size() > 1 && line.get(1).is("(") && !line.get(1).spaced();
        List<String> parameters = new ArrayList<>();
        boolean variadic = false;
        int next = 1;
        for (; takesArguments && next < line.size() && !line.get(next - 1).is(")"); next++) {
            HostToken token = line.get(next);
            if (token.isWord()) {
                parameters.add(token.text());
            } else if (token.is(".") && !variadic) {
                variadic = true;
                if (!line.get(next - 1).isWord()) {
                    parameters.add(REST);
                }
            }
        }
        macros.put(
                line.get(0).text(), new Macro(takesArguments, parameters, variadic, line.subList(next, line.size())));
    }

    void undefine(String name) {
        macros.remove(name);
    }

    boolean areExhausted() {
        return allowance <= 0;
    }

    boolean isDefined(String name) {
        return macros.containsKey(name);
    }

    List<HostToken> expand(List<HostToken> tokens) {
        List<HostToken> result = new ArrayList<>();
        int index = 0;
        while (index < tokens.size()) {
            HostToken name = tokens.get(index);
            Macro macro = allowance > 0 && depth < DEEPEST && !expanding.contains(name.text())
                    ? macros.get(name.text())
                    : null;
            List<List<HostToken>> arguments = new ArrayList<>();
            int last = macro == null
                    ? -1
                    : macro.takesArguments() ? readArguments(macro, tokens, index, arguments) : index;
            if (macro == null || last < 0) {
                result.add(name);
                index++;
                continue;
            }
            depth++;
            List<HostToken> replaced =
                    substitute(macro, arguments, name.start(), tokens.get(last).end());
            expanding.add(name.text());
            result.addAll(expand(replaced));
            expanding.remove(name.text());
            depth--;
            index = last + 1;
        }
        return result;
    }

    /** Returns the index of the closing parenthesis, or -1 if the name is not followed by a whole list. */
    private int readArguments(Macro macro, List<HostToken> tokens, int name, List<List<HostToken>> arguments) {
        if (name + 1 == tokens.size() || !tokens.get(name + 1).is("(")) {
            return -1;
        }
        int open = 0;
        int from = name + 2;
        for (int index = from; index < tokens.size(); index++, allowance--) {
            HostToken token = tokens.get(index);
            boolean inRest = macro.variadic()
                    && arguments.size() + 1 == macro.parameters().size();
            if (open == 0 && (token.is(")") || (token.is(",") && !inRest))) {
                arguments.add(tokens.subList(from, index));
                from = index + 1;
            }
            open += token.is("(") ? 1 : token.is(")") ? -1 : 0;
            if (open < 0) {
                return index;
            }
        }
        return -1;
    }

    private List<HostToken> substitute(Macro macro, List<List<HostToken>> arguments, int start, int end) {
        List<HostToken> result = new ArrayList<>();
        List<HostToken> body = macro.body();
        for (int index = 0; index < body.size() && allowance > 0; index++) {
            HostToken token = body.get(index);
            if (token.is("#")) {
                continue;
            }
            boolean pasted = isHash(body, index - 1) && isHash(body, index - 2);
            int parameter = macro.parameters().indexOf(token.text());
            List<HostToken> piece;
            if (isHash(body, index - 1) && !pasted) {
                piece = List.of(new HostToken(HostToken.STRING, start, end, true, false));
            } else if (parameter < 0) {
                piece = List.of(new HostToken(token.text(), start, end, token.spaced() || index == 0, false));
            } else {
                piece = parameter < arguments.size() ? arguments.get(parameter) : List.of();
                piece = pasted || isHash(body, index + 2) ? piece : expand(piece);
            }
            allowance -= piece.size() + 1;
            append(result, piece, pasted, parameter >= 0);
        }
        return result;
    }

    private void append(List<HostToken> result, List<HostToken> piece, boolean pasted, boolean isArgument) {
        HostToken before = pasted && !result.isEmpty() ? result.get(result.size() - 1) : null;
        if (piece.isEmpty()) {
            if (before != null && before.is(",")) {
                result.remove(result.size() - 1);
            }
            return;
        }
        HostToken first = piece.get(0);
        if (before != null && before.isWord()) {
            allowance -= before.text().length() + first.text().length();
            result.set(
                    result.size() - 1,
                    new HostToken(before.text() + first.text(), before.start(), before.end(), true, false));
        } else {
            result.add(new HostToken(first.text(), first.start(), first.end(), first.spaced() || isArgument, false));
        }
        result.addAll(piece.subList(1, piece.size()));
    }

    private static boolean isHash(List<HostToken> body, int index) {
        return index >= 0 && index < body.size() && body.get(index).is("#");
    }
}
