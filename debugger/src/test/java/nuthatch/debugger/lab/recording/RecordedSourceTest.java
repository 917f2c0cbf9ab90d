package nuthatch.debugger.lab.recording;

import static java.nio.charset.StandardCharsets.ISO_8859_1;
import static java.nio.charset.StandardCharsets.UTF_16LE;
import static java.nio.charset.StandardCharsets.UTF_8;
import static org.assertj.core.api.Assertions.assertThat;

import java.nio.ByteBuffer;
import java.util.List;
import java.util.Set;
import nuthatch.debugger.lab.event.ResultUse;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.CsvSource;

class RecordedSourceTest {
    private static final List<String> PARAMETERS = List.of("v", "idx");

    private static RecordedSource.WrittenCall find(byte[] source, int line) {
        return new RecordedSource(ByteBuffer.wrap(source)).find("sq_get", PARAMETERS, line);
    }

    @ParameterizedTest
    @CsvSource(delimiter = '|', quoteCharacter = '`', textBlock = """
        f();                  | sq_get(v, -2);                       | DROPPED
        {  // a comment (     | ::sq_get(f(")"), ')');               | DROPPED
        if (a && (b))         | sq_get(v, -2);                       | DROPPED
        `#endif`              | else sq_get(v, -2);                  | DROPPED
        case 1:               | sq_get(v, -2);                       | DROPPED
        f();                  | (void)sq_get(v, -2);                 | OTHER
        result =              | sq_get(v, -2);                       | OTHER
        x = a ? 0 :           | sq_get(v, -2);                       | OTHER
        f();                  | return sq_get(v, -2);                | OTHER
        f();                  | if (SQ_FAILED(sq_get(v, -2))) g();   | OTHER
        f();                  | sq_get(v, 1); x = sq_get(v, 2);      | OTHER
        f();                  | GET(v); // sq_get(v, 1);             | OTHER
        f(R"(                 | ; sq_get(v, 1); )");                 | OTHER
        f();                  | n = sq_get(v, 1) - 1;                | LESS_ONE
        f();                  | n = sq_get(v, 1) - 1 - free;         | OTHER
        """)
    void theUseOfAResultIsReadFromTheText(String before, String line, ResultUse use) {
        assertThat(find((before + "\n" + line).getBytes(UTF_8), 2).use()).isEqualTo(use);
    }

    @ParameterizedTest
    @CsvSource({"2, 1, 7", "3, 1, 7", "2, -1, 4", "2, 0, 8", "9, 1, 9"})
    void aReturnIsPlacedOnlyIfNoOtherCanGiveItsResult(int from, long result, int line) {
        String text = """
            SQInteger get(HSQUIRRELVM v);
            SQInteger Ship::get(HSQUIRRELVM v) {
              if (a) { // return 1;
                return sq_throwerror(v, "}"); }
              if (b) return 0;
              if (c) return SQ_OK;
              return 1;
            }
            DEFINE_NATIVE(get)
            """;

        assertThat(new RecordedSource(UTF_8.encode(text)).lineOfReturn("Ship::get", from, result))
                .isEqualTo(line);
    }

    @Test
    void anyWayToSaveTheFileGivesTheSameCall() {
        String text = "// é\n  sq_get(f(1, 2), 3);\n";
        List<byte[]> files = List.of(
                text.getBytes(UTF_8),
                text.getBytes(ISO_8859_1),
                ("\uFEFF" + text.replace("\n", "\r\n")).getBytes(UTF_8),
                text.replace("\n", "\r").getBytes(UTF_8),
                ("\uFEFF" + text).getBytes(UTF_16LE));

        assertThat(files)
                .extracting(file -> find(file, 2))
                .containsOnly(new RecordedSource.WrittenCall(3, ResultUse.DROPPED, Set.of("idx")));
    }

    @ParameterizedTest
    @CsvSource(delimiter = '|', textBlock = """
        main                                                             | main
        (anonymous namespace)::twice(SQVM*)                              | twice
        Sqrat::Class<Ship, Alloc<Ship> >& Sqrat::Class<Ship>::Var<float>(char const*) | Sqrat::Class::Var
        Sqrat::Object::operator[](char const*) const                     | Sqrat::Object::operator[]
        bool operator< <int>(A<int> const&)                              | operator<
        Sqrat::Object::operator bool() const                             | Sqrat::Object::operator bool
        unsigned long size<int>(int) [clone .cold]                       | size
        main::{lambda(SQVM*)#1}::_FUN(SQVM*)                             | lambda
        ''                                                               | unknown
        """)
    void aFunctionIsKnownByItsPlainName(String demangled, String name) {
        assertThat(CppNames.shorten(demangled)).isEqualTo(name);
    }
}
