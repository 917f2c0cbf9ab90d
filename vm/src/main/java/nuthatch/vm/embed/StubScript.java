package nuthatch.vm.embed;

import static java.util.stream.Collectors.joining;

import java.util.ArrayList;
import java.util.Arrays;
import java.util.Collection;
import java.util.HashMap;
import java.util.HashSet;
import java.util.HexFormat;
import java.util.List;
import java.util.Map;
import java.util.Objects;
import java.util.Set;
import nuthatch.vm.syntax.Declaration;
import nuthatch.vm.syntax.TokenKind;
import nuthatch.vm.syntax.Type;
import nuthatch.vm.syntax.TypeMask;
import nuthatch.vm.syntax.Words;
import org.jspecify.annotations.Nullable;

/** A script that stands in for a host's values. Its functions have the real declarations, and return empty values. */
final class StubScript {
    static final String HEADER =
            "// Written by the host from its declarations. Remove this line to keep it from being replaced.";

    private static final String UNUSED_PARAMETERS = "\n//-file:declared-never-used\n";
    private static final String INDENT = "  ";
    private static final String UNKNOWN_INSTANCE = "(class {})()";

    /** A container that holds itself is cut off here. */
    private static final int MOST_DEPTH = 4;

    private final StringBuilder declarations = new StringBuilder();
    private final Set<String> names = new HashSet<>();
    private final Set<Class<?>> begun = new HashSet<>();
    private final Map<Class<?>, String> declared = new HashMap<>();

    private StubScript(Collection<String> takenNames) {
        names.addAll(takenNames);
    }

    static String ofModule(Object exports, Collection<String> constants) {
        StubScript script = new StubScript(constants);
        Class<?> type = exports instanceof Class<?> named ? named : exports.getClass();
        String value = ExposedClass.isExposed(type)
                ? script.moduleOf(ExposedClass.of(type), exports instanceof Class ? null : exports)
                : script.value(exports, 0);
        return HEADER + UNUSED_PARAMETERS + script.declarations + "\nreturn " + value + "\n";
    }

    static String ofConstants(Map<String, @Nullable Object> constants) {
        StubScript script = new StubScript(constants.keySet());
        StringBuilder slots = new StringBuilder();
        constants.forEach((name, value) -> {
            String slot = isName(name) ? "." + name : key(name);
            slots.append("getconsttable()" + slot + " <- " + script.value(value, 0) + "\n");
        });
        return HEADER + UNUSED_PARAMETERS + script.declarations + "\n" + slots;
    }

    private String moduleOf(ExposedClass exposed, @Nullable Object receiver) {
        List<String> members = new ArrayList<>();
        exposed.fields().forEach((name, field) -> {
            if (receiver != null || field.isStatic()) {
                members.add(key(name) + " = " + value(field.read(receiver), 1));
            }
        });
        exposed.methods().forEach((name, method) -> {
            if (receiver != null || method.isStatic()) {
                members.add(function(name, method));
            }
        });
        return braced(members, ",");
    }

    /** The name of a class, which is declared first if need be. Null while its own declaration is being written. */
    private @Nullable String classNamed(Class<?> type) {
        ExposedClass exposed = ExposedClass.of(type);
        if (begun.add(exposed.type())) {
            ExposedClass base = exposed.base();
            String parent = base == null ? null : classNamed(base.type());
            String body = braced(membersOf(exposed), ";");
            String name = unusedName(exposed.name());
            declarations.append("\nclass " + name + (parent == null ? "" : "(" + parent + ")") + " " + body + "\n");
            declared.put(exposed.type(), name);
        }
        return declared.get(exposed.type());
    }

    private String unusedName(String wanted) {
        String name = isName(wanted) ? wanted : "Object";
        while (!names.add(name)) {
            name += "_";
        }
        return name;
    }

    private List<String> membersOf(ExposedClass exposed) {
        List<String> members = new ArrayList<>();
        exposed.fields().forEach((name, field) -> {
            String doc = field.field().getAnnotation(Exposed.class).doc();
            String comment = doc.lines().map(line -> "// " + line + "\n").collect(joining());
            members.add(comment
                    + (field.isStatic()
                            ? "static " + key(name) + " = " + value(field.read(null), 1)
                            : key(name) + " = " + emptyValue(field.type())));
        });
        JavaMethod constructor = exposed.constructor();
        if (constructor != null) {
            members.add("constructor" + parameters(constructor) + " " + body(constructor, null));
        }
        exposed.methods()
                .forEach((name, method) -> members.add((method.isStatic() ? "static " : "") + function(name, method)));
        return members;
    }

    private String function(String name, JavaMethod method) {
        JavaType result = JavaType.of(method.executable().getAnnotatedReturnType(), method.executable());
        TypeMask mask = method.declaration().result();
        boolean returns = result.kind() != JavaType.Kind.VOID;
        String head = isName(name) ? "function " + name : key(name) + " = function";
        return head + parameters(method) + (returns ? annotation(mask) : "") + " "
                + body(method, returns ? emptyValue(result) : null);
    }

