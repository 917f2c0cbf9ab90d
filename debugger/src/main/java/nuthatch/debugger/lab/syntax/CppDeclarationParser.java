package nuthatch.debugger.lab.syntax;

import java.util.ArrayList;
import java.util.List;
import java.util.Optional;
import java.util.Set;
import java.util.StringJoiner;
import nuthatch.debugger.lab.event.HostPosition;
import nuthatch.debugger.lab.syntax.DataType.Basic;

/** Parses types, and the declarations of variables, functions and type names. */
final class CppDeclarationParser {
    private static final Set<String> BASIC_WORDS =
            Set.of("void", "bool", "char", "short", "int", "long", "signed", "unsigned", "float", "double");
    private static final Set<String> PREFIXES = Set.of("static", "inline", "extern", "typedef");
    private static final Set<String> OTHER_TYPE_WORDS = Set.of("const", "constexpr", "struct", "enum", "auto");
    private static final int LARGEST_ARRAY = 1 << 20;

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
        if ((base.type() instanceof DataType.Struct || base.type() instanceof DataType.Enumeration)
                && !isStatic
                && !base.constant()
                && in.accept(";")) {
            return new CppStatement.Empty(place);
        }
        List<Declarator> declarators = new ArrayList<>();
        do {
            Declarator declarator = named(base);
            if (declarator.type() instanceof DataType.Function) {
                requireTop(atTop, declarator.place(), "a function");
                Optional<DataType.Struct> owner = parser.structs.ownerOf(declarator.name());
                if (owner.isPresent()) {
                    return parser.structs.method(owner.get(), declarator);
                }
                // A method of a class that is not there is taken for a function.
                in.accept("const");
                if (declarators.isEmpty() && in.at("{")) {
                    return new CppStatement.Define(place, isStatic, declarator, body(declarator));
                }
            } else {
                declarator = initialized(declarator);
            }
            parser.constants.declare(declarator);
            declarators.add(declarator);
        } while (in.accept(","));
        if (in.at(":")) {
            throw SourceError.outside(place, "a `for` over a range", "Count with an index.");
        }
        in.expect(";");
        return new CppStatement.Declare(place, isStatic, declarators);
    }

    private CppStatement.Block body(Declarator function) {
        parser.constants.enter();
        function.parameters().forEach(parser.constants::declare);
        CppStatement.Block body = parser.block();
        parser.constants.leave();
        return body;
    }

    /** Parses the initialiser, if there is one. That gives an array the length that is not written. */
    private Declarator initialized(Declarator declarator) {
        if (!in.at("=") && !in.at("{") && !in.at("(")) {
            return declarator;
        }
        CppExpression value = in.accept("=") ? parser.expressions.initializer() : parser.expressions.list();
        Declarator initialized = declarator.initializedBy(value);
        if (declarator.type() instanceof DataType.Array array && array.length() == 0) {
            int length = value instanceof CppExpression.Braces braces
                    ? braces.elements().size()
                    : value instanceof CppExpression.Text text ? text.bytes().length() + 1 : 1;
            return initialized.withType(arrayOf(array.element(), length, value.place()));
        }
        return initialized;
    }

    /** One declaration in a struct, without its end: some fields, or the head of a function. */
    List<Declarator> members() {
        Base base = base(false);
        List<Declarator> members = new ArrayList<>();
        do {
            Declarator member = named(base);
            if (member.type() instanceof DataType.Function && members.isEmpty()) {
                return List.of(member);
            } else if (in.at(":")) {
                throw SourceError.outside(member.place(), "bit-fields", "Write only the type and the name.");
            }
            members.add(initialized(member));
        } while (in.accept(","));
        return members;
    }

    /** The parameters of a function that has no type before its name. */
    Declarator function(HostPosition place, String name) {
        List<Declarator> parameters = new ArrayList<>();
        return new Declarator(
                place, name, functionType(Basic.VOID, parameters), false, "", List.copyOf(parameters), null);
    }

    static void requireTop(boolean atTop, HostPosition place, String what) {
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
        } else if (alias.type() instanceof DataType.Enumeration enumeration) {
            enumeration.suggestName(alias.name());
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

    /** As after {@code new}: with stars, but no brackets or parentheses. */
    DataType allocatedType() {
        Base base = base(false);
        return withStars(base).type();
    }

    private Base withStars(Base base) {
        Base result = base;
        while (in.accept("*")) {
            in.enter();
            result = new Base(new DataType.Pointer(result.type(), result.constant()), in.accept("const"), base.name());
        }
        return result;
    }

    private Base base(boolean mayDefine) {
        boolean constant = in.accept("const") || in.accept("constexpr");
        CppToken first = in.token();
        DataType type;
        if (in.accept("struct")) {
            type = parser.structs.struct(first.place(), mayDefine);
        } else if (in.at("enum")) {
            type = parser.enums.enumeration();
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

    private Declarator named(Base base) {
        Declarator declarator = declarator(base, Use.OTHER);
        if (declarator.name().isEmpty()) {
            throw in.expected("a name");
        }
        return declarator;
    }

    private Declarator declarator(Base base, Use use) {
        int level = in.enter();
        Base pointed = withStars(base);
        DataType type = pointed.type();
        boolean constant = pointed.constant();
        if (use == Use.PARAMETER && in.accept("&")) {
            // A constant reference cannot be changed through, so for a small value a copy serves as well.
            type = constant && !(type instanceof DataType.Struct) ? type : new DataType.Reference(type, constant);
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
        }
        List<Long> lengths = lengths();
        if (pointsToFunction) {
            in.expect(")");
        }
        List<Declarator> parameters = new ArrayList<>();
        if (pointsToFunction || (in.at("(") && !name.isEmpty() && !isAtArgument())) {
            if (constant) {
                throw SourceError.outside(place, "functions whose result is itself `const`", "Take the `const` out.");
            }
            type = functionType(type, parameters);
            type = pointsToFunction ? new DataType.Pointer(type, false) : type;
        }
        for (int index = lengths.size() - 1; index >= 0; index--) {
            type = arrayOf(type, lengths.get(index), place);
        }
        if (use == Use.PARAMETER && type instanceof DataType.Array array) {
            type = new DataType.Pointer(array.element(), constant);
            constant = false;
        }
        in.leave(level);
        return new Declarator(place, name, type, constant, base.name(), List.copyOf(parameters), null);
    }

    private DataType functionType(DataType result, List<Declarator> parameters) {
        boolean variadic = parameters(parameters);
        return new DataType.Function(
                result, parameters.stream().map(Declarator::type).toList(), variadic);
    }

    /** What stands in the brackets of an array; 0 for nothing. */
    private List<Long> lengths() {
        List<Long> lengths = new ArrayList<>();
        while (in.accept("[")) {
            in.enter();
            HostPosition place = in.place();
            boolean isWritten = !in.at("]");
            long length = isWritten ? parser.constant("The length of an array") : 0;
            if (isWritten && length <= 0) {
                throw new SourceError(place, "An array has at least one element.");
            }
            lengths.add(length);
            in.expect("]");
        }
        return lengths;
    }

    private static DataType arrayOf(DataType element, long length, HostPosition place) {
        if (element.size() == 0) {
            throw new SourceError(place, "An element cannot have the type `" + element + "` here.");
        } else if (length > LARGEST_ARRAY / element.size()) {
            throw new SourceError(place, "An array holds at most " + (LARGEST_ARRAY >> 20) + " MB here.");
        }
        return new DataType.Array(element, (int) length);
    }

    /** Whether a parenthesis begins the value of a variable, as in {@code std::string name(text)}, and no parameters. */
    private boolean isAtArgument() {
        CppToken first = in.peek(1);
        CppToken second = in.peek(2);
        if (first.text().equals(")") || beginsType(first)) {
            return false;
        }
        boolean isUnknownType = first.kind() == CppToken.Kind.NAME
                && !parser.constants.isDeclared(first.text())
                && (second.kind() == CppToken.Kind.NAME || second.text().matches("[*&<]"));
        return !isUnknownType;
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
            if (parameter.type().size() == 0 && !(parameter.type() instanceof DataType.Struct)) {
                throw new SourceError(
                        parameter.place(), "A parameter cannot have the type `" + parameter.type() + "`.");
            }
            parameters.add(in.accept("=") ? parameter.initializedBy(parser.expressions.expression()) : parameter);
        }
        return false;
    }
}
