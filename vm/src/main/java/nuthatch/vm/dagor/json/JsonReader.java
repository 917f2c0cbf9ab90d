package nuthatch.vm.dagor.json;

import com.fasterxml.jackson.core.JsonFactory;
import com.fasterxml.jackson.core.JsonFactoryBuilder;
import com.fasterxml.jackson.core.JsonParser;
import com.fasterxml.jackson.core.JsonToken;
import com.fasterxml.jackson.core.StreamReadConstraints;
import com.fasterxml.jackson.core.json.JsonReadFeature;
import java.io.IOException;
import nuthatch.vm.runtime.Array;
import nuthatch.vm.runtime.Nil;
import nuthatch.vm.runtime.Table;
import nuthatch.vm.runtime.Vm;
import org.jspecify.annotations.Nullable;

/** Makes Quirrel values of what Jackson parses. It is given the bytes as chars, so that it decodes nothing. */
final class JsonReader {
    static final int MAX_DEPTH = 200;

    private static final String BYTE_ORDER_MARK = "\357\273\277";
    private static final int MAX_LONG_LENGTH = Long.toString(Long.MIN_VALUE).length();

    private static final JsonFactory STANDARD = factory().build();
    private static final JsonFactory LENIENT = factory()
            .enable(
                    JsonReadFeature.ALLOW_JAVA_COMMENTS,
                    JsonReadFeature.ALLOW_TRAILING_COMMA,
                    JsonReadFeature.ALLOW_LEADING_ZEROS_FOR_NUMBERS,
                    JsonReadFeature.ALLOW_LEADING_DECIMAL_POINT_FOR_NUMBERS,
                    JsonReadFeature.ALLOW_TRAILING_DECIMAL_POINT_FOR_NUMBERS,
                    JsonReadFeature.ALLOW_BACKSLASH_ESCAPING_ANY_CHARACTER,
                    JsonReadFeature.ALLOW_UNESCAPED_CONTROL_CHARS)
            .build();

    private final Vm vm;
    private final String text;
    private final JsonDialect dialect;
    private final JsonParser parser;

    private JsonReader(Vm vm, String text, JsonDialect dialect, JsonParser parser) {
        this.vm = vm;
        this.text = text;
        this.dialect = dialect;
        this.parser = parser;
    }

    /** Nothing is remembered from one text to the next, and only the depth is limited. */
    private static JsonFactoryBuilder factory() {
        return new JsonFactoryBuilder()
                .disable(JsonFactory.Feature.CANONICALIZE_FIELD_NAMES)
                .streamReadConstraints(StreamReadConstraints.builder()
                        .maxNestingDepth(MAX_DEPTH)
                        .maxNameLength(Integer.MAX_VALUE)
                        .maxNumberLength(Integer.MAX_VALUE)
                        .maxStringLength(Integer.MAX_VALUE)
                        .build());
    }

    /** Where a text starts, which is after its byte order mark. */
    static int start(String text) {
        return text.startsWith(BYTE_ORDER_MARK) ? BYTE_ORDER_MARK.length() : 0;
    }

    static Object read(Vm vm, String text, JsonDialect dialect) throws MalformedJson {
        String json = text.substring(start(text));
        // Jackson refuses half a surrogate pair in a key. It only steps over strings, so it need not see such escapes.
        char[] chars = (dialect == JsonDialect.STANDARD ? json : json.replace("\\u", "\\_")).toCharArray();
        try (JsonParser parser = (dialect == JsonDialect.STANDARD ? STANDARD : LENIENT).createParser(chars)) {
            return new JsonReader(vm, json, dialect, parser).document();
        } catch (IOException impossible) {
            throw new AssertionError("an array of chars failed to open or close", impossible);
        }
    }

    private Object document() throws MalformedJson {
        try {
            Object value = value(parser.nextToken());
            if (parser.nextToken() != null) {
                throw new IOException("a second value");
            }
            return value;
        } catch (IOException malformed) {
            throw new MalformedJson(
                    "Invalid JSON", (int) parser.currentLocation().getCharOffset());
        }
    }

    private Object value(@Nullable JsonToken token) throws IOException, MalformedJson {
        vm.ticker().heartbeat();
        if (token == null) {
            throw new IOException("no value");
        }
        return switch (token) {
            case START_OBJECT -> table();
            case START_ARRAY -> array();
            case VALUE_STRING -> string();
            case VALUE_NUMBER_INT -> integer();
            case VALUE_NUMBER_FLOAT -> real();
            case VALUE_TRUE -> true;
            case VALUE_FALSE -> false;
            default -> Nil.NULL;
        };
    }

    private Table table() throws IOException, MalformedJson {
        Table table = new Table(vm.heap());
        while (parser.nextToken() == JsonToken.FIELD_NAME) {
            table.put(string(), value(parser.nextToken()));
        }
        return table;
    }

    private Array array() throws IOException, MalformedJson {
        Array array = new Array(vm.heap());
        for (JsonToken token = parser.nextToken(); token != JsonToken.END_ARRAY; token = parser.nextToken()) {
            array.add(value(token));
        }
        return array;
    }

    private String string() throws MalformedJson {
        String string = dialect.string(text, (int) parser.currentTokenLocation().getCharOffset());
        vm.heap().allowance().spendOnString(string.length());
        return string;
    }

    /**
     * An integer, or a float if it does not fit in 64 bits. The length is tested first, since Jackson is slow to
     * classify a huge number.
     */
    private Object integer() throws IOException {
        if (parser.getTextLength() <= MAX_LONG_LENGTH && parser.getNumberType() != JsonParser.NumberType.BIG_INTEGER) {
            return parser.getLongValue();
        }
        return real();
    }

    /** Rounds to a double and then to a float, as the engine does. */
    private float real() throws IOException {
        return (float) Double.parseDouble(parser.getText());
    }
}
