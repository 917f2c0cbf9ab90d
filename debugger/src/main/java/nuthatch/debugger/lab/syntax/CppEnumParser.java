package nuthatch.debugger.lab.syntax;

import java.util.LinkedHashMap;
import java.util.Map;
import nuthatch.debugger.lab.event.HostPosition;
import nuthatch.debugger.lab.syntax.DataType.Basic;

/** Parses enums. An enumerator is replaced by its value wherever it is used, so the tree has no trace of them. */
final class CppEnumParser {
    private final CppParser parser;
    private final CppTokenStream in;
    private final TypeTable types;

    CppEnumParser(CppParser parser, TypeTable types) {
        this.parser = parser;
        this.types = types;
        in = parser.in;
    }

    /** From the keyword on. */
    DataType enumeration() {
        boolean isScoped = in.peek(1).text().matches("class|struct");
        in.seek(in.mark() + (isScoped ? 2 : 1));
        HostPosition place = in.place();
        String name = in.at(CppToken.Kind.NAME) || isScoped ? in.name().text() : "";
        DataType known = types.find(name);
        if (known instanceof DataType.Enumeration && !in.at("{") && !in.at(":")) {
            return known;
        } else if (known != null) {
            throw new SourceError(place, "`" + name + "` is already the name of a type.");
        }
        DataType.Enumeration type = new DataType.Enumeration(name, isScoped);
        boolean hasBase = in.accept(":");
        if (hasBase) {
            if (!(parser.declarations.oneWordType() instanceof Basic base && base.isInteger())) {
                throw new SourceError(place, "The type behind an enum is one of the integers.");
            }
            type.setUnderlying(base);
        }
        if (!name.isEmpty()) {
            types.define(name, type);
        }
        enumerators(type, name, hasBase || isScoped);
        return type;
    }

    /** Unless it is fixed, the type behind the enum grows to hold them. */
    private void enumerators(DataType.Enumeration type, String name, boolean isFixed) {
        in.expect("{");
        Map<CppToken, Long> values = new LinkedHashMap<>();
        long least = 0;
        long most = 0;
        // Until the closing brace they are plain numbers, even those of an enum class.
        parser.constants.enter();
        for (long value = 0; !in.accept("}"); value++) {
            CppToken enumerator = in.name();
            if (in.accept("=")) {
                value = parser.constant("The value of an enumerator");
            }
            least = Math.min(least, value);
            most = Math.max(most, value);
            if (!isFixed && (least < Integer.MIN_VALUE || most > Integer.MAX_VALUE)) {
                type.setUnderlying(least == 0 && most >> Integer.SIZE == 0 ? Basic.UNSIGNED : Basic.LONG);
            } else if (type.wrap(value) != value) {
                throw new SourceError(enumerator.place(), value + " does not fit in `" + type + "`.");
            }
            parser.constants.declareEnumerator(enumerator.text(), type.promoted(), value, enumerator.place());
            values.put(enumerator, value);
            if (!in.at("}")) {
                in.expect(",");
            }
        }
        parser.constants.leave();
        values.forEach((enumerator, value) -> {
            type.add(enumerator.text(), value);
            if (!name.isEmpty()) {
                parser.constants.declareEnumerator(name + "::" + enumerator.text(), type, value, enumerator.place());
            }
            if (!type.isScoped()) {
                parser.constants.declareEnumerator(enumerator.text(), type, value, enumerator.place());
            }
        });
    }
}
