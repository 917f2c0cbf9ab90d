package nuthatch.vm.analysis.snippets;

import java.util.ArrayList;
import java.util.List;
import java.util.Set;
import nuthatch.vm.analysis.text.Position;
import nuthatch.vm.analysis.text.TextDocument;
import nuthatch.vm.syntax.Token;
import nuthatch.vm.syntax.TokenKind;
import org.jspecify.annotations.Nullable;

/** The snippets, by where they fit. Of those with one keyword, the commonest comes first. */
public final class Snippets {
    private static final List<CodeSnippet> BRANCHES = List.of(
            snippet("if (condition) { }", "if (${1:condition}) {\n\t$0\n}"),
            snippet("if (condition) { } else { }", "if (${1:condition}) {\n\t$2\n} else {\n\t$0\n}"));

    private static final List<CodeSnippet> ALTERNATIVES = List.of(
            snippet("else { }", "else {\n\t$0\n}"),
            snippet("else if (condition) { }", "else if (${1:condition}) {\n\t$0\n}"));

    private static final List<CodeSnippet> STATEMENTS = List.of(
            snippet("function name(parameters) { }", "function ${1:name}($2) {\n\t$0\n}"),
            snippet("class Name { constructor() { } }", "class ${1:Name} {\n\tconstructor($2) {\n\t\t$0\n\t}\n}"),
            snippet(
                    "class Name(Base) { constructor() { } }",
                    "class ${1:Name}(${2:Base}) {\n\tconstructor(${3:value}) {\n\t\tbase.constructor(${3:value})$0\n\t}\n}"),
            snippet("constructor(parameters) { }", "constructor($1) {\n\t$0\n}"),
            snippet("enum Name { }", "enum ${1:Name} {\n\t$0\n}"),
            snippet("foreach (value in container) { }", "foreach (${1:value} in ${2:container}) {\n\t$0\n}"),
            snippet(
                    "foreach (key, value in container) { }",
                    "foreach (${1:key}, ${2:value} in ${3:container}) {\n\t$0\n}"),
            snippet(
                    "for (local i = 0; i < count; i++) { }",
                    "for (local ${1:i} = 0; ${1:i} < ${2:count}; ${1:i}++) {\n\t$0\n}"),
            snippet(
                    "for (local i = count - 1; i >= 0; i--) { }",
                    "for (local ${1:i} = ${2:count} - 1; ${1:i} >= 0; ${1:i}--) {\n\t$0\n}"),
            snippet("while (condition) { }", "while (${1:condition}) {\n\t$0\n}"),
            snippet("do { } while (condition)", "do {\n\t$0\n} while (${1:condition})"),
            snippet("try { } catch (e) { }", "try {\n\t$1\n} catch (${2:e}) {\n\t$0\n}"),
            // The module comes first, since completion can then offer what it exports.
            snippet("let { names } = require(\"module\")", "let { $2 } = require(\"${1:module}\")$0"),
            snippet("let name = require(\"module\")", "let ${2:name} = require(\"${1:module}\")$0"));

    private static final List<CodeSnippet> TOP_LEVEL = List.of(
            snippet("from \"module\" import names", "from \"${1:module}\" import $0"),
            snippet("from \"module\" import *", "from \"${1:module}\" import *$0"),
            snippet("import \"module\" as name", "import \"${1:module}\" as ${2:name}$0"),
            snippet("return { exports }", "return {\n\t$0\n}"),
            snippet("return freeze({ exports })", "return freeze({\n\t$0\n})"));

    private static final List<CodeSnippet> VALUES =
            List.of(snippet("function(parameters) { }", "function($1) {\n\t$0\n}"));

    private static final Set<TokenKind> BEFORE_VALUES = Set.of(
            TokenKind.ASSIGN,
            TokenKind.NEW_SLOT,
            TokenKind.LEFT_PAREN,
            TokenKind.LEFT_BRACKET,
            TokenKind.COMMA,
            TokenKind.QUESTION,
            TokenKind.COLON,
            TokenKind.COALESCE,
            TokenKind.RETURN);

    private static final Set<TokenKind> AFTER_VALUES =
            Set.of(TokenKind.RIGHT_PAREN, TokenKind.RIGHT_BRACKET, TokenKind.RIGHT_BRACE, TokenKind.COMMA);

    private Snippets() {}

    /**
     * Those that could take the place of the word before a caret, whatever its letters. A statement fits only where no code
     * follows on the line, since that would end up outside its braces.
     */
    public static List<CodeSnippet> at(TextDocument document, Position caret) {
        if (document.tokens().isInProse(caret)) {
            return List.of();
        }
        String line = document.line(caret.line()).content();
        int start = caret.column();
        while (start > 0 && (Character.isLetterOrDigit(line.charAt(start - 1)) || line.charAt(start - 1) == '_')) {
            start--;
        }
        TokenKind before = null;
        for (Token token : document.tokens().codeOn(caret.line())) {
            if (token.end() > caret.column()) {
                return AFTER_VALUES.contains(token.kind()) && before != null && BEFORE_VALUES.contains(before)
                        ? VALUES
                        : List.of();
            } else if (token.end() <= start) {
                before = token.kind();
            }
        }
        return atEndOfLine(before, start == 0);
    }

    private static List<CodeSnippet> atEndOfLine(@Nullable TokenKind before, boolean unindented) {
        if (before != null) {
            return switch (before) {
                case ELSE -> BRANCHES;
                case RIGHT_BRACE -> ALTERNATIVES;
                default -> BEFORE_VALUES.contains(before) ? VALUES : List.of();
            };
        }
        var all = new ArrayList<>(STATEMENTS);
        all.addAll(BRANCHES);
        all.addAll(ALTERNATIVES);
        if (unindented) {
            all.addAll(TOP_LEVEL);
        }
        return all;
    }

    private static CodeSnippet snippet(String description, String body) {
        return new CodeSnippet(description.split("\\W", 2)[0], description, body);
    }
}
