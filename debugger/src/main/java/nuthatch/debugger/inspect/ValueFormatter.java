package nuthatch.debugger.inspect;

import static java.nio.charset.StandardCharsets.UTF_8;

import java.nio.ByteBuffer;
import java.nio.CharBuffer;
import java.nio.charset.CharsetDecoder;
import java.util.Iterator;
import java.util.Locale;
import java.util.Optional;
import java.util.StringJoiner;
import java.util.regex.Pattern;
import java.util.stream.IntStream;
import java.util.stream.Stream;
import nuthatch.vm.bytecode.FunctionHeader;
import nuthatch.vm.heap.HeapObject;
import nuthatch.vm.runtime.Array;
import nuthatch.vm.runtime.Callable;
import nuthatch.vm.runtime.Closure;
import nuthatch.vm.runtime.Fiber;
import nuthatch.vm.runtime.FrameView;
import nuthatch.vm.runtime.Frozen;
import nuthatch.vm.runtime.Generator;
import nuthatch.vm.runtime.Inspectable;
import nuthatch.vm.runtime.Instance;
import nuthatch.vm.runtime.NativeClosure;
import nuthatch.vm.runtime.ScriptClass;
import nuthatch.vm.runtime.Table;
import nuthatch.vm.runtime.UserPointer;
import nuthatch.vm.runtime.ValueText;
import nuthatch.vm.runtime.Values;
import nuthatch.vm.runtime.WeakRef;
import nuthatch.vm.syntax.ByteStrings;
import nuthatch.vm.syntax.Declaration;
import org.jspecify.annotations.Nullable;

/** How a debugger shows values: as one line of text, at a bounded cost, and without running any script code. */
public final class ValueFormatter {
    private static final int STRING_BYTES = 10_000;
    private static final int BRIEF_STRING_BYTES = 60;

    /** No further member is added to a preview that is this long. */
    private static final int PREVIEW_CHARS = 100;

    private static final Pattern WORD = Pattern.compile("[\\p{L}_][\\p{L}\\p{N}_]*");

    private ValueFormatter() {}

    /** A value with the first of its members. */
    public static String of(Object value) {
        Object plain = Values.plain(value);
        Inspectable data = Inspectable.of(plain);
        if (data != null) {
            return NativeValueFormatter.of(data);
        } else if (plain instanceof String string) {
            return quoted(string, STRING_BYTES);
        } else if (plain instanceof Array array) {
            Stream<String> elements = IntStream.range(0, array.size()).mapToObj(index -> brief(array.getRaw(index)));
            return preview("[", elements, "]", array.size());
        } else if (plain instanceof Table table) {
            return members("", table, table.keysInInsertionOrder(), table.size());
        } else if (plain instanceof ScriptClass type) {
            return members(title(type) + " ", type, type.keysInInsertionOrder(), type.size());
        } else if (plain instanceof Instance instance) {
            int fields = (int) Member.keysOf(instance).count();
            return members(title(instance) + " ", instance, Member.keysOf(instance), fields);
        } else if (plain instanceof Closure closure) {
            return signature(closure.prototype().header());
        }
        return brief(plain);
    }

    /** For use inside a message: a string without quotes, and any other value as {@link #of} shows it. */
    public static String inMessage(Object value) {
        return Values.plain(value) instanceof String string ? ByteStrings.toText(string) : of(value);
    }

    /** As a script's {@code print} writes it, as a byte string. */
    public static String printed(Object value) {
        return ValueText.of(value);
    }

    static String type(Object value) {
        Object plain = Values.plain(value);
        Inspectable data = Inspectable.of(plain);
        String name =
                data != null ? data.typeName() : plain instanceof UserPointer ? "userpointer" : Values.typeName(plain);
        return value instanceof Frozen && plain instanceof HeapObject ? "frozen " + name : name;
    }

    /**
     * The key of a slot. A word is shown bare, and any other key in brackets, so that {@code 1} and {@code "1"} look
     * different.
     */
    public static String key(Object key) {
        Object plain = Values.plain(key);
        if (plain instanceof String string) {
            String quoted = quoted(string, STRING_BYTES);
            String text = quoted.substring(1, quoted.length() - 1);
            return WORD.matcher(text).matches() ? text : "[" + quoted + "]";
        }
        return "[" + (plain instanceof HeapObject object ? type(object) + " #" + object.serialNumber() : brief(plain))
                + "]";
    }

    /** A string, number or bool as source code, unabridged. */
    static Optional<String> literal(Object value) {
        Object plain = Values.plain(value);
        if (plain instanceof String string) {
            return Optional.of(quoted(string, string.length()));
        }
        return plain instanceof Number || plain instanceof Boolean ? Optional.of(brief(plain)) : Optional.empty();
    }

