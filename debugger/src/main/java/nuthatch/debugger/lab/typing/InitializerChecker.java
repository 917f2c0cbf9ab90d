package nuthatch.debugger.lab.typing;

import java.util.ArrayList;
import java.util.List;
import nuthatch.debugger.lab.event.HostPosition;
import nuthatch.debugger.lab.syntax.CppExpression;
import nuthatch.debugger.lab.syntax.DataType;
import nuthatch.debugger.lab.syntax.DataType.Basic;
import nuthatch.debugger.lab.syntax.DataType.Pointer;
import nuthatch.debugger.lab.syntax.SourceError;
import org.jspecify.annotations.Nullable;

/**
 * Checks how objects get their first value and how they end: initialisers, constructors, destructors, {@code new} and
 * {@code delete}. A construction or a destruction is code that works on a {@link TypedExpression.Target}.
 */
final class InitializerChecker {
    private final CppSymbolTable names;
    private final ExpressionChecker expressions;

    InitializerChecker(CppSymbolTable names, ExpressionChecker expressions) {
        this.names = names;
        this.expressions = expressions;
    }

    boolean isPlain(DataType type) {
        return type instanceof DataType.Array array
                ? isPlain(array.element())
                : !type.equals(DataType.Opaque.STRING)
                        && (!(type instanceof DataType.Struct struct) || names.definitionOf(struct).isPlain);
    }

    /** Gives the object at an address its first value. Messages call it {@code what}. */
    TypedExpression initialize(
            TypedExpression address, @Nullable CppExpression initializer, String what, HostPosition place) {
        DataType type = ((Pointer) address.type()).target();
        TypedExpression code = construction(type, initializer, what, place);
        return code instanceof TypedExpression.Store store
                ? new TypedExpression.Store(store.place(), type, address, store.value(), what)
                : at(address, code);
    }

    /** Runs a construction or a destruction on the object at an address. */
    static TypedExpression at(TypedExpression address, TypedExpression code) {
        return isNothing(code) ? code : new TypedExpression.InPlace(address, 1, false, code);
    }

    static boolean isNothing(TypedExpression code) {
        return code instanceof TypedExpression.Effects effects
                && effects.parts().isEmpty();
    }

    static TypedExpression all(List<TypedExpression> parts) {
        return new TypedExpression.Effects(
                parts.stream().filter(part -> !isNothing(part)).toList());
    }

    static TypedExpression targetOf(DataType type) {
        return new TypedExpression.Target(new Pointer(type, false));
    }

    static TypedExpression fieldOf(TypedExpression struct, DataType.Struct.Field field, HostPosition place) {
        return new TypedExpression.FieldAddress(
                place, new Pointer(field.type(), false), struct, field.offset(), field.name());
    }

    /** Some elements of the array that is the target. */
    private static TypedExpression elements(
            DataType element, int first, int count, boolean lastFirst, TypedExpression code) {
        TypedExpression start = new TypedExpression.Offset(
                new Pointer(element, false),
                targetOf(element),
                new TypedExpression.Constant(Basic.LONG, (long) first),
                element.size());
        return isNothing(code) ? code : new TypedExpression.InPlace(start, count, lastFirst, code);
    }

    TypedExpression construction(DataType type, @Nullable CppExpression initializer, String what, HostPosition place) {
        if (initializer instanceof CppExpression.Construct made && made.type().equals(type)) {
            return construction(type, made.initializer(), what, place);
        } else if (initializer == null && isPlain(type)) {
            return TypedExpression.NOTHING;
        } else if (isPlain(type) || !type.isAggregate() || (initializer != null && isCopy(initializer, type))) {
            TypedExpression value = initializer == null ? TypedExpression.zero(type) : value(initializer, type, what);
            return new TypedExpression.Store(place, type, targetOf(type), value, what);
        }
        List<CppExpression> listed = initializer == null ? List.of() : listedIn(initializer);
        if (type instanceof DataType.Array array) {
            requireBraces(initializer, type, what);
            return arrayConstruction(array, initializer, what, place);
        }
        DataType.Struct struct = (DataType.Struct) type;
        StructDefinition definition = names.definitionOf(struct);
        if (!definition.constructors.isEmpty() && !(listed.isEmpty() && definition.hasDefaultedConstructor)) {
            return constructorCall(struct, listed, place);
        } else if (initializer == null) {
            return fieldConstruction(struct, place);
        } else if (listed.isEmpty()) {
            TypedExpression zeroing =
                    new TypedExpression.Store(place, type, targetOf(type), TypedExpression.zero(type), what);
            return all(List.of(zeroing, fieldConstruction(struct, place)));
        }
        requireBraces(initializer, type, what);
        requireRoom(initializer, type, struct.fields().size());
        List<TypedExpression> parts = new ArrayList<>();
        for (DataType.Struct.Field field : struct.fields()) {
            CppExpression given = parts.size() < listed.size()
                    ? listed.get(parts.size())
                    : definition.defaults.containsKey(field.name()) ? null : new CppExpression.Braces(place, List.of());
            parts.add(initializeField(targetOf(type), field, given, place));
        }
        return all(parts);
    }