    private static String parameters(JavaMethod method) {
        Declaration declaration = method.declaration();
        List<String> parameters = new ArrayList<>();
        for (Declaration.Parameter parameter : declaration.parameters()) {
            String name = isName(parameter.name()) ? parameter.name() : "arg" + parameters.size();
            // Quirrel lets a function have defaults or variable arguments, but not both.
            if (parameters.size() < declaration.required()) {
                parameters.add(name + annotation(parameter.type()));
            } else if (declaration.rest() == null) {
                parameters.add(name + annotation(parameter.type()) + " = null");
            }
        }
        if (declaration.rest() != null) {
            parameters.add("...");
        }
        return "(" + String.join(", ", parameters) + ")";
    }

    private static String annotation(TypeMask mask) {
        return mask.isAny() ? "" : ": " + mask;
    }

    private static String body(JavaMethod method, @Nullable String result) {
        List<String> lines = new ArrayList<>();
        if (!method.documentation().isEmpty()) {
            lines.add("@@\"" + method.documentation().replace("\"", "\"\"") + "\"");
        }
        if (result != null) {
            lines.add("return " + result);
        }
        return braced(lines, ";");
    }

    private String emptyValue(JavaType type) {
        TypeMask mask = type.resultMask();
        if (type.kind() == JavaType.Kind.OPTIONAL) {
            return "null";
        } else if (ExposedClass.isExposed(type.raw())) {
            return instanceOf(type.raw());
        } else if (mask.allows(Type.NULL)) {
            return "null";
        }
        return switch (type.kind()) {
            case BOOLEAN -> "false";
            case INTEGER -> "0";
            case NUMBER -> "0.0";
            case STRING, CHARACTER, BYTES, ENUM -> "\"\"";
            case ARRAY, LIST, SET -> "[]";
            case MAP -> "{}";
            case RECORD -> emptyRecord(type.raw());
            case FUNCTION -> "@(...) null";
            default -> UNKNOWN_INSTANCE;
        };
    }

    private String emptyRecord(Class<?> type) {
        if (!begun.add(type)) {
            return "{}";
        }
        List<String> slots = RecordType.of(type).components().stream()
                .map(component -> key(component.name()) + " = " + emptyValue(component.type()))
                .toList();
        begun.remove(type);
        return "{" + String.join(", ", slots) + "}";
    }

    private String instanceOf(Class<?> type) {
        String name = classNamed(type);
        return name == null ? UNKNOWN_INSTANCE : name + ".instance()";
    }

    private String value(@Nullable Object value, int depth) {
        if (value == null || depth > MOST_DEPTH) {
            return "null";
        } else if (value instanceof Class<?> type) {
            return Objects.requireNonNullElse(classNamed(type), "class {}");
        } else if (ExposedClass.isExposed(value.getClass())) {
            return instanceOf(value.getClass());
        } else if (value instanceof Boolean || JavaType.of(value.getClass()).kind() == JavaType.Kind.INTEGER) {
            return value.toString();
        } else if (value instanceof Number number) {
            return Float.isFinite(number.floatValue()) ? Float.toString(number.floatValue()) : "0.0";
        } else if (value instanceof CharSequence || value instanceof Character) {
            return quoted(value.toString());
        } else if (value instanceof Enum<?> constant) {
            return quoted(constant.name());
        } else if (value instanceof Callback) {
            return "@(...) null";
        } else if (value instanceof Collection<?> elements) {
            return elements.stream().map(element -> value(element, depth + 1)).collect(joining(", ", "[", "]"));
        } else if (value instanceof Map<?, ?> map) {
            return braced(
                    map.entrySet().stream()
                            .map(slot -> (slot.getKey() instanceof String name
                                            ? key(name)
                                            : "[" + value(slot.getKey(), depth + 1) + "]")
                                    + " = " + value(slot.getValue(), depth + 1))
                            .sorted()
                            .toList(),
                    ",");
        } else if (value instanceof Record) {
            return RecordType.of(value.getClass()).components().stream()
                    .map(component -> key(component.name()) + " = " + value(component.read(value), depth + 1))
                    .collect(joining(", ", "{", "}"));
        }
        return value.getClass().isArray() ? "[]" : "null";
    }

    /** The separator goes before a computed key, which would otherwise index the member above. */
    private static String braced(List<String> members, String separator) {
        StringBuilder text = new StringBuilder("{");
        for (String member : members) {
            boolean computed = member.lines().anyMatch(line -> line.startsWith("["));
            text.append(computed && text.length() > 1 ? separator : "");
            text.append(("\n" + member).replace("\n", "\n" + INDENT));
        }
        return text.append(members.isEmpty() ? "}" : "\n}").toString();
    }

    private static String key(String name) {
        return isName(name) ? name : "[" + quoted(name) + "]";
    }

    private static boolean isName(String text) {
        return Words.isWord(text) && Arrays.stream(TokenKind.values()).noneMatch(kind -> text.equals(kind.spelling()));
    }

    static String quoted(String text) {
        StringBuilder quoted = new StringBuilder("\"");
        text.chars().forEach(next -> {
            if (next < ' ') {
                quoted.append("\\x").append(HexFormat.of().toHexDigits((byte) next));
            } else {
                quoted.append(next == '"' || next == '\\' ? "\\" : "").append((char) next);
            }
        });
        return quoted.append('"').toString();
    }
}