    /** A value without its members. */
    static String brief(Object value) {
        Object plain = Values.plain(value);
        Inspectable data = Inspectable.of(plain);
        if (data != null) {
            return NativeValueFormatter.brief(data);
        } else if (plain instanceof String string) {
            return quoted(string, BRIEF_STRING_BYTES);
        } else if (plain instanceof Float real) {
            return exactly(real);
        } else if (plain instanceof Array array) {
            return array.size() == 0 ? "[]" : "[…]";
        } else if (plain instanceof Table table) {
            return table.size() == 0 ? "{}" : "{…}";
        } else if (plain instanceof Callable function) {
            return (plain instanceof Closure ? "function " : "native function ") + name(function);
        } else if (plain instanceof Generator generator) {
            return "generator " + status(generator);
        } else if (plain instanceof Fiber thread) {
            return "thread " + status(thread);
        } else if (plain instanceof ScriptClass type) {
            return title(type);
        } else if (plain instanceof Instance instance) {
            return title(instance) + (Member.keysOf(instance).findAny().isEmpty() ? " {}" : " {…}");
        } else if (plain instanceof WeakRef weak) {
            return "weakref to " + (Values.plain(weak.peek()) instanceof WeakRef ? "weakref" : brief(weak.peek()));
        }
        return plain instanceof HeapObject || plain instanceof UserPointer ? type(plain) : plain.toString();
    }

    public static String name(Callable function) {
        Declaration described =
                function instanceof NativeClosure builtin ? builtin.signature().description() : null;
        String name = function.name().isEmpty() && described != null ? described.name() : function.name();
        return name.isEmpty() ? "(unnamed)" : ByteStrings.toText(name);
    }

    private static String title(ScriptClass type) {
        return ("class " + ByteStrings.toText(type.name())).strip();
    }

    private static String title(Instance instance) {
        String name = instance.scriptClass().name();
        return name.isEmpty() ? "instance" : ByteStrings.toText(name);
    }

    /** Its function, its state and, if it is suspended, where. */
    public static String status(Generator generator) {
        boolean waits = generator.state() == Generator.State.SUSPENDED;
        return name(generator.closure()) + " " + state(generator.state(), waits ? generator.frame() : null);
    }

    /** The function that it was started with, its state, and the line of its innermost script. */
    public static String status(Fiber thread) {
        FrameView host = thread.frame(thread.depth());
        Object first = thread.depth() > 0
                ? thread.frame(thread.depth() - 1).function()
                : host.size() > 0 ? Values.plain(host.get(0)) : null;
        return (first instanceof Callable function ? name(function) + " " : "")
                + state(thread.state(), thread.depth() > 0 ? FrameLookup.nearestScript(thread, 0) : null);
    }

    private static String state(Enum<?> state, @Nullable FrameView place) {
        String at = place == null
                ? ""
                : " at " + ByteStrings.toText(place.sourceName()).replaceFirst(".*[/\\\\]", "") + ":" + place.line();
        return "(" + state.name().toLowerCase(Locale.ROOT) + at + ")";
    }

    private static String signature(FunctionHeader header) {
        StringJoiner parameters = new StringJoiner(", ", "(", ")");
        header.parameters().forEach(parameter -> parameters.add(parameter.name()));
        if (header.rest() != null) {
            parameters.add("...");
        }
        return "function " + ByteStrings.toText(header.name()) + parameters;
    }

    private static String members(String kind, HeapObject owner, Stream<Object> keys, int size) {
        Stream<String> slots =
                keys.map(key -> (Values.plain(key) instanceof String string && string.length() > BRIEF_STRING_BYTES
                                ? "[" + brief(key) + "]"
                                : key(key))
                        + " = " + brief(new Member(owner, key).get()));
        return size == 0 ? kind + "{}" : preview(kind + "{ ", slots, " }", size);
    }

    /** Joins the first parts of a container, and says how many more it has. */
    public static String preview(String opening, Stream<String> parts, String closing, int size) {
        StringJoiner text = new StringJoiner(", ", opening, closing);
        int shown = 0;
        for (Iterator<String> rest = parts.iterator(); text.length() < PREVIEW_CHARS && rest.hasNext(); shown++) {
            text.add(rest.next());
        }
        return (shown < size ? text.add("… " + (size - shown) + " more") : text).toString();
    }

    /**
     * A float with enough digits to be read back exactly. A whole number gets a point, so that it does not look like an
     * integer.
     */
    private static String exactly(float number) {
        String text = ValueText.general(number, 6);
        for (int digits = 7; Float.isFinite(number) && Float.parseFloat(text) != number; digits++) {
            text = ValueText.general(number, digits);
        }
        return text.matches("-?\\d+") ? text + ".0" : text;
    }

    private static String quoted(String bytes, int limit) {
        boolean whole = bytes.length() <= limit;
        ByteBuffer in = ByteBuffer.wrap(ByteStrings.toBytes(whole ? bytes : bytes.substring(0, limit)));
        CharBuffer decoded = CharBuffer.allocate(in.remaining());
        CharsetDecoder decoder = UTF_8.newDecoder();
        StringBuilder text = new StringBuilder("\"");
        for (boolean malformed = true; malformed; ) {
            malformed = decoder.decode(in, decoded.clear(), whole).isMalformed();
            decoded.flip().chars().forEach(character -> text.append(escaped((char) character)));
            if (malformed) {
                text.append(hexadecimal(in.get()));
            }
        }
        return text + (whole ? "\"" : "\"… " + bytes.length() + " bytes");
    }

    private static String escaped(char character) {
        return switch (character) {
            case '"', '\\' -> "\\" + character;
            case '\n' -> "\\n";
            case '\r' -> "\\r";
            case '\t' -> "\\t";
            default ->
                !Character.isISOControl(character)
                        ? String.valueOf(character)
                        : (character < 0x80 ? "" : hexadecimal(0xC2)) + hexadecimal(character);
        };
    }

    private static String hexadecimal(int oneByte) {
        return String.format("\\x%02x", oneByte & 0xFF);
    }
}
