package nuthatch.debugger.lab.syntax;

import java.util.ArrayList;
import java.util.HashMap;
import java.util.LinkedHashMap;
import java.util.List;
import java.util.Map;
import java.util.Optional;
import nuthatch.debugger.lab.event.HostPosition;

/** Parses structs: their fields, constructors, destructors and methods. */
final class CppStructParser {
    private static final int LARGEST_STRUCT = 1 << 16;
    private static final int MOST_FIELDS = 256;

    /** A function inside a struct, whose rest is parsed once all the fields are known. */
    private record Head(Declarator function, int rest) {}

    private final CppParser parser;
    private final CppTokenStream in;
    private final TypeTable types;

    CppStructParser(CppParser parser, TypeTable types) {
        this.parser = parser;
        this.types = types;
        in = parser.in;
    }

    /** After the keyword. */
    DataType struct(HostPosition place, boolean mayDefine) {
        String name = in.at("{") ? "" : in.name().text();
        DataType known = types.find(name);
        if (known != null
                && !(known instanceof DataType.Struct && known.toString().equals(name))) {
            throw new SourceError(place, "`" + name + "` is already the name of a type; write it without `struct`.");
        } else if (in.at(":")) {
            throw SourceError.outside(in.place(), "inheritance", "Copy the fields of the base into this struct.");
        } else if (known == null || in.at("{")) {
            CppDeclarationParser.requireTop(mayDefine, place, "a new struct");
        }
        DataType.Struct struct = known == null ? new DataType.Struct(name) : (DataType.Struct) known;
        if (!name.isEmpty()) {
            types.define(name, struct);
        }
        if (in.accept("{")) {
            if (struct.size() > 0) {
                throw new SourceError(place, "`" + name + "` is defined twice.");
            }
            parser.items.add(members(place, struct));
        }
        return struct;
    }

    private CppStatement members(HostPosition place, DataType.Struct struct) {
        List<Declarator> fields = new ArrayList<>();
        List<Head> heads = new ArrayList<>();
        while (!in.accept("}")) {
            if (in.at("static") || in.at("enum")) {
                throw SourceError.outside(
                        in.place(), "`" + in.token().text() + "` inside a struct", "Move it out of the struct.");
            } else if (!in.accept(";") && !in.accept("explicit") && !in.accept("inline") && !skipDeleted()) {
                member(struct, fields, heads);
            }
        }
        struct.complete(layOut(fields));
        int end = in.mark();
        List<CppStatement.Method> methods = new ArrayList<>();
        for (Head head : heads) {
            in.seek(head.rest());
            methods.add(method(struct, head.function()));
        }
        in.seek(end);
        return new CppStatement.DefineStruct(place, struct, List.copyOf(fields), List.copyOf(methods));
    }

    /** Passes over a function that is written {@code = delete}, such as the copy constructor of a guard. */
    private boolean skipDeleted() {
        int ahead = 0;
        while (!in.peek(ahead).text().matches("[;{}]|")) {
            ahead++;
        }
        boolean isDeleted = ahead > 0 && in.peek(ahead - 1).text().equals("delete");
        in.seek(in.mark() + (isDeleted ? ahead : 0));
        return isDeleted;
    }

    private void member(DataType.Struct struct, List<Declarator> fields, List<Head> heads) {
        boolean isConstructor = in.at(struct.toString())
                && in.peek(1).text().equals("(")
                && !in.peek(2).text().equals("*");
        List<Declarator> declared =
                isConstructor || in.at("~") ? List.of(special(struct)) : parser.declarations.members();
        Declarator first = declared.get(0);
        if (first.type() instanceof DataType.Function) {
            heads.add(new Head(first, in.mark()));
            skipRest(first);
        } else {
            fields.addAll(declared);
            in.expect(";");
        }
    }

    /** The name and the parameters of a constructor or a destructor. */
    private Declarator special(DataType.Struct struct) {
        HostPosition place = in.place();
        String tilde = in.accept("~") ? "~" : "";
        if (!in.at(struct.toString()) && !in.at(struct + "::" + struct)) {
            throw in.expected("`" + struct + "`");
        }
        in.advance();
        Declarator function = parser.declarations.function(place, tilde + struct);
        if (!tilde.isEmpty() && !function.parameters().isEmpty()) {
            throw new SourceError(place, "A destructor has no parameters.");
        }
        return function;
    }

