package nuthatch.vm.analysis.editor;

import static java.util.Objects.requireNonNull;
import static java.util.Objects.requireNonNullElse;

import java.util.ArrayDeque;
import java.util.Deque;
import java.util.List;
import java.util.Locale;
import java.util.regex.Pattern;
import java.util.stream.Collectors;
import java.util.stream.Stream;
import nuthatch.vm.analysis.editor.Entity.Declared;
import nuthatch.vm.analysis.editor.Entity.Defined;
import nuthatch.vm.analysis.editor.Entity.Native;
import nuthatch.vm.analysis.editor.Entity.SlotKey;
import nuthatch.vm.analysis.exports.Shape;
import nuthatch.vm.analysis.exports.Shape.Property;
import nuthatch.vm.analysis.exports.Shape.Signature;
import nuthatch.vm.analysis.exports.Shape.Slots;
import nuthatch.vm.analysis.model.Forms;
import nuthatch.vm.syntax.ByteStrings;
import nuthatch.vm.syntax.Expression;
import nuthatch.vm.syntax.Expression.ClassLiteral;
import nuthatch.vm.syntax.Expression.Field;
import nuthatch.vm.syntax.Expression.FunctionLiteral;
import nuthatch.vm.syntax.Expression.Name;
import nuthatch.vm.syntax.Expression.TableLiteral;
import nuthatch.vm.syntax.Node;
import nuthatch.vm.syntax.Statement.Catch;
import nuthatch.vm.syntax.Statement.Constant;
import nuthatch.vm.syntax.Statement.Declare;
import nuthatch.vm.syntax.Statement.Enumeration;
import nuthatch.vm.syntax.Statement.Enumerator;
import nuthatch.vm.syntax.Statement.Import;
import nuthatch.vm.syntax.Statement.Imported;
import nuthatch.vm.syntax.Type;
import nuthatch.vm.syntax.TypeMask;
import org.jspecify.annotations.Nullable;

/** Describes entities from their declaration strings, their docstrings and the comments above them. */
final class Descriptions {
    private static final int LONGEST_VALUE = 80;
    private static final int MOST_COMMENT_LINES = 30;
    private static final Pattern COMMENT_MARKS = Pattern.compile("^\\s*(//+|/\\*+|\\*+(?!/)) ?|\\s*\\*+/\\s*$");

    private final EntityResolver entities;

    Descriptions(EntityResolver entities) {
        this.entities = entities;
    }

    /** Several where the receiver of a method could be of several types. */
    List<Entity> candidates(Occurrence occurrence) {
        Entity entity = entities.of(occurrence);
        Field field = occurrence.field();
        if (entity == null
                && field != null
                && entities.heuristics.of(occurrence.unit(), field.receiver()).type() == null) {
            return BuiltinMethods.ofAnyType(occurrence.unit())
                    .filter(method -> method.name().equals(occurrence.name()))
                    .distinct()
                    .limit(3)
                    .map(Entity.class::cast)
                    .toList();
        }
        return Stream.ofNullable(entity).toList();
    }

    List<Description> of(Occurrence occurrence) {
        boolean free =
                occurrence.node() instanceof Name name && occurrence.unit().isFree(name);
        return candidates(occurrence).stream()
                .map(entity -> of(entity, occurrence.unit(), free))
                .toList();
    }

    Description of(Entity entity, ResolvedUnit asker, boolean free) {
        Entity definition = entities.definition(entity);
        Entity origin = entities.origin(entity);
        Parameters parameters = parametersOf(entity);
        String declaration = parameters != null ? parameters.toString() : declarationOf(definition);
        String kind = free ? "free variable" : kindOf(definition);
        String remark = definition instanceof Defined defined
                ? kind + ", "
                        + (defined.unit().equals(asker)
                                ? "line " + (defined.place().start().line() + 1)
                                : defined.place())
                : kind;
        String documentation = Stream.of(
                        documentationOf(definition),
                        documentationOf(origin),
                        builtInText(entities.heuristics.of(origin)))
                .filter(text -> !text.isEmpty())
                .findFirst()
                .orElse("");
        return new Description(declaration, remark, documentation);
    }

    /** Null if it is neither a function nor a class with a constructor. */
    @Nullable
    Parameters parametersOf(Entity entity) {
        Entity origin = entities.origin(entity);
        Shape shape = entities.heuristics.of(origin);
        String name = ByteStrings.toText(entity.name());
        if (shape.type() == Type.CLASS && shape.get("constructor") instanceof Signature constructor) {
            Entity method = origin instanceof Defined type ? entities.slot(shape, "constructor", type.unit()) : null;
            return parametersOf("class " + name, method, constructor);
        }
        return shape instanceof Signature function
                ? parametersOf(origin instanceof Native ? name : "function " + name, origin, function)
                : null;
    }

