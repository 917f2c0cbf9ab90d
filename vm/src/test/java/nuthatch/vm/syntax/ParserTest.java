package nuthatch.vm.syntax;

import static nuthatch.vm.syntax.Trees.lines;
import static nuthatch.vm.syntax.Trees.parse;
import static nuthatch.vm.syntax.Trees.showValid;
import static org.assertj.core.api.Assertions.assertThat;

import java.util.List;
import java.util.Set;
import nuthatch.vm.syntax.Expression.Literal;
import nuthatch.vm.syntax.Statement.Directive;
import nuthatch.vm.syntax.Statement.Evaluate;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.CsvFileSource;

class ParserTest {
    private static Object valueOf(String literal) {
        Script script = parse(literal);
        assertThat(script.diagnostics()).isEmpty();
        return ((Literal) ((Evaluate) script.statements().get(0)).expression()).value();
    }

    @ParameterizedTest
    @CsvFileSource(resources = "trees.txt", delimiterString = " ⇒ ", quoteCharacter = '`')
    void buildsTheTree(String code, String tree) {
        assertThat(showValid(lines(code))).isEqualTo(tree);
    }

    @Test
    void readsNumbers() {
        assertThat(valueOf("9_223_372_036_854_775_807")).isEqualTo(Long.MAX_VALUE);
        assertThat(valueOf("0xFFFF_ffff_FFFF_fffe")).isEqualTo(-2L);
        assertThat(valueOf("~0x0F")).isEqualTo(-16L);
        assertThat(valueOf("-'a'")).isEqualTo(-97L);
        assertThat(valueOf("'\\xFF'")).isEqualTo(-1L);
        assertThat(valueOf("-2.e-1")).isEqualTo(-0.2f);
        assertThat(valueOf("1e-45")).isEqualTo(Float.MIN_VALUE);
        // Rounded once, this would be the float after 1.
        assertThat(valueOf("1.00000005960464477539062500001")).isEqualTo(1f);
    }

    @Test
    void readsStringsAsBytes() {
        assertThat(valueOf("\"\\t\\a\\b\\n\\r\\v\\f\\\\\\\"\\'\\x414\"")).isEqualTo("\t\007\b\n\r\013\f\\\"'A4");
        assertThat(valueOf("\"я\\u044f\\U0001F426\"")).isEqualTo(ByteStrings.fromText("яя🐦"));
        assertThat(valueOf("\"cut\\0here\"")).isEqualTo("cut");
        assertThat(valueOf("@\"a\\\r\n\"\"b\"")).isEqualTo("a\\\r\n\"b");
    }

    @Test
    void keepsBytesThatAreNotUtf8() {
        String code = "\"\u00ff\u00e0\" // \u00cf\u0085";
        assertThat(Trees.show(Parser.parse(new Source("old.nut", code), Feature.DEFAULTS)))
                .isEqualTo("\"\u00ff\u00e0\"");
    }

    @Test
    void onlyALineFeedEndsALine() {
        assertThat(showValid("a\r\nb\r\r\n__LINE__ // c\rd")).isEqualTo("a; b; 3");
    }

    @Test
    void aNulEndsTheSource() {
        assertThat(showValid("a\0)))")).isEqualTo("a");
    }

    @Test
    void onlyAFileMayBeginWithAByteOrderMark() {
        Source file = Source.ofFile("marked.nut", new byte[] {(byte) 0xEF, (byte) 0xBB, (byte) 0xBF, 'a'});
        assertThat(file.code()).isEqualTo("a");
        assertThat(parse("\uFEFFa").diagnostics()).hasSize(1);
    }

    @Test
    void spansCoverWhatWasWritten() {
        Script script = parse("a\n  f(1,\n 2) // c\n#pos:40:7 !go\n");
        assertThat(script.statements())
                .extracting(Statement::span)
                .containsExactly(new Span(0, 1, 1, 0, 1), new Span(4, 12, 2, 2, 3), new Span(28, 31, 40, 8, 40));
        assertThat(script.span().endLine()).isEqualTo(41);
    }

    @Test
    void theFileHasItsOwnDocstring() {
        assertThat(parse("function f() { @@\"inner\" }\n@@\"outer\"").documentation())
                .isEqualTo("outer");
    }

    @Test
    void directivesSayWhatTheySwitch() {
        List<Statement> statements =
                parse("#default:strict\n#forbid-auto-freeze").statements();
        Directive strict = (Directive) statements.get(0);
        assertThat(strict.enabled()).isEqualTo(Set.of(Feature.FORBID_ROOT_TABLE, Feature.FORBID_DELETE_OPERATOR));
        assertThat(strict.isDefault()).isTrue();
        assertThat(((Directive) statements.get(1)).disabled()).containsExactly(Feature.ALLOW_AUTO_FREEZE);
    }

    @Test
    void theCallerChoosesTheFirstFeatures() {
        Script script = Parser.parse(new Source("loose.nut", "delete a"), Set.of());
        assertThat(script.diagnostics()).isEmpty();
        assertThat(Trees.show(script)).isEqualTo("Unary(DELETE a)");
    }
}
