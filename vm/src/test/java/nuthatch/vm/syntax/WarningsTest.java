package nuthatch.vm.syntax;

import static org.assertj.core.api.Assertions.assertThat;

import java.util.List;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.CsvSource;
import org.junit.jupiter.params.provider.ValueSource;

class WarningsTest {
    private static List<String> warnings(String code) {
        return Trees.parse(code.replace("\\n", "\n")).warnings().stream()
                .map(warning -> warning.code().id() + " " + warning.span().line() + ":"
                        + warning.span().column())
                .toList();
    }

    @ParameterizedTest
    @CsvSource(delimiter = '|', textBlock = """
        f\\n(1)                          | paren-is-function-call 2:0
        if (a) {} b()                    | statement-on-same-line 1:10
        while (a)\\n  b()\\n  c()        | suspicious-formatting 3:2
        if (a)\\n  b()\\n  else c()      | suspicious-formatting 3:2
        function f()\\n{}                | egyptian-braces 2:0
        f(a [1])                         | suspicious-bracket 1:4
        [1, 2 3 4]                       | mixed-separators 1:6
        [a -1]                           | not-unary-op 1:4
        """)
    void codeThatMisleadsGetsOneWarning(String code, String expected) {
        assertThat(warnings(code)).containsExactly(expected);
    }

    @ParameterizedTest
    @ValueSource(
            strings = {
                "f (1)",
                "[a - 1, -1]",
                "[1 2]",
                "let t =\\n{}",
                "if (a)\\n  b()\\nelse if (c)\\n  d()\\nelse e()"
            })
    void plainCodeGetsNone(String code) {
        assertThat(warnings(code)).isEmpty();
    }
}