    /** With no initialiser, a field gets its default value if it has one. */
    TypedExpression initializeField(
            TypedExpression struct,
            DataType.Struct.Field field,
            @Nullable CppExpression initializer,
            HostPosition place) {
        DataType.Struct owner = (DataType.Struct) ((Pointer) struct.type()).target();
        TypedExpression byDefault = names.definitionOf(owner).defaults.get(field.name());
        TypedExpression address = fieldOf(struct, field, place);
        return initializer == null && byDefault != null
                ? at(address, byDefault)
                : initialize(address, initializer, field.name(), place);
    }

    private TypedExpression fieldConstruction(DataType.Struct struct, HostPosition place) {
        StructDefinition definition = names.definitionOf(struct);
        if (definition.fieldConstruction == null) {
            definition.fieldConstruction = all(struct.fields().stream()
                    .map(field -> initializeField(targetOf(struct), field, null, place))
                    .toList());
        }
        return definition.fieldConstruction;
    }

    private TypedExpression arrayConstruction(
            DataType.Array array, @Nullable CppExpression initializer, String what, HostPosition place) {
        List<TypedExpression> parts = new ArrayList<>();
        if (initializer != null) {
            requireRoom(initializer, array, array.length());
            for (CppExpression element : listedIn(initializer)) {
                parts.add(elements(
                        array.element(),
                        parts.size(),
                        1,
                        false,
                        construction(array.element(), element, what + "[...]", place)));
            }
        }
        if (parts.size() < array.length()) {
            CppExpression rest = initializer == null ? null : new CppExpression.Braces(place, List.of());
            parts.add(elements(
                    array.element(),
                    parts.size(),
                    array.length() - parts.size(),
                    false,
                    construction(array.element(), rest, what, place)));
        }
        return all(parts);
    }

    private TypedExpression constructorCall(DataType.Struct struct, List<CppExpression> arguments, HostPosition place) {
        Routine constructor = names.definitionOf(struct).constructors.get(arguments.size());
        if (constructor == null) {
            throw new SourceError(
                    place,
                    "`" + struct + "` has no constructor that takes " + CallChecker.count(arguments.size()) + ".");
        }
        return expressions.calls().method(place, constructor, targetOf(struct), arguments);
    }

    /** What stands in a list, or else the one value. */
    private static List<CppExpression> listedIn(CppExpression initializer) {
        if (initializer instanceof CppExpression.Braces braces) {
            return braces.elements();
        }
        return initializer instanceof CppExpression.Arguments arguments ? arguments.elements() : List.of(initializer);
    }

    /** Whether an initialiser is one value that has the struct's type already. */
    private boolean isCopy(CppExpression initializer, DataType type) {
        List<CppExpression> listed = listedIn(initializer);
        return type instanceof DataType.Struct
                && listed.size() == 1
                && !(listed.get(0) instanceof CppExpression.Braces)
                && !(listed.get(0) instanceof CppExpression.Construct made
                        && !made.type().equals(type))
                && expressions.typeAhead(listed.get(0)).equals(type);
    }

    private static void requireBraces(@Nullable CppExpression initializer, DataType type, String what) {
        if (initializer != null
                && !(initializer instanceof CppExpression.Braces)
                && !listedIn(initializer).isEmpty()) {
            throw new SourceError(
                    initializer.place(), "`" + what + "` is `" + type + "`, which takes its values in braces.");
        }
    }

    private static void requireRoom(CppExpression initializer, DataType type, int room) {
        if (listedIn(initializer).size() > room) {
            throw new SourceError(initializer.place(), "There are too many values here for `" + type + "`.");
        }
    }

    /** The first value of something that needs no constructor. */
    private TypedExpression value(CppExpression initializer, DataType type, String what) {
        List<CppExpression> listed = listedIn(initializer);
        boolean inBraces = initializer instanceof CppExpression.Braces;
        if (listed.isEmpty() || (inBraces && type.isAggregate() && isLoneZero(listed))) {
            return TypedExpression.zero(type);
        } else if (type instanceof DataType.Array array
                && array.element().size() == 1
                && listed.size() == 1
                && listed.get(0) instanceof CppExpression.Text text) {
            return characters(text, array);
        } else if (!type.isAggregate() || isCopy(initializer, type)) {
            requireRoom(initializer, type, 1);
            return single(listed.get(0), type, what, inBraces);
        }
        requireBraces(initializer, type, what);
        requireRoom(
                initializer,
                type,
                type instanceof DataType.Array array
                        ? array.length()
                        : ((DataType.Struct) type).fields().size());
        List<TypedExpression> parts = new ArrayList<>();
        for (CppExpression element : listed) {
            DataType.Struct.Field field =
                    type instanceof DataType.Struct struct ? struct.fields().get(parts.size()) : null;
            DataType partType = field == null ? ((DataType.Array) type).element() : field.type();
            String name = what + (field == null ? "[...]" : "." + field.name());
            parts.add(
                    partType.isAggregate() || element instanceof CppExpression.Braces
                            ? value(element, partType, name)
                            : single(element, partType, name, true));
        }
        return new TypedExpression.Aggregate(type, parts);
    }

