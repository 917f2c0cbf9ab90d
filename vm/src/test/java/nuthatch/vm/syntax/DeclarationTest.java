package nuthatch.vm.syntax;

import static org.assertj.core.api.Assertions.assertThat;
import static org.assertj.core.api.Assertions.catchThrowableOfType;

import java.util.List;
import nuthatch.vm.syntax.Declaration.Parameter;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.CsvSource;

class DeclarationTest {
    @Test
    void readsEveryPart() {
        assertThat(Declaration.parse("pure fastcall string.pad(width: number, [fill = \", \"], ...: int): any"))
                .isEqualTo(new Declaration(
                        "pad",
                        TypeMask.of(Type.STRING),
                        List.of(
                                new Parameter("width", TypeMask.NUMBER, null),
                                new Parameter("fill", TypeMask.ANY, "\", \"")),
                        1,
                        TypeMask.of(Type.INTEGER),
                        TypeMask.ANY,
                        true,
                        false,
                        true));
    }

    @ParameterizedTest
    @CsvSource(delimiterString = " => ", textBlock = """
            go ( ) : null => go()
            nodiscard pure go(a:any, b = f(1, [2])) => pure nodiscard go(a, [b = f(1, [2])])
            ( null | array ) . go(...) => (array|null).go(...)
            (int|float).go(a[, b]): (null|int) => number.go(a, [b]): int|null
            go([a, ...: function]): any => go([a], ...: function): any
            """)
    void printsTheNormalForm(String written, String normal) {
        assertThat(Declaration.parse(written)).hasToString(normal);
    }

    @ParameterizedTest
    @CsvSource(delimiterString = " => ", quoteCharacter = '`', textBlock = """
            `` => 1 => Empty function type string
            go => 3 => Expected '(' after function name
            go(a, => 6 => Unterminated argument list
            go(a b) => 6 => Expected ':' after argument name
            go(a: Str) => 10 => Invalid type name 'Str', did you mean 'string'?
            object.go() => 6 => Invalid type name 'object', did you mean 'instance'?
            go(): thing => 12 => Invalid type name 'thing'
            go([a], b) => 9 => Argument after optional block
            go([a) => 6 => Unmatched '['
            go(a = 1, b) => 12 => Default value expected after optional argument
            go(a = [1)) => 10 => Unmatched ')' in default value
            go(..., a) => 7 => Expected ')' after ellipsis argument
            go() int => 6 => Unexpected characters after function type string
            """)
    void saysWhatIsWrongAndWhere(String text, int position, String message) {
        DeclarationException fault = catchThrowableOfType(DeclarationException.class, () -> Declaration.parse(text));
        assertThat(fault).hasMessage(message);
        assertThat(fault.position()).isEqualTo(position);
    }

    @Test
    void masksAreSpeltInQuirrelsOrder() {
        assertThat(TypeMask.of(Type.NULL, Type.FLOAT, Type.INTEGER, Type.BOOL)).hasToString("bool|number|null");
        assertThat(TypeMask.of(Type.NATIVE_CLOSURE, Type.FLOAT)).hasToString("float|function");
        assertThat(TypeMask.ANY).hasToString("any");
        assertThat(TypeMask.named("number")).isEqualTo(TypeMask.NUMBER);
        assertThat(TypeMask.named("integer")).isNull();
    }
}
