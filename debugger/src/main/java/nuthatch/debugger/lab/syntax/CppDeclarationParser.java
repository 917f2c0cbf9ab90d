package nuthatch.debugger.lab.syntax;

import java.util.ArrayList;
import java.util.LinkedHashMap;
import java.util.List;
import java.util.Map;
import java.util.Set;
import java.util.StringJoiner;
import nuthatch.debugger.lab.event.HostPosition;
import nuthatch.debugger.lab.syntax.DataType.Basic;

/** Parses types, and the declarations of variables, functions, structs and type names. */
final class CppDeclarationParser {
    private static final Set<String> BASIC_WORDS =
            Set.of("void", "bool", "char", "short", "int", "long", "signed", "unsigned", "float", "double");
    private static final Set<String> PREFIXES = Set.of("static", "inline", "extern", "typedef");
    private static final Set<String> OTHER_TYPE_WORDS = Set.of("const", "constexpr", "struct", "auto");
    private static final int LARGEST_STRUCT = 1 << 16;

    /** What the declarators of one declaration share. */
    private record Base(DataType type, boolean constant, String name) {}

    /** What a declarator declares. */
    private enum Use {
        ALIAS,
        PARAMETER,
        OTHER
    }

    private final CppParser parser;
    private final CppTokenStream in;
    private final TypeTable types;

    CppDeclarationParser(CppParser parser, TypeTable types) {
        this.parser = parser;
        this.types = types;
        in = parser.in;
    }

    boolean beginsType(CppToken token) {
        String word = token.text();
        return BASIC_WORDS.contains(word) || OTHER_TYPE_WORDS.contains(word) || types.find(word) != null;
    }

    boolean isAtDeclaration() {
        if (in.at(CppToken.Kind.NAME) && !beginsType(in.token()) && isAtDeclarator()) {
            throw unknownType();
        }
        boolean isCast = in.peek(1).text().equals("(") && !in.peek(2).text().equals("*");
        return PREFIXES.contains(in.token().text()) || (beginsType(in.token()) && !isCast);
    }

    /** Whether what follows the next word reads as {@code name} or {@code *name =}. */
    private boolean isAtDeclarator() {
        return in.peek(1).kind() == CppToken.Kind.NAME
                || (in.peek(1).text().matches("[*&]") && in.peek(3).text().equals("="));
    }

    private SourceError unknownType() {
        String name = in.token().text();
        return new SourceError(
                in.place(),
                "`" + name + "` is not a type that the Lab knows. "
                        + UnsupportedWords.insteadOf(name)
                                .orElse(
                                        "Define it above, as a plain `struct` or a `typedef`, or take out what uses it."));
    }

    /** Of all namespaces, only {@code std} has a name to bring in. */
    CppStatement using() {
        HostPosition place = in.advance().place();
        if (!in.accept("namespace")) {
            throw SourceError.outside(place, "this form of `using`", "Write a `typedef`, or the full name.");
        } else if (in.name().text().equals("std")) {
            types.define("string", DataType.Opaque.STRING);
        }
        return new CppStatement.Empty(place);
    }

    /** Functions and types can be defined only at the top of the file. */
    CppStatement declaration(boolean atTop) {
        HostPosition place = in.place();
        if (in.accept("typedef")) {
            requireTop(atTop, place, "a `typedef`");
            defineAlias(declarator(base(true), Use.ALIAS));
            in.expect(";");
            return new CppStatement.Empty(place);
        }
        boolean isStatic = false;
        while (in.at("static") || in.at("inline") || in.at("extern")) {
            isStatic |= in.advance().text().equals("static");
        }
        Base base = base(atTop);
        if (base.type() instanceof DataType.Struct && !isStatic && !base.constant() && in.accept(";")) {
            return new CppStatement.Empty(place);
        }
        List<Declarator> declarators = new ArrayList<>();
        do {
            Declarator declarator = named(base);
            if (declarator.type() instanceof DataType.Function) {
                requireTop(atTop, declarator.place(), "a function");
                // A method that is defined outside its class is taken for a function.
                in.accept("const");
                if (declarators.isEmpty() && in.at("{")) {
                    return new CppStatement.Define(place, isStatic, declarator, parser.block());
                }

            } else if (in.accept("=") || in.at("{")) {
                declarator = declarator.initializedBy(parser.expressions.initializer());
            } else if (in.at("(")) {
                declarator = declarator.initializedBy(parser.expressions.parenthesized());
            }
            declarators.add(declarator);
        } while (in.accept(","));
        if (in.at(":")) {
            throw SourceError.outside(place, "a `for` over a range", "Count with an index.");
        }
        in.expect(";");
        return new CppStatement.Declare(place, isStatic, declarators);
    }