    private static boolean isLoneZero(List<CppExpression> listed) {
        return listed.size() == 1
                && listed.get(0) instanceof CppExpression.Literal literal
                && literal.value().equals(0L);
    }

    private static TypedExpression characters(CppExpression.Text text, DataType.Array array) {
        if (text.bytes().length() >= array.length()) {
            throw new SourceError(text.place(), "This string and its NUL do not fit in `" + array + "`.");
        }
        return new TypedExpression.Aggregate(
                array,
                text.bytes()
                        .chars()
                        .<TypedExpression>mapToObj(next -> new TypedExpression.Constant(
                                array.element(), array.element().wrap(next)))
                        .toList());
    }

    private TypedExpression single(CppExpression element, DataType type, String what, boolean inBraces) {
        HostPosition place = ExpressionChecker.startOf(element);
        TypedExpression value = expressions.value(element);
        TypedExpression converted = Conversions.implicit(value, type, place, "`" + what + "` is");
        if (inBraces && !Conversions.keepsAll(value, type)) {
            throw new SourceError(
                    place, "In braces, C++ needs a cast to narrow `" + value.type() + "` to `" + type + "`.");
        }
        return converted;
    }

    TypedExpression destruction(DataType type, HostPosition place) {
        if (type instanceof DataType.Array array) {
            return elements(array.element(), 0, array.length(), true, destruction(array.element(), place));
        } else if (!(type instanceof DataType.Struct)) {
            return TypedExpression.NOTHING;
        }
        StructDefinition definition = names.definitionOf((DataType.Struct) type);
        Routine destructor = definition.destructor;
        return destructor == null
                ? definition.fieldDestruction
                : all(List.of(
                        expressions.calls().method(place, destructor, targetOf(type), List.of()),
                        definition.fieldDestruction));
    }

    /** A copy would have its destructor run too, at times that only a compiler knows. */
    void requireCopyable(DataType type, HostPosition place) {
        if (!isNothing(destruction(type, place))) {
            throw SourceError.outside(
                    place,
                    "copies or temporaries of `" + type + "`, which has a destructor",
                    "Give it a variable, and pass a pointer or a reference to that.");
        }
    }

    /** The address of a copy of a value that has no place of its own. */
    static TypedExpression temporary(TypedExpression value, HostPosition place) {
        DataType type = value.type();
        return at(
                new TypedExpression.Temporary(new Pointer(type, false)),
                new TypedExpression.Store(place, type, targetOf(type), value, ""));
    }

    TypedExpression construct(CppExpression.Construct made) {
        DataType type = sized(made.type(), made.place());
        requireCopyable(type, made.place());
        String what = type + "(...)";
        TypedExpression address = new TypedExpression.InPlace(
                new TypedExpression.Temporary(new Pointer(type, false)),
                1,
                false,
                construction(type, made.initializer(), what, made.place()));
        return new TypedExpression.Convert(type, new TypedExpression.Load(made.place(), type, address, what));
    }

    TypedExpression allocate(CppExpression.New allocation) {
        HostPosition place = allocation.place();
        DataType type = sized(allocation.type(), place);
        Pointer pointer = new Pointer(type, false);
        CppExpression placement = allocation.placement();
        CppExpression count = allocation.count();
        CppExpression initializer = allocation.initializer();
        if (count != null
                && (placement != null
                        || (initializer != null && !listedIn(initializer).isEmpty()))) {
            throw SourceError.outside(place, "`new[]` with values or with a place", "Set the elements afterwards.");
        }
        TypedExpression construction = construction(type, initializer, "new " + type, place);
        if (placement != null) {
            TypedExpression memory = Conversions.implicit(
                    expressions.value(placement), new Pointer(Basic.VOID, false), place, "The place of `new` is");
            return new TypedExpression.InPlace(Conversions.convert(memory, pointer), 1, false, construction);
        }
        return new TypedExpression.New(place, pointer, count == null ? null : expressions.index(count), construction);
    }

    TypedExpression delete(CppExpression.Delete deletion) {
        HostPosition place = deletion.place();
        TypedExpression pointer = expressions.value(deletion.pointer());
        if (!(pointer.type() instanceof Pointer known) || known.target().size() == 0) {
            throw new SourceError(
                    place,
                    "`delete` takes a pointer to the type that `new` made, and this is `" + pointer.type() + "`.");
        }
        return new TypedExpression.Delete(place, pointer, deletion.isArray(), destruction(known.target(), place));
    }

    static DataType sized(DataType type, HostPosition place) {
        if (type.size() == 0) {
            throw new SourceError(place, "`" + type + "` has no size.");
        }
        return type;
    }
}
