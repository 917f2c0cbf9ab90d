package nuthatch.vm.analysis.format;

import static org.assertj.core.api.Assertions.assertThat;

import nuthatch.vm.analysis.text.Text;
import org.junit.jupiter.api.Test;

class ScriptFormatterTest {
    private static final String TIDY = """
            from "math" import min, max as most
            #allow-switch-statement
            let { a, b = 2 } = require("m.nut")

            enum Kind {
              ONE = 1,
              TWO
            }

            class Shape(Base) {
              size = [0, -1]
              // Only once.
              constructor(w, h, ...) {
                this.size = [w, h]
              }
            }

            function walk(list) {
              foreach (i, each in list) {
                if (each == null && !(i in list))
                  continue
                else if (each?.done ?? false) {
                  list[i] <- each.count++
                }
                else
                  for (local j = 0; j < 3; ++j)
                    print(j)
              }
              try {
                return list
                  .filter(@(v) v > 0)
                  .map(function(v) {
                    return v % 2 ? -v : v
                  })
              } catch (e) {
                /*
                 * Never mind.
                 */
              }
              do
                list.pop()
              while (list.len() > 0
                && a)
              switch (a) {
                case 1:
                  print("one")
                  break
                default:
                  print(b
                    ? "yes"
                    : "no")
              }
            }
            """;

    static String format(String code) {
        Formatted result = ScriptFormatter.format(Text.of(code), null);
        assertThat(result).isInstanceOf(Formatted.Done.class);
        return ((Formatted.Done) result).text().toString();
    }

    private static void assertKept(String code) {
        assertThat(format(code)).isEqualTo(code);
    }

    @Test
    void indentsCodeThatHasLostAllItsIndentation() {
        assertThat(format(TIDY.replaceAll("(?m)^ +(?=[^ *])", "").replaceAll("(?m)^ +\\*", " *")))
                .isEqualTo(TIDY);
    }

    @Test
    void keepsTheUnitThatAScriptUses() {
        for (String unit : new String[] {"  ", "   ", "    ", "\t"}) {
            assertKept(TIDY.replace("  ", unit));
        }
        assertThat(format("if (a) {\n    b()\n      if (c) {\n          d()\n}\n  }"))
                .isEqualTo("if (a) {\n    b()\n    if (c) {\n        d()\n    }\n}");
    }

    @Test
    void mendsTheSpacesInALine() {
        assertThat(format("function  f ( a,b =1 ){if(a&&b){return a?- b:f (a ,b) [0]}else{a+=b ++;a<-{x =1}}}//c  "))
                .isEqualTo(
                        "function f(a, b = 1) {if (a && b) {return a ? -b : f(a, b)[0]} else {a += b++; a <- {x = 1}}}"
                                + " //c");
        assertThat(format("let   x=@ (v)v +1;for(local i=0;i<2;i++)x (i)"))
                .isEqualTo("let x = @(v) v + 1; for (local i = 0; i<2; i++) x(i)");
    }

    @Test
    void leavesWhatTheEngineWritesBothWays() {
        assertKept("let a = { x=1, y = w*h + 1  z = Color(0,0,-1) }\nlet b = [ 1 ], c = {a}\nfor (;;) typeof(a)\n");
    }

    @Test
    void keepsTheSpacesThatMeanSomething() {
        assertKept("""
                let a = [b -1, b (c), b [0], b +c]
                f(a -1)
                let n = 1 .tostring() + - -b
                let s = "a  ,b" + $"{ a+b }  {f( $"{ c }" )}" + @"x  \s
                     y\t
                "
                """);
        assertThat(format("let a = b -1 + b (c)")).isEqualTo("let a = b - 1 + b(c)");
    }

    @Test
    void knowsTheRarerForms() {
        assertKept("""
                #pos:10:0
                global const A = 1 #pos:20:3 + 2
                ;
                class C {
                  @@"Text."
                  static a = { ...{b = 1}, "c": 2 }
                  async function [pure] m(x: int|null = null): int {}
                }
                """);
    }

    @Test
    void keepsColumnsAndMovesThemWithTheirLine() {
        assertKept("""
                let a   = [  1, 20] // The first
                let bcd = [100,  2] // has two,
                                    // and so on.
                """);
        assertThat(format("if(f(a,\n     b))\n  xs=c ? 1\n       : 2\n"))
                .isEqualTo("if (f(a,\n      b))\n  xs = c ? 1\n         : 2\n");
    }

    @Test
    void leavesCodeCommentedOutAtTheMargin() {
        assertKept("function f() {\n  a()\n//  b()\n  c()\n}\n");
    }

    @Test
    void keepsEveryLineWithItsEnding() {
        assertThat(format("\n\nif(a){ // b \r\n \r\n\n\t \nc()  \r\r\n}  "))
                .isEqualTo("\n\nif (a) { // b\r\n\r\n\n\n  c()\r\r\n}");
        assertKept("");
        assertKept("// Nothing else.\n");
    }

    @Test
    void refusesAScriptWithASyntaxError() {
        assertThat(ScriptFormatter.format(Text.of("let a=1\nlet b=)\n"), null))
                .isEqualTo(new Formatted.Refused(2, "expected 'expression'"));
        assertThat(ScriptFormatter.format(Text.of("let a=1\nlet b=2\0)"), null))
                .isEqualTo(new Formatted.Refused(2, "a NUL ends the script here"));
    }
}