    private static void requireTop(boolean atTop, HostPosition place, String what) {
        if (!atTop) {
            throw SourceError.outside(
                    place, what + " inside a function or a struct", "Move it to the top of the file.");
        }
    }

    private void defineAlias(Declarator alias) {
        DataType known = types.find(alias.name());
        if (alias.name().isEmpty()) {
            throw in.expected("a name");
        } else if (alias.constant() || alias.type() instanceof DataType.Function) {
            throw SourceError.outside(
                    alias.place(),
                    "a `typedef` of a constant type or of a function",
                    "Write the type out where it is used.");
        } else if (known != null && !known.equals(alias.type())) {
            throw new SourceError(alias.place(), "`" + alias.name() + "` already names the type `" + known + "`.");
        } else if (alias.type() instanceof DataType.Struct struct) {
            struct.suggestName(alias.name());
        }
        types.define(alias.name(), alias.type());
    }

    /** As in a cast. */
    DataType typeOnly() {
        Declarator declarator = declarator(base(false), Use.OTHER);
        if (!declarator.name().isEmpty()) {
            throw new SourceError(declarator.place(), "Expected only a type here.");
        }
        return declarator.type();
    }

    DataType oneWordType() {
        return base(false).type();
    }

    private Base base(boolean mayDefine) {
        boolean constant = in.accept("const") || in.accept("constexpr");
        CppToken first = in.token();
        DataType type;
        if (in.accept("struct")) {
            type = struct(first.place(), mayDefine);
        } else if (in.accept("auto")) {
            type = DataType.Opaque.DEDUCED;
        } else if (BASIC_WORDS.contains(first.text())) {
            type = basic();
        } else {
            type = types.find(first.text());
            if (type == null) {
                throw in.at(CppToken.Kind.NAME) ? unknownType() : in.expected("a type");
            }
            types.noteUse(in.advance());
        }
        return new Base(type, constant || in.accept("const"), first.text());
    }

    private Basic basic() {
        HostPosition place = in.place();
        StringJoiner words = new StringJoiner(" ");
        while (BASIC_WORDS.contains(in.token().text())) {
            words.add(in.advance().text());
        }
        return switch (words.toString()) {
            case "void" -> Basic.VOID;
            case "bool" -> Basic.BOOL;
            case "char" -> Basic.CHAR;
            case "signed char" -> Basic.SIGNED_CHAR;
            case "unsigned char" -> Basic.UNSIGNED_CHAR;
            case "short", "short int" -> Basic.SHORT;
            case "unsigned short", "unsigned short int" -> Basic.UNSIGNED_SHORT;
            case "int", "signed", "signed int" -> Basic.INT;
            case "unsigned", "unsigned int" -> Basic.UNSIGNED;
            case "long", "long int" -> Basic.LONG;
            case "unsigned long", "unsigned long int" -> Basic.UNSIGNED_LONG;
            case "long long", "long long int" -> Basic.LONG_LONG;
            case "unsigned long long", "unsigned long long int" -> Basic.UNSIGNED_LONG_LONG;
            case "float" -> Basic.FLOAT;
            case "double" -> Basic.DOUBLE;
            default ->
                throw SourceError.outside(place, "the type `" + words + "`", "Use `int`, `long long` or `double`.");
        };
    }

    private DataType struct(HostPosition place, boolean mayDefine) {
        String name = in.at("{") ? "" : in.name().text();
        DataType known = types.find(name);
        if (known != null
                && !(known instanceof DataType.Struct && known.toString().equals(name))) {
            throw new SourceError(place, "`" + name + "` is already the name of a type; write it without `struct`.");
        } else if (in.at(":")) {
            throw SourceError.outside(in.place(), "inheritance", "Copy the fields of the base into this struct.");
        } else if (known == null || in.at("{")) {
            requireTop(mayDefine, place, "a new struct");
        }
        DataType.Struct struct = known == null ? new DataType.Struct(name) : (DataType.Struct) known;
        if (!name.isEmpty()) {
            types.define(name, struct);
        }
        if (in.accept("{")) {
            if (struct.size() > 0) {
                throw new SourceError(place, "`" + name + "` is defined twice.");
            }
            struct.complete(fields());
        }
        return struct;
    }

