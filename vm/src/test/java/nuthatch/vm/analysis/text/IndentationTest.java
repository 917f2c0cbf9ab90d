package nuthatch.vm.analysis.text;

import static org.assertj.core.api.Assertions.assertThat;

import java.util.Optional;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.CsvSource;
import org.junit.jupiter.params.provider.ValueSource;

class IndentationTest {
    /** Each is typed without its indentation, which must come out as it is here. */
    @ParameterizedTest
    @ValueSource(
            strings = {
                "let a = b¶  .c()¶  ?.d()¶  .e()¶f()",
                "let a = b¶  .map(function(v) {¶    return v¶  })¶  .len()¶f()",
                "let a = b(function() {¶  c()¶})¶  .d() // e¶f()",
                "let a = b¶  ? c¶  : d¶e()",
                "let a = b¶  ? c¶    ? d¶    : e¶  : f¶g()",
                "let a = b ? c¶  : d ? e¶  : f¶g()",
                "let a = b¶  ? {¶    c = d ? 1 : 2¶  }¶  : null¶e()",
                "if (a¶  && b¶  || c)¶  d()¶e()",
                "if (a¶  && b) {¶  c()¶}¶d()",
                "if (a)¶  b¶    .c()¶d()",
                "f({¶  a = b¶    ?? c,¶  d = e¶  ...g¶})",
                "a = b ? c : d¶::e()",
                "a = @\"b¶.c¶\""
            })
    void continuationsGoDeeperAndTheNextStatementComesBack(String lines) {
        assertThat(typing("", lines.replaceAll("¶ +", "¶"), "")).isEqualTo(lines);
    }

    @ParameterizedTest
    @CsvSource(delimiterString = "=>", textBlock = """
                    '  |'              => '/**¶a¶¶b¶/¶c' => '  /**¶   * a¶   *¶   * b¶   */¶  c'
                    '|'                => '/*¶a¶*/¶c'   => '/*¶ * a¶ */¶c'
                    '/*|*/'            => '¶a'          => '/*¶ * a¶ */'
                    '/*|f()'           => '¶'           => '/*¶f()'
                    '/*¶  a|'          => '¶.b'         => '/*¶  a¶  .b'
                    'a = b¶  * c|'     => '¶'           => 'a = b¶  * c¶  '
                    '/* a */|'         => '¶b'          => '/* a */¶b'
                    'a = b()|.c()'     => '¶'           => 'a = b()¶  .c()'
                    'a = b¶  ? c| : d' => '¶'           => 'a = b¶  ? c¶  : d'
                    'a // b|. c'       => '¶'           => 'a // b¶. c'
                    'a = b¶      |'    => '.c'          => 'a = b¶      .c'
                    """)
    void keysAtACaret(String before, String keys, String after) {
        String[] sides = before.split("\\|", -1);
        assertThat(typing(sides[0], keys, sides[1])).isEqualTo(after);
    }

    @Test
    void aContinuationTakesTheFilesOwnUnit() {
        assertThat(typing("if (a) {¶\tb", "¶.c", "")).isEqualTo("if (a) {¶\tb¶\t\t.c");
    }

    /** Types as the editor does, with {@code ¶} for Enter. */
    private static String typing(String before, String keys, String after) {
        var buffer = new TextBuffer(Text.of((before + after).replace('¶', '\n')));
        var indentation = new Indentation(buffer);
        Position caret = Text.of(before.replace('¶', '\n')).endFrom(Position.START);
        for (int index = 0; index < keys.length(); index++) {
            char key = keys.charAt(index);
            if (key == '¶') {
                Indentation.LineBreak edit = indentation.lineBreak(caret, caret);
                replace(buffer, edit.start(), edit.end(), edit.text());
                caret = edit.caret();
            } else {
                var start = new Position(caret.line(), 0);
                String head = buffer.text(start, caret).toString();
                Optional<String> wanted = head.isBlank() && Brackets.CLOSERS.indexOf(key) >= 0
                        ? indentation.ofCloser(caret, key)
                        : indentation.beforeTyping(caret, key);
                caret = replace(buffer, start, caret, wanted.orElse(head) + key);
            }
        }
        return buffer.text().toString().replace('\n', '¶');
    }

    private static Position replace(TextBuffer buffer, Position start, Position end, String text) {
        var edit = new Edit(start, buffer.text(start, end), Text.of(text));
        buffer.apply(edit);
        return edit.insertedEnd();
    }
}
