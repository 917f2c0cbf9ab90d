package nuthatch.vm.syntax;

import static nuthatch.vm.syntax.Trees.lines;
import static nuthatch.vm.syntax.Trees.parse;
import static org.assertj.core.api.Assertions.assertThat;

import java.util.List;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.CsvSource;

class RecoveryTest {
    private static final String FAULT = "// fault";

    /** Asserts one error on each line that is marked, and none elsewhere. */
    private static void assertErrorsAsMarked(String code) {
        List<String> lines = code.lines().toList();
        assertThat(parse(code).diagnostics())
                .extracting(error -> lines.get(error.span().line() - 1))
                .containsExactlyElementsOf(
                        lines.stream().filter(line -> line.endsWith(FAULT)).toList());
    }

    @ParameterizedTest
    @CsvSource(delimiterString = " ⇒ ", quoteCharacter = '`', textBlock = """
            a.b.¶c() ⇒ Field(Field(a b) ?); Call(c)
            f(a., b) ⇒ Call(f [Field(a ?) b])
            f(1, ⇒ Call(f [1 Invalid()])
            let a =¶let b = 2 ⇒ Declare([Variable(a Invalid())]); Declare([Variable(b 2)])
            if (a { b } ⇒ If(a Block([b]))
            while (a +) { b } ⇒ While((a ADD Invalid()) Block([b]))
            function f(a {¶  b¶} ⇒ Declare([Variable(f FunctionLiteral(f f [Variable(a)] Block([b])))])
            {¶  a ⇒ Block([a])
            x = $"{a.}!"¶y ⇒ Assignment(ASSIGN x Template({0}! [Field(a ?)])); y
            class A extends B { c = 1 } ⇒ Declare([Variable(A ClassLiteral(B [Member(NAMED "c" 1)]))])
            from "m" import a,¶let b ⇒ Import(m [Imported(a) Imported(?)]); Declare([Variable(b)])
            """)
    void halfTypedCodeHasOneErrorAndATree(String code, String tree) {
        Script script = parse(lines(code));
        assertThat(script.diagnostics()).hasSize(1);
        assertThat(Trees.show(script)).isEqualTo(tree);
    }

    @Test
    void findsErrorsAtEveryLevel() {
        assertErrorsAsMarked("""
                let = 1 // fault
                let b = * 2 // fault
                class Shop {
                  3 = 4 // fault
                  function open(a b) { // fault
                    if (a > ) { // fault
                      print("open) // fault
                    }
                    return {
                      a = , // fault
                      b = 09 // fault
                      c = [
                        1 +, // fault
                        2,
                        ?, // fault
                      ]
                    }
                  }
                }
                ) // fault
                """);
    }

    @Test
    void findsErrorsBetweenSemicolons() {
        assertThat(parse("let = 1; let = 2; a; 08").diagnostics()).hasSize(3);
    }

    @Test
    void aMissingParenthesisDoesNotSwallowTheFile() {
        assertErrorsAsMarked("""
                let panel = {
                  size = flex(
                  gap = 1
                  flow = 2 // fault
                  align = 3
                }
                function f() {
                  return g(
                } // fault
                let 5 // fault
                """);
    }

    @Test
    void anExtraOrMissingBraceIsOneError() {
        assertErrorsAsMarked("""
                function f()
                  a = 1 // fault
                  b = 2
                }
                let items = [
                    a = 1
                    b = 2 // fault
                    c = 3
                ]
                function g() {
                  if a { // fault
                    b
                  } else {
                    c
                  }
                  d e // fault
                }
                """);
    }

    @Test
    void unindentedCodeRecoversToo() {
        assertErrorsAsMarked("""
                function f() {
                a b // fault
                c
                d e // fault
                }
                f g // fault
                """);
    }

    @Test
    void anAbandonedTemplateLeavesLaterBracesAlone() {
        assertErrorsAsMarked("""
                function f() {
                  let a = $"{b
                  let c = 1 // fault
                }
                let 5 // fault
                """);
    }

    @Test
    void casesRecoverOneByOne() {
        assertErrorsAsMarked("""
                #allow-switch-statement
                switch (a) {
                  case 1:
                    b c // fault
                  case : // fault
                    d
                  default:
                    e f // fault
                }
                """);
    }
}
