package nuthatch.vm.syntax;

import static org.assertj.core.api.Assertions.assertThat;

import java.util.concurrent.FutureTask;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.CsvSource;

class LimitsTest {
    private static final String TOO_BIG = "AST too big. Consider simplifying it";
    private static final int STACK_BYTES = 1 << 20;

    private static Script parseOnSmallStack(String code) throws Exception {
        FutureTask<Script> task = new FutureTask<>(() -> Trees.parse(code));
        new Thread(null, task, "parser", STACK_BYTES).start();
        return task.get();
    }

    /** The count is at least as many as Quirrel accepts. */
    @ParameterizedTest
    @CsvSource(delimiter = '|', quoteCharacter = '`', textBlock = """
            (                         | )                | 35
            [                         | ]                | 35
            f(                        | )                | 35
            a[                        | ]                | 35
            $"{                       | }"               | 35
            ({a=                      | })               | 35
            @()                       | ``               | 35
            @({a=                     | }) 0             | 35
            (class{a=                 | })               | 35
            (class(                   | ){})             | 35
            function f(){let{a=       | }=b}             | 35
            {                         | }                | 250
            if(a){                    | }                | 125
            `if(a) b; else `          | ``               | 165
            `try{}catch(e) `          | ``               | 250
            switch(a){case 1:         | }                | 166
            $${for(local{a=           | }=b;;){}}        | 35
            !                         | ``               | 250
            a??                       | ``               | 250
            a?b:                      | ``               | 490
            a+=                       | ``               | 490
            ``                        | +b               | 490
            ``                        | ?.b              | 490
            ``                        | ()               | 490
            (                         | .b.b*c*c+d+d)    | 35
            """)
    void nestingIsBoundedAboveQuirrelsLimit(String before, String after, int count) throws Exception {
        String head = "#allow-switch-statement\n#allow-compiler-internals\n";
        assertThat(parseOnSmallStack(head + before.repeat(count) + "x" + after.repeat(count))
                        .diagnostics())
                .isEmpty();

        Script deep = parseOnSmallStack(head + before.repeat(5000) + "x" + after.repeat(5000));
        assertThat(deep.diagnostics()).extracting(Diagnostic::message).containsExactly(TOO_BIG);
        assertThat(Trees.depth(deep)).isLessThan(Nesting.LIMIT + 10);
    }

    @Test
    void chainsInsideChainsAddUp() {
        String code = "(".repeat(20) + "x" + ("+1".repeat(100) + ")").repeat(20);
        assertThat(Trees.parse(code).diagnostics())
                .extracting(Diagnostic::message)
                .containsExactly(TOO_BIG);
    }

    @Test
    void widthIsNotLimited() {
        assertThat(Trees.parse("[" + "a.b + 1,".repeat(50_000) + "]").diagnostics())
                .isEmpty();
    }

    @Test
    void errorsAreLimited() {
        assertThat(Trees.parse("a b\n".repeat(5000)).diagnostics())
                .hasSize(Tokens.MOST_ERRORS + 1)
                .last()
                .extracting(Diagnostic::message)
                .isEqualTo("too many errors; the rest was not read");
    }
}
