package nuthatch.vm.syntax;

import static org.assertj.core.api.Assertions.assertThat;

import java.util.ArrayList;
import java.util.Arrays;
import java.util.List;
import nuthatch.vm.syntax.Highlighter.Line;
import nuthatch.vm.syntax.Highlighter.State;
import org.junit.jupiter.api.Test;

class HighlighterTest {
    /** Each token as its kind and text, lexing line by line. */
    private static List<String> tokens(String... lines) {
        List<String> shown = new ArrayList<>();
        State state = State.START;
        for (String text : lines) {
            Line line = Highlighter.lex(text, state);
            line.tokens().forEach(token -> shown.add(token.kind() + " " + text.substring(token.start(), token.end())));
            state = line.next();
        }
        return shown;
    }

    private static State after(String text) {
        return Highlighter.lex(text, State.START).next();
    }

    @Test
    void everySpellingIsOneTokenOfItsKind() {
        State allKeywords = after("#allow-switch-statement");
        assertThat(Arrays.stream(TokenKind.values()).filter(kind -> kind.spelling() != null && kind != TokenKind.BASE))
                .allSatisfy(kind -> assertThat(
                                Highlighter.lex(kind.spelling(), allKeywords).tokens())
                        .containsExactly(new Token(kind, 0, kind.spelling().length())));
    }

    @Test
    void baseIsAKeywordOnlyWhereItBeginsAnAccess() {
        assertThat(Highlighter.lex("let base = base.f(t.base.x)", State.START).tokens())
                .filteredOn(token -> token.kind() == TokenKind.BASE)
                .containsExactly(new Token(TokenKind.BASE, 11, 15));
    }

    @Test
    void yieldsLiteralsCommentsAndDirectives() {
        assertThat(tokens("#strict x 1_0 2.5 'c' \"я\" @@\"doc\" // rest"))
                .containsExactly(
                        "DIRECTIVE #strict",
                        "IDENTIFIER x",
                        "INTEGER 1_0",
                        "FLOAT 2.5",
                        "CHARACTER 'c'",
                        "STRING \"я\"",
                        "DOCSTRING @@\"doc\"",
                        "COMMENT // rest");
    }

    @Test
    void commentsAndVerbatimStringsGoOnAcrossLines() {
        assertThat(tokens("/* a", "", "b */ @\"", "c\"\"d\" e"))
                .containsExactly("COMMENT /* a", "COMMENT b */", "STRING @\"", "STRING c\"\"d\"", "IDENTIFIER e");
    }

    @Test
    void templatesNestAndTheirHolesSpanLines() {
        assertThat(tokens("$\"a{ {", "} $\"b\" }c\" }"))
                .containsExactly(
                        "TEMPLATE_START $",
                        "TEMPLATE_TEXT \"a{",
                        "LEFT_BRACE {",
                        "RIGHT_BRACE }",
                        "TEMPLATE_START $",
                        "TEMPLATE_END \"b\"",
                        "HOLE_END }",
                        "TEMPLATE_END c\"",
                        "RIGHT_BRACE }");
    }

    @Test
    void aFaultSpoilsOnlyItsOwnToken() {
        assertThat(tokens("09 🐦 \0 \"\\q\" \"open", "x"))
                .containsExactly(
                        "INVALID 09", "INVALID 🐦", "INVALID \0", "INVALID \"\\q\"", "INVALID \"open", "IDENTIFIER x");
    }

    @Test
    void someWordsAreKeywordsOnlyInContext() {
        assertThat(tokens("from \"m\" import a as b", "from as default", "#allow-switch-statement", "default"))
                .containsSubsequence(
                        "IMPORT_WORD from",
                        "IMPORT_WORD import",
                        "IMPORT_WORD as",
                        "IDENTIFIER from",
                        "IDENTIFIER as",
                        "IDENTIFIER default",
                        "DEFAULT default");
    }

    @Test
    void statesAreEqualWhenTheNextLineWouldLexAlike() {
        assertThat(after("f($\"{a}\") { /* b */")).isEqualTo(State.START).hasSameHashCodeAs(State.START);
        assertThat(after("$\"{a\"")).isEqualTo(State.START);
        assertThat(after("a /* b")).isEqualTo(after("/*")).isNotEqualTo(State.START);
        assertThat(after("$\"{ {")).isNotEqualTo(after("$\"{"));
    }
}
