package nuthatch.vm.analysis.format;

import java.util.ArrayList;
import java.util.Collections;
import java.util.Comparator;
import java.util.List;
import nuthatch.vm.analysis.format.TokenRoles.Nested;
import nuthatch.vm.analysis.format.TokenRoles.Role;
import nuthatch.vm.syntax.TokenKind;

/** Finds what a script takes for one level, from just those lines that will be exactly one level deeper than another. */
final class IndentUnit {
    /** The first is Quirrel's usual one, and wins a tie. */
    private static final List<String> COMMON = List.of("  ", "    ", "\t");

    /** These are more often accidents, so most of a script must agree on one. */
    private static final List<String> RARE = List.of(" ".repeat(3), " ".repeat(8));

    private IndentUnit() {}

    static String of(SourceTokens tokens, TokenRoles roles, Anchors anchors) {
        var steps = new ArrayList<String>();
        for (int row = 1; row < tokens.rowCount(); row++) {
            int owner = owner(tokens, roles, tokens.first(row));
            if (owner >= 0 && !anchors.isInBranch(owner)) {
                String outer = tokens.indentation(anchors.of(owner));
                String inner = tokens.indentation(row);
                steps.add(inner.startsWith(outer) ? inner.substring(outer.length()) : "");
            }
        }
        return RARE.stream()
                .filter(unit -> 2 * Collections.frequency(steps, unit) > steps.size())
                .findFirst()
                .orElse(Collections.max(COMMON, Comparator.comparing(unit -> Collections.frequency(steps, unit))));
    }

    /** What a token is exactly one level inside of, or -1. */
    private static int owner(SourceTokens tokens, TokenRoles roles, int token) {
        Nested nested = roles.nesting(token);
        if (nested != null) {
            return nested.levels() == 1 ? nested.owner() : -1;
        }
        int opener = roles.has(token, Role.ITEM) ? tokens.before(token) : -1;
        boolean block = tokens.kind(opener) == TokenKind.LEFT_BRACE || tokens.kind(opener) == TokenKind.LEFT_BRACKET;
        return block && tokens.startsRow(opener + 1) ? opener : -1;
    }
}
