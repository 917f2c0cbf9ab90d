package nuthatch.debugger.lab;

import static org.assertj.core.api.Assertions.assertThat;

import java.util.ArrayList;
import java.util.List;
import nuthatch.debugger.lab.editing.ApiReference;
import nuthatch.debugger.lab.editing.HostHighlighter;
import org.junit.jupiter.api.Test;

class EditingTest {
    private static List<String> styled(String... lines) {
        List<String> pieces = new ArrayList<>();
        HostHighlighter.State state = HostHighlighter.State.START;
        for (String line : lines) {
            HostHighlighter.Line lexed = HostHighlighter.lex(line, state);
            lexed.pieces()
                    .forEach(piece -> pieces.add(piece.style() + " " + line.substring(piece.start(), piece.end())));
            state = lexed.next();
        }
        return pieces;
    }

    @Test
    void theNamesOfTheApiHaveStylesOfTheirOwn() {
        assertThat(styled("#include <squirrel.h>", "static SQBool b = sq_cmp OT_NULL 1.5f 'é' $ // é"))
                .containsExactly(
                        "DIRECTIVE #include <squirrel.h>",
                        "KEYWORD static",
                        "TYPE SQBool",
                        "NAME b",
                        "OPERATOR =",
                        "FUNCTION sq_cmp",
                        "CONSTANT OT_NULL",
                        "NUMBER 1.5f",
                        "STRING 'é'",
                        "INVALID $",
                        "COMMENT // é");
    }

    @Test
    void commentsAndRawStringsGoOnOverLinesAndPlainStringsDoNot() {
        assertThat(styled("a /* b", "", "/ c */ R\"x(d", ")\" e)x\" \"f", "g"))
                .containsExactly(
                        "NAME a",
                        "COMMENT /* b",
                        "COMMENT / c */",
                        "STRING R\"x(d",
                        "STRING )\" e)x\"",
                        "STRING \"f",
                        "NAME g");
    }

    @Test
    void completionHasEveryKindOfNameInOrder() {
        assertThat(ApiReference.all())
                .extracting(ApiReference.Entry::name)
                .containsSubsequence("bool", "OT_NULL", "printf", "sq_pop", "SQInteger");
    }

    @Test
    void hoverHasThePrototypeAndBothEffects() {
        ApiReference.Entry call = ApiReference.find("sq_call").orElseThrow();
        assertThat(call.effect()).isEqualTo("closure this argument... → closure [result]");
        assertThat(call.failureEffect()).isEqualTo("this argument... → nothing");
        assertThat(ApiReference.find("sq_getinteger").orElseThrow().declaration())
                .endsWith("(HSQUIRRELVM v, SQInteger idx, SQInteger *i)");
        assertThat(ApiReference.find("SQFUNCTION").orElseThrow().declaration())
                .isEqualTo("typedef SQInteger (*SQFUNCTION)(HSQUIRRELVM v);");
        assertThat(ApiReference.find("SQUserPointer").orElseThrow().declaration())
                .isEqualTo("typedef void *SQUserPointer;");
    }
}
