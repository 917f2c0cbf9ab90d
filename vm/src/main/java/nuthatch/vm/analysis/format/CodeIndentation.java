package nuthatch.vm.analysis.format;

import java.util.ArrayDeque;
import java.util.Deque;
import java.util.stream.IntStream;
import nuthatch.vm.analysis.format.TokenRoles.Nested;
import nuthatch.vm.analysis.format.TokenRoles.Role;
import nuthatch.vm.syntax.TokenKind;
import org.jspecify.annotations.Nullable;

/** Indents the rows that have code. */
final class CodeIndentation {
    /** The file, or what a pair of brackets holds. */
    private static final class Group {
        final int opener;
        /** The first token of the latest item, or the opener while there is none. */
        int item;
        /** That of the items that begin a row, once one has. */
        @Nullable
        Integer indentation;

        Group(int opener) {
            this.opener = opener;
            item = opener;
        }
    }

    private final SourceTokens tokens;
    private final TokenRoles roles;
    private final Anchors anchors;
    private final Margins margins;
    private final int unit;
    private final Deque<Group> groups = new ArrayDeque<>();

    CodeIndentation(SourceTokens tokens, TokenRoles roles, Anchors anchors, Margins margins, int unit) {
        this.tokens = tokens;
        this.roles = roles;
        this.anchors = anchors;
        this.margins = margins;
        this.unit = unit;
    }

    void indentAll() {
        var file = new Group(-1);
        file.indentation = 0;
        groups.push(file);
        int previousRow = -1;
        for (int token = tokens.after(-1); token < tokens.count(); token = tokens.after(token)) {
            if (tokens.row(token) != previousRow) {
                margins.indent(tokens.row(token), indentationOf(token, previousRow));
                previousRow = tokens.row(token);
            }
            if (roles.has(token, Role.ITEM) || roles.nesting(token) != null) {
                groups.element().item = token;
            }
            if (tokens.opens(token)) {
                groups.push(new Group(token));
            } else if (tokens.closes(token)) {
                groups.pop();
            }
        }
    }

    private int indentationOf(int token, int previousRow) {
        Group group = groups.element();
        Nested nested = roles.nesting(token);
        if (nested != null) {
            return indentationAt(nested.owner()) + unit * nested.levels();
        } else if (tokens.closes(token)) {
            return indentationAt(group.opener);
        } else if (!roles.has(token, Role.ITEM)) {
            return continuation(token, group.item, previousRow);
        } else if (group.indentation == null) {
            group.indentation = ofItems(token, group.opener);
        }
        return group.indentation;
    }

    /**
     * Items are one level inside their brackets, or under the first if that follows the opening one. The author may also
     * have them two levels inside parentheses or a branch of {@code ?:}, and a table as an argument level with its call.
     */
    private int ofItems(int token, int opener) {
        int row = tokens.row(token);
        int above = margins.tokenAbove(tokens.row(opener), row);
        if (above == opener + 1 && !tokens.isComment(above)) {
            return margins.under(above);
        }
        int levels = levels(row, anchors.of(opener));
        boolean parenthesis = tokens.kind(opener) == TokenKind.LEFT_PAREN;
        boolean chosen = levels == 0
                ? parenthesis && tokens.opens(token) && !tokens.startsRow(opener + 1)
                : levels == 2 && (parenthesis || anchors.isInBranch(opener));
        return indentationAt(opener) + unit * (chosen ? levels : 1);
    }

    /** A row that goes on with an item is a level deeper than that, unless the author has chosen another fitting place. */
    private int continuation(int token, int item, int previousRow) {
        int row = tokens.row(token);
        int outer = indentationAt(item);
        int levels = levels(row, anchors.of(item));
        int levelsAbove = (margins.indentation(previousRow) - outer) / unit;
        if (levels >= (mayStayLevel(token, item, previousRow) ? 0 : 1) && levels <= Math.max(2, levelsAbove + 1)) {
            return outer + unit * levels;
        }
        return IntStream.of(previousRow, tokens.row(item))
                .flatMap(earlier -> margins.underTokenOf(earlier, row).stream())
                .filter(aligned -> aligned > outer)
                .findFirst()
                .orElse(outer + unit);
    }

    /**
     * Whether a row may begin level with its item: it begins with a separator, a table or an array, or follows a closing
     * bracket that is level too.
     */
    private boolean mayStayLevel(int token, int item, int previousRow) {
        TokenKind kind = tokens.kind(token);
        return kind == TokenKind.LEFT_BRACE
                || kind == TokenKind.LEFT_BRACKET
                || kind == TokenKind.COMMA
                || kind == TokenKind.SEMICOLON
                || (tokens.closes(tokens.first(previousRow))
                        && margins.indentation(previousRow) == indentationAt(item));
    }

    /** How many whole levels a row was deeper than another, or a negative number. */
    private int levels(int row, int outerRow) {
        int offset = margins.oldWidth(row) - margins.oldWidth(outerRow);
        return offset % unit == 0 ? offset / unit : -1;
    }

    private int indentationAt(int token) {
        return margins.indentation(anchors.of(token));
    }
}