    /** Goes past the semicolon or the body. Braces straight after a name are those of an initialiser. */
    private void skipRest(Declarator function) {
        int open = 0;
        boolean inBody = false;
        CppToken previous = in.token();
        while (open > 0 || (!inBody && !in.accept(";"))) {
            if (in.at(CppToken.Kind.END)) {
                throw new SourceError(function.place(), "`" + function.name() + "` never ends.");
            }
            inBody |= open == 0 && in.at("{") && previous.kind() != CppToken.Kind.NAME;
            open += in.at("{") || in.at("(") ? 1 : in.at("}") || in.at(")") ? -1 : 0;
            previous = in.advance();
        }
    }

    private static Map<String, DataType> layOut(List<Declarator> fields) {
        Map<String, DataType> types = new LinkedHashMap<>();
        int size = 0;
        for (Declarator field : fields) {
            size += field.type().size();
            if (field.type().size() == 0) {
                throw new SourceError(field.place(), "A field cannot have the type `" + field.type() + "` here.");
            } else if (field.constant()) {
                throw SourceError.outside(field.place(), "fields that are constant", "Take the `const` out.");
            } else if (types.put(field.name(), field.type()) != null) {
                throw new SourceError(field.place(), "There are two fields named `" + field.name() + "`.");
            } else if (size > LARGEST_STRUCT || types.size() > MOST_FIELDS) {
                throw new SourceError(
                        field.place(),
                        "A struct holds at most " + MOST_FIELDS + " fields and " + LARGEST_STRUCT + " bytes here.");
            }
        }
        return types;
    }

    /** The struct that qualifies a name such as {@code Point::length}, if one does. */
    Optional<DataType.Struct> ownerOf(String name) {
        return name.contains("::")
                        && types.find(name.substring(0, name.lastIndexOf("::"))) instanceof DataType.Struct struct
                ? Optional.of(struct)
                : Optional.empty();
    }

    /** Parses a constructor or a destructor that is defined after its struct, if one comes next. */
    Optional<CppStatement> specialAfterStruct() {
        String word = in.token().text();
        if (types.find(word) instanceof DataType.Struct struct
                && in.peek(1).text().equals("::")) {
            in.seek(in.mark() + 2);
            return Optional.of(method(struct, special(struct)));
        }
        return ownerOf(word)
                .filter(struct -> word.equals(struct + "::" + struct))
                .map(struct -> method(struct, special(struct)));
    }

    /** What follows the parameters. */
    CppStatement.Method method(DataType.Struct owner, Declarator written) {
        Declarator function = written.named(written.name().replaceFirst(".*::", ""));
        boolean constant = in.accept("const");
        boolean isDefaulted = in.accept("=");
        if (isDefaulted) {
            in.expect("default");
            in.expect(";");
        }
        if (isDefaulted || in.accept(";")) {
            return new CppStatement.Method(function.place(), owner, function, constant, Map.of(), null, isDefaulted);
        }
        parser.constants.enter();
        for (DataType.Struct.Field field : owner.fields()) {
            parser.constants.declare(Declarator.of(function.place(), field.name(), field.type()));
        }
        function.parameters().forEach(parser.constants::declare);
        Map<String, CppExpression> initializers =
                function.name().equals(owner.toString()) && in.accept(":") ? initializers(owner) : Map.of();
        CppStatement.Block body = parser.block();
        parser.constants.leave();
        return new CppStatement.Method(function.place(), owner, function, constant, initializers, body, false);
    }

    private Map<String, CppExpression> initializers(DataType.Struct owner) {
        Map<String, CppExpression> initializers = new HashMap<>();
        do {
            CppToken name = in.name();
            if (owner.field(name.text()).isEmpty()) {
                throw new SourceError(name.place(), "`" + owner + "` has no field `" + name.text() + "`.");
            } else if (initializers.put(name.text(), parser.expressions.list()) != null) {
                throw new SourceError(name.place(), "`" + name.text() + "` is initialised twice.");
            }
        } while (in.accept(","));
        return Map.copyOf(initializers);
    }
}
