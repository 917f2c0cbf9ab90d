package nuthatch.vm.syntax;

import static nuthatch.vm.syntax.Trees.lines;
import static nuthatch.vm.syntax.Trees.parse;
import static org.assertj.core.api.Assertions.assertThat;

import java.nio.charset.Charset;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.CsvFileSource;
import org.junit.jupiter.params.provider.ValueSource;

class SyntaxErrorTest {
    private static Diagnostic only(Script script) {
        assertThat(script.diagnostics()).hasSize(1);
        return script.diagnostics().get(0);
    }

    private static String excerpt(String code) {
        Script script = parse(code);
        return only(script).excerpt(script.source());
    }

    @ParameterizedTest
    @CsvFileSource(resources = "errors.txt", delimiterString = " ⇒ ", quoteCharacter = '`')
    void reportsWhatQuirrelDoesAndNothingElse(String code, String place, String message) {
        Diagnostic error = only(parse(lines(code)));
        Span span = error.span();
        assertThat(error.message()).isEqualTo(message);
        assertThat(span.line() + ":" + span.column() + "+" + span.width()).isEqualTo(place);
    }

    @ParameterizedTest
    @CsvFileSource(resources = "advice.txt", delimiterString = " ⇒ ", quoteCharacter = '~')
    void advises(String code, String advice) {
        assertThat(only(parse(lines(code))).help()).contains(advice);
    }

    @Test
    void namesInvisibleCharacters() {
        assertThat(only(parse("a\n\uFEFFb")).help()).contains("byte order mark");
        assertThat(only(parse("let\u00A0a = 1")).help()).contains("no-break space");
        assertThat(only(parse("a()\rb()")).help()).contains("carriage return");
    }

    @ParameterizedTest
    @ValueSource(strings = {"UTF-16LE", "UTF-16BE"})
    void namesUtf16(String encoding) {
        for (String text : new String[] {"print(1)", "\uFEFFprint(1)"}) {
            Source source = Source.ofFile("wide.nut", text.getBytes(Charset.forName(encoding)));
            assertThat(only(Parser.parse(source, Feature.DEFAULTS)).message()).contains("UTF-16");
        }
    }

    @Test
    void aNulDoesNotEndAStringOrComment() {
        assertThat(only(parse("\"a\0\"")).message()).isEqualTo("unfinished string");
        assertThat(only(parse("/* \0 */")).message()).isEqualTo("missing \"*/\" in comment");
    }

    @Test
    void anExcerptShowsNeighboursThatAreNotBlank() {
        assertThat(excerpt("far\r\nnear\r\nlet while = 1\r\nnext\r\nfar"))
                .isEqualTo("\nnear\nlet while = 1\n    ^----\nnext\n\n");
        assertThat(excerpt(" \n)\n")).isEqualTo("\n)\n^\n\n");
        assertThat(excerpt("#pos:70:0 )")).isEmpty();
    }
}