    private Map<String, DataType> fields() {
        Map<String, DataType> fields = new LinkedHashMap<>();
        int size = 0;
        while (!in.accept("}")) {
            if (in.at("~") || in.at("static") || in.peek(1).text().equals("(")) {
                throw SourceError.outside(
                        in.place(),
                        "constructors, methods or static members in a struct",
                        "Keep the fields, and write the rest outside it.");
            }
            Base base = base(false);
            do {
                Declarator field = field(base);
                size += field.type().size();
                if (fields.put(field.name(), field.type()) != null) {
                    throw new SourceError(field.place(), "There are two fields named `" + field.name() + "`.");
                } else if (size > LARGEST_STRUCT) {
                    throw new SourceError(field.place(), "A struct holds at most " + LARGEST_STRUCT + " bytes here.");
                }
            } while (in.accept(","));
            in.expect(";");
        }
        return fields;
    }

    private Declarator field(Base base) {
        Declarator field = named(base);
        if (field.type() instanceof DataType.Function) {
            throw SourceError.outside(
                    field.place(), "methods in a struct", "Write a function that takes a pointer to it.");
        } else if (in.at("=") || in.at("{") || in.at(":") || field.constant()) {
            throw SourceError.outside(
                    field.place(),
                    "fields that are constant, bit-fields or have an initialiser",
                    "Write only the type and the name.");
        } else if (field.type().size() == 0) {
            throw new SourceError(field.place(), "A field cannot have the type `" + field.type() + "` here.");
        }
        return field;
    }

    private Declarator named(Base base) {
        Declarator declarator = declarator(base, Use.OTHER);
        if (declarator.name().isEmpty()) {
            throw in.expected("a name");
        }
        return declarator;
    }

    private Declarator declarator(Base base, Use use) {
        int level = in.enter();
        DataType type = base.type();
        boolean constant = base.constant();
        while (in.accept("*")) {
            in.enter();
            type = new DataType.Pointer(type, constant);
            constant = in.accept("const");
        }
        if (use == Use.PARAMETER && in.accept("&")) {
            // A constant reference cannot be changed through, so a copy serves as well.
            type = constant ? type : new DataType.Reference(type);
        } else if (in.at("&") || in.at("&&")) {
            throw SourceError.outside(in.place(), "references, except as parameters", "Use a pointer or a copy.");
        }
        boolean pointsToFunction = in.at("(") && in.peek(1).text().equals("*");
        if (pointsToFunction) {
            in.expect("(");
            in.expect("*");
        }
        HostPosition place = in.place();
        String name = in.at(CppToken.Kind.NAME) ? in.advance().text() : "";
        if (use != Use.ALIAS && types.find(name) != null) {
            throw new SourceError(place, "`" + name + "` is the name of a type.");
        } else if (in.at("[")) {
            throw SourceError.outside(
                    in.place(),
                    "arrays",
                    "Use a variable for each element, and `const char *` or `std::string` for text.");
        } else if (pointsToFunction) {
            in.expect(")");
        }
        List<Declarator> parameters = new ArrayList<>();
        if (pointsToFunction || (in.at("(") && !name.isEmpty() && !isAtArgument())) {
            if (constant) {
                throw SourceError.outside(place, "functions whose result is itself `const`", "Take the `const` out.");
            }
            boolean variadic = parameters(parameters);
            type = new DataType.Function(
                    type, parameters.stream().map(Declarator::type).toList(), variadic);
            type = pointsToFunction ? new DataType.Pointer(type, false) : type;
        }
        in.leave(level);
        return new Declarator(place, name, type, constant, base.name(), List.copyOf(parameters), null);
    }

    /** Whether a parenthesis begins the value of a variable, as in {@code std::string name(text)}, and no parameters. */
    private boolean isAtArgument() {
        CppToken first = in.peek(1);
        return first.kind() == CppToken.Kind.STRING
                || first.kind() == CppToken.Kind.NUMBER
                || (first.kind() == CppToken.Kind.NAME
                        && !beginsType(first)
                        && in.peek(2).text().equals(")"));
    }

    /** Parses parameters, and returns whether they end with {@code ...}. */
    private boolean parameters(List<Declarator> parameters) {
        in.expect("(");
        if (in.at("void") && in.peek(1).text().equals(")")) {
            in.advance();
        }
        while (!in.accept(")")) {
            if (!parameters.isEmpty()) {
                in.expect(",");
                if (in.accept("...")) {
                    in.expect(")");
                    return true;
                }
            }
            Declarator parameter = declarator(base(false), Use.PARAMETER);
            if (parameter.type().size() == 0) {
                throw new SourceError(
                        parameter.place(), "A parameter cannot have the type `" + parameter.type() + "`.");
            }
            parameters.add(in.accept("=") ? parameter.initializedBy(parser.expressions.expression()) : parameter);
        }
        return false;
    }
}
