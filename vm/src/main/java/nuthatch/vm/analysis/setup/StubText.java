package nuthatch.vm.analysis.setup;

import java.util.ArrayList;
import java.util.Collections;
import java.util.List;
import java.util.Objects;
import java.util.Set;
import java.util.function.IntSupplier;
import java.util.function.Predicate;
import java.util.regex.Pattern;
import java.util.stream.Collectors;
import java.util.stream.Stream;
import nuthatch.vm.analysis.setup.MergedUsage.Kind;
import nuthatch.vm.syntax.TokenKind;
import nuthatch.vm.syntax.Type;
import nuthatch.vm.syntax.Words;

/** Writes, for one file, the plainest values that suit how they are used. Where use tells nothing, the name does. */
final class StubText {
    /** Values that lie deeper in one another are null. */
    private static final int MOST_NESTED = 7;

    /** So are those beyond this many in one outermost value, since shared functions can multiply its parts. */
    private static final int MOST_PARTS = 2000;

    private static final int LONGEST_ONE_LINE_TABLE = 60;

    private static final String OBSERVABLE_CLASSES = """
            from "frp" import register_stub_observable_class

            // A Computed may depend on an instance of such a class.
            function observable(cls) {
              register_stub_observable_class(cls)
              return cls
            }
            """;

    // What a value is if neither its use nor its name tells, besides a literal.
    private static final String FUNCTION = "@(...) null";
    private static final String NUMBERED = "the next constant";

    private static final Pattern CONSTANT_NAME = Pattern.compile("[A-Z][A-Z0-9_]+");
    private static final Pattern TYPE_NAME = Pattern.compile("[A-Z]\\w*");
    private static final Pattern QUESTION =
            Pattern.compile("(is|has|can|does|are|should|need|was)(_|[A-Z]).*|.*([Ee]xists?|[Ee]nabled)");
    private static final Pattern TEXT_NAME = Pattern.compile(
            "(?i).*(name|str|string|text|lang|language|locale|country|path|dir|folder|url|token|prefix|suffix|version)");
    private static final Pattern LIST_NAME = Pattern.compile("(?i)(.*(s|list|all))?");
    private static final Pattern NUMBER_NAME =
            Pattern.compile("(?i).*(count|time|width|height|index|idx|_id|_eid|sec)");

    private static final Set<String> KEYWORDS = Stream.of(TokenKind.values())
            .map(TokenKind::spelling)
            .filter(Objects::nonNull)
            .collect(Collectors.toUnmodifiableSet());

    private final IntSupplier nextConstant;
    private int nested;
    private int parts;
    private boolean needsWatched;
    private boolean hasObservableClass;

    StubText(IntSupplier nextConstant) {
        this.nextConstant = nextConstant;
    }

    /** A whole script: comment lines, the import that its values need, and a body that has been made of those. */
    String script(String comment, String body) {
        return comment.lines().map(line -> "// " + line + "\n").collect(Collectors.joining())
                + (needsWatched ? "from \"frp\" import Watched\n" : "")
                + (hasObservableClass ? OBSERVABLE_CLASSES : "")
                + "\n" + body + "\n";
    }

    /** What a module exports: a table, unless scripts call it or inherit from it. */
    String module(String name, MergedUsage module) {
        boolean isCallable = module.kind == Kind.FUNCTION || module.kind == Kind.CLASS;
        return isCallable ? value(name, module, "null") : block("", slots(module, Type.TABLE, key -> true));
    }

    /** What a module or the game offers under a name. Most such things are functions. */
    String export(String name, MergedUsage value) {
        return value(name, value, FUNCTION);
    }

    /** The declaration of a name for all scripts. */
    String global(String name, MergedUsage value) {
        String text = export(name, value);
        if (text.matches("\\d+|\"\"|false")) {
            return "global const " + name + " = " + text;
        }
        return text.matches("\\{(\\s+\\w+ = \\d+,?)++\\s+}")
                ? "global enum " + name + " " + text
                : "getconsttable()." + name + " <- " + text;
    }

    private String value(String name, MergedUsage value, String otherwise) {
        parts = nested == 0 ? 0 : parts + 1;
        if (nested == MOST_NESTED || parts > MOST_PARTS) {
            return "null";
        }
        nested++;
        String text = switch (value.kind) {
            case CLASS -> type(value.result(), value);
            case FUNCTION -> callable(name, value);
            case OBSERVABLE -> observable(name, value);
            case NUMBER -> number(name, value);
            case STRING -> "\"\"";
            case ARRAY -> isText(name, value) ? "\"\"" : array(value);
            case TABLE -> table(name, value);
            case UNKNOWN -> guess(name, value, otherwise);
        };
        nested--;
        return text;
    }

    private String guess(String name, MergedUsage value, String otherwise) {
        if (TYPE_NAME.matcher(name).matches()) {
            return String.valueOf(nextConstant.getAsInt());
        } else if (value.has(Use.AS_CONDITION)) {
            return "false";
        } else if (otherwise.equals(NUMBERED)) {
            return String.valueOf(nextConstant.getAsInt());
        } else if (otherwise.equals(FUNCTION)) {
            return otherwise;
        } else if (QUESTION.matcher(name).matches()) {
            return "false";
        } else if (TEXT_NAME.matcher(name).matches()) {
            return "\"\"";
        }
        return NUMBER_NAME.matcher(name).matches() || value.has(Use.AS_KEY) ? "0" : otherwise;
    }