    private static Parameters parametersOf(String name, @Nullable Entity origin, Signature signature) {
        return origin instanceof Defined defined && literalOf(defined) instanceof FunctionLiteral function
                ? Parameters.of(name, function, defined.unit())
                : Parameters.of(name, signature);
    }

    private static @Nullable Expression literalOf(Defined entity) {
        Expression value = entity.value();
        return value == null ? null : Forms.bare(value);
    }

    private String declarationOf(Entity entity) {
        String name = ByteStrings.toText(entity.name());
        Type type = entities.heuristics.of(entity).type();
        String typed = type == null ? name : name + ": " + TypeMask.of(type);
        if (!(entity instanceof Defined defined)) {
            return typed;
        }
        Node definer = defined.definer();
        Node statement = defined.unit().nodes.parent(definer);
        if (type == Type.CLASS) {
            return "class " + name;
        } else if (definer instanceof Enumeration) {
            return "enum " + name;
        } else if (definer instanceof Enumerator member) {
            return name + " = "
                    + (member.value().value() instanceof Long number ? number : codeOf(defined, member.value()));
        } else if (definer instanceof Import || definer instanceof Imported) {
            return codeOf(defined, definer instanceof Import ? definer : requireNonNull(statement));
        } else if (statement instanceof Declare declare) {
            return (declare.assignable() ? "local " : "let ") + codeOf(defined, requireNonNull(definer));
        }
        return definer == null || definer instanceof Catch ? typed : codeOf(defined, definer);
    }

    private static String codeOf(Defined entity, Node node) {
        String code = ByteStrings.toText(entity.unit().codeOf(node));
        return code.codePointCount(0, code.length()) <= LONGEST_VALUE
                ? code
                : code.substring(0, code.offsetByCodePoints(0, LONGEST_VALUE)) + "…";
    }

    private static String kindOf(Entity entity) {
        if (entity instanceof SlotKey key) {
            return key.isOfClass() ? "member" : key.definer() instanceof Enumerator ? "constant" : "slot";
        } else if (!(entity instanceof Declared declared)) {
            return "built in";
        } else if (declared.definer() instanceof Constant || declared.definer() instanceof Enumeration) {
            return declared.isGlobal() ? "global constant" : "constant";
        } else if (declared.definer() instanceof Import || declared.definer() instanceof Imported) {
            return "import";
        } else {
            return declared.isParameter()
                    ? "parameter"
                    : SymbolKind.VARIABLE.holding(declared.value()).name().toLowerCase(Locale.ROOT);
        }
    }

    private static String documentationOf(Entity entity) {
        if (entity instanceof Native provided) {
            return provided.shape() instanceof Signature function
                    ? requireNonNullElse(function.documentation(), "")
                    : "";
        }
        Defined defined = (Defined) entity;
        Expression value = literalOf(defined);
        String docstring = value instanceof FunctionLiteral function
                ? function.documentation()
                : value instanceof ClassLiteral type
                        ? type.documentation()
                        : value instanceof TableLiteral table ? table.documentation() : null;
        return tidy(docstring != null ? docstring : commentAbove(defined));
    }

    /** What the host says of a property, or of a class, for which its constructor speaks. */
    private static String builtInText(Shape shape) {
        Signature constructor = shape instanceof Slots type ? type.nativeConstructor() : null;
        if (constructor != null) {
            return requireNonNullElse(constructor.documentation(), "");
        }
        return shape instanceof Property property ? property.documentation() : "";
    }

    static String tidy(String documentation) {
        return ByteStrings.toText(documentation).stripIndent().strip();
    }

    /** A comment above a line is about what the line defines first, and not about its parameters or the like. */
    private static String commentAbove(Defined entity) {
        ScriptSnapshot snapshot = entity.unit().snapshot;
        if (entity.place().before().matches(".*[({=,].*")) {
            return "";
        }
        Deque<String> lines = new ArrayDeque<>();
        boolean inBlock = false;
        for (int line = snapshot.lines.lineOf(entity.span().start()) - 1; line >= 0; line--) {
            String text = snapshot.line(line).strip();
            inBlock |= text.endsWith("*/") && (text.startsWith("/*") || !text.contains("/*"));
            if (!inBlock && !text.startsWith("//")) {
                break;
            }
            lines.push(COMMENT_MARKS.matcher(text).replaceAll(""));
            if (inBlock && text.contains("/*")) {
                break;
            }
        }
        return lines.stream().limit(MOST_COMMENT_LINES).collect(Collectors.joining("\n"));
    }
}