    /** It is not zero, which cannot be divided by, unless it is an index. */
    private String number(String name, MergedUsage value) {
        return CONSTANT_NAME.matcher(name).matches()
                ? String.valueOf(nextConstant.getAsInt())
                : value.has(Use.AS_KEY) ? "0" : "1";
    }

    private String callable(String name, MergedUsage value) {
        MergedUsage result = value.result();
        boolean isPure = value.has(Use.CALLED_IN_CONSTANT);
        boolean isTypeName = TYPE_NAME.matcher(name).matches();
        boolean hasSlots = !value.keysFor(Type.CLOSURE).isEmpty();
        boolean makesObjects = Set.of(Kind.TABLE, Kind.FUNCTION, Kind.UNKNOWN).contains(result.kind);
        if (isTypeName && (hasSlots || (makesObjects && !isPure))) {
            return type(result, value);
        } else if (hasSlots) {
            return object(value);
        }
        return (isPure ? "@[pure](...) " : "@(...) ") + result(isTypeName ? "" : name, result, isPure ? "0" : "null");
    }

    private String result(String name, MergedUsage result, String otherwise) {
        return result.isIgnored() || result.mayBeNull() ? "null" : value(name, result, otherwise);
    }

    private String object(MergedUsage value) {
        return block("class ", members(value)) + "()";
    }

    private String type(MergedUsage instance, MergedUsage type) {
        List<String> members = new ArrayList<>(List.of("constructor(...) {}"));
        Set<String> ofInstances = instance.keysFor(Type.INSTANCE);
        slots(type, Type.CLASS, key -> isName(key) && !ofInstances.contains(key))
                .forEach(member -> members.add("static " + member));
        members.addAll(members(instance));
        String text = members.size() == 1 ? "class { " + members.get(0) + " }" : block("class ", members);
        hasObservableClass |= instance.has(Use.WATCHED);
        return instance.has(Use.WATCHED) ? "observable(" + text + ")" : text;
    }

    private List<String> members(MergedUsage instance) {
        List<String> members = new ArrayList<>(slots(instance, Type.INSTANCE, StubText::isName));
        if (instance.has(Use.CALLED)) {
            members.add("_call = @(...) " + result("", instance.result(), "null"));
        }
        if (instance.has(Use.INDEXED)) {
            members.add("_get = @(_key) " + value("", instance.element(), "null"));
        }
        return members;
    }

    private String observable(String name, MergedUsage value) {
        needsWatched = true;
        return "Watched(" + result(name, value.slot("get").result(), "null") + ")";
    }

    /** Strings have some of the methods of arrays. */
    private static boolean isText(String name, MergedUsage value) {
        return !LIST_NAME.matcher(name).matches()
                && value.keysFor(Type.STRING).isEmpty()
                && Stream.of(Use.AS_ARRAY, Use.ITERATED, Use.INDEXED).noneMatch(value::has);
    }

    private String array(MergedUsage value) {
        int length = Math.max(value.length(), value.has(Use.INDEXED) && !value.has(Use.ITERATED) ? 1 : 0);
        String element = length == 0 ? "" : value("", value.element(), "0");
        return length > 1 && element.length() > LONGEST_ONE_LINE_TABLE
                ? "array(" + length + ", " + element + ")"
                : "[" + String.join(", ", Collections.nCopies(length, element)) + "]";
    }

    /** One that is indexed with any key at all is an object that has every slot. */
    private String table(String name, MergedUsage value) {
        if (value.has(Use.INDEXED) && !value.has(Use.ITERATED) && !value.has(Use.AS_TABLE)) {
            return object(value);
        }
        // What a table with a name like `Fonts` holds is numbered, as in an enum.
        String otherwise = TYPE_NAME.matcher(name).matches() ? NUMBERED : "null";
        List<String> slots = value.keysFor(Type.TABLE).stream()
                .map(key -> slot(key, value(key, value.slot(key), otherwise)))
                .toList();
        String line = String.join(", ", slots);
        return slots.isEmpty() || line.length() > LONGEST_ONE_LINE_TABLE || line.contains("\n")
                ? block("", slots)
                : "{ " + line + " }";
    }

    private List<String> slots(MergedUsage owner, Type type, Predicate<String> wanted) {
        return owner.keysFor(type).stream()
                .filter(wanted)
                .map(key -> slot(
                        key, type == Type.TABLE ? export(key, owner.slot(key)) : value(key, owner.slot(key), "null")))
                .toList();
    }

    private static String slot(String key, String value) {
        return (isName(key) ? key + " = " : quoted(key) + ": ") + value;
    }

    private static String block(String head, List<String> lines) {
        return head + (lines.isEmpty() ? "{}" : "{\n" + String.join("\n", lines).indent(2) + "}");
    }

    static boolean isName(String key) {
        return Words.isWord(key) && !KEYWORDS.contains(key);
    }

    /** A literal for a byte string, in printable ASCII. */
    static String quoted(String bytes) {
        StringBuilder literal = new StringBuilder("\"");
        for (int at = 0; at < bytes.length(); at++) {
            char each = bytes.charAt(at);
            boolean plain = each >= ' ' && each <= '~' && each != '"' && each != '\\';
            literal.append(plain ? String.valueOf(each) : "\\x%02X".formatted((int) each));
        }
        return literal.append('"').toString();
    }
}
