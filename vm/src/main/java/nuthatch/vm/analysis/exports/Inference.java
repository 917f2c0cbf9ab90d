package nuthatch.vm.analysis.exports;

import static nuthatch.vm.analysis.model.Forms.bare;
import static nuthatch.vm.analysis.model.Forms.is;
import static nuthatch.vm.analysis.model.Forms.isFreeze;
import static nuthatch.vm.analysis.model.Forms.isNull;
import static nuthatch.vm.analysis.model.Forms.nameOf;
import static nuthatch.vm.analysis.model.Forms.stringOf;

import java.nio.file.Path;
import java.util.HashMap;
import java.util.LinkedHashMap;
import java.util.List;
import java.util.Map;
import java.util.Objects;
import java.util.stream.Stream;
import nuthatch.vm.analysis.exports.Shape.Extent;
import nuthatch.vm.analysis.exports.Shape.Plain;
import nuthatch.vm.analysis.exports.Shape.Signature;
import nuthatch.vm.analysis.exports.Shape.Slot;
import nuthatch.vm.analysis.exports.Shape.Slots;
import nuthatch.vm.analysis.exports.Shape.Unknown;
import nuthatch.vm.analysis.model.Model;
import nuthatch.vm.project.SourceFiles;
import nuthatch.vm.resolve.Symbol;
import nuthatch.vm.syntax.Expression;
import nuthatch.vm.syntax.Expression.Access;
import nuthatch.vm.syntax.Expression.ArrayLiteral;
import nuthatch.vm.syntax.Expression.AssignmentOperator;
import nuthatch.vm.syntax.Expression.Call;
import nuthatch.vm.syntax.Expression.ClassLiteral;
import nuthatch.vm.syntax.Expression.Field;
import nuthatch.vm.syntax.Expression.FunctionLiteral;
import nuthatch.vm.syntax.Expression.Literal;
import nuthatch.vm.syntax.Expression.Member;
import nuthatch.vm.syntax.Expression.Spread;
import nuthatch.vm.syntax.Expression.TableLiteral;
import nuthatch.vm.syntax.Expression.TablePart;
import nuthatch.vm.syntax.Expression.This;
import nuthatch.vm.syntax.Expression.Unary;
import nuthatch.vm.syntax.Expression.UnaryOperator;
import nuthatch.vm.syntax.Node;
import nuthatch.vm.syntax.NodeMap;
import nuthatch.vm.syntax.Statement.Block;
import nuthatch.vm.syntax.Statement.Enumeration;
import nuthatch.vm.syntax.Statement.Enumerator;
import nuthatch.vm.syntax.Statement.Return;
import nuthatch.vm.syntax.Type;
import org.jspecify.annotations.Nullable;

/**
 * Infers the shapes of the values that a script makes. A table counts as complete only if every use of it can be seen
 * to add nothing else.
 */
final class Inference {
    private final Shapes shapes;
    private final Model model;
    private final @Nullable Path file;
    private final NodeMap<Shape> known = new NodeMap<>();
    private final Map<Symbol, Shape> variables = new HashMap<>();

    Inference(Shapes shapes, Model model, @Nullable Path file) {
        this.shapes = shapes;
        this.model = model;
        this.file = file;
    }

    Shape exports() {
        Block top = model.nodes().top();
        List<Return> returns = model.exits().of(top, Return.class);
        List<Expression> values =
                returns.stream().map(Return::value).filter(Objects::nonNull).toList();
        if (values.size() != 1) {
            return values.isEmpty() ? new Plain(Type.NULL) : anyOf(values);
        }
        Shape exports = of(values.get(0), 0);
        // An empty table is there to be filled by others, and a method can add to the table that it is called on.
        if (!(exports instanceof Slots table)) {
            return exports;
        }
        return table.slots().isEmpty() || growsThis() ? table.open() : isStub() ? table.stubbed() : table;
    }

    /** A stub has the name of the native module that it stands in for, and seldom all of its names. */
    private boolean isStub() {
        return file != null && !SourceFiles.hasScriptExtension(file);
    }

    private boolean growsThis() {
        return model.nodes().all(This.class).stream()
                .anyMatch(self -> model.nodes().user(self) instanceof Access access
                        && (is(model.nodes().user(access), AssignmentOperator.NEW_SLOT)
                                || nameOf(access).matches("rawset|__update")));
    }

    /** The keys that any of some tables has, with nothing known of what they hold. */
    private Shape anyOf(List<Expression> values) {
        Map<String, Slot> slots = new LinkedHashMap<>();
        for (Expression value : values) {
            if (of(value, 0) instanceof Slots table) {
                table.slots().forEach((key, slot) -> slots.putIfAbsent(key, slot.doubted()));
            }
        }
        return slots.isEmpty() ? Unknown.SHAPE : new Slots(Type.TABLE, slots, Extent.OPEN);
    }

    Shape of(Expression written, int steps) {
        Expression expression = bare(written);
        Shape shape = known.get(expression);
        if (shape == null) {
            shape = steps > Shapes.MOST_STEPS ? Unknown.SHAPE : infer(expression, steps + 1);
            known.put(expression, shape);
        }
        return shape;
    }

    private Shape infer(Expression expression, int steps) {
        if (expression instanceof FunctionLiteral function) {
            Signature signature = Signature.of(function, model);
            return isStub() ? signature.inStub() : signature;
        } else if (expression instanceof TableLiteral table) {
            return ofMembers(Type.TABLE, table.parts(), steps);
        } else if (expression instanceof ClassLiteral type) {
            Slots own = ofMembers(Type.CLASS, type.members(), steps);
            return type.base() == null ? own : merged(Type.CLASS, List.of(of(type.base(), steps), own));
        } else if (expression instanceof ArrayLiteral) {
            return new Plain(Type.ARRAY);
        } else if (expression instanceof Literal literal) {
            return ofLiteral(literal);
        } else if (expression instanceof Field field && !field.typeMethod()) {
            return of(field.receiver(), steps).get(field.name().text());
        } else if (expression instanceof Call call) {
            return ofCall(call, steps);
        } else if (expression instanceof Unary copy && is(copy, UnaryOperator.CLONE)) {
            return of(copy.operand(), steps);
        }
        Symbol symbol = model.resolution().find(expression);
        if (symbol == null || symbol.declaration() == null || symbol.isDestructured()) {
            Shape imported = shapes.imported(expression);
            return symbol != null && imported instanceof Slots table ? ofImported(table, symbol, steps) : imported;
        }
        // Its uses may lead back to it.
        Shape shape = variables.putIfAbsent(symbol, Unknown.SHAPE);
        if (shape == null) {
            shape = ofVariable(symbol, steps);
            variables.put(symbol, shape);
        }
        return shape;
    }

    /** A script may add to what it has imported. */
    private Shape ofImported(Slots table, Symbol symbol, int steps) {
        Shape shape = variables.putIfAbsent(symbol, table.open());
        if (shape == null) {
            shape = afterUses(table, symbol, steps);
            variables.put(symbol, shape);
        }
        return shape;
    }

    private static Shape ofLiteral(Literal literal) {
        Object value = literal.value();
        if (value instanceof Number) {
            return new Plain(value instanceof Long ? Type.INTEGER : Type.FLOAT);
        }
        // A null is there to be replaced.
        return value == null ? Unknown.SHAPE : new Plain(value instanceof String ? Type.STRING : Type.BOOL);
    }

    private Slots ofMembers(Type type, List<? extends TablePart> parts, int steps) {
        Map<String, Slot> slots = new LinkedHashMap<>();
        Extent extent = Extent.COMPLETE;
        for (TablePart part : parts) {
            if (!(part instanceof Member member)) {
                Expression source = ((Spread) part).source();
                extent = isNull(bare(source)) ? extent : extent.and(overlay(slots, of(source, steps)));
                continue;
            }
            String key = stringOf(model.flow().valueOf(member.key()));
            if (key == null) {
                extent = Extent.OPEN;
            } else {
                slots.put(key, slot(member.key(), member.value(), steps));
            }
        }
        return new Slots(type, slots, extent);
    }

    /** A table inside another is out of sight, and may be some state that grows, unless it is frozen. */
    private Slot slot(Node key, Expression value, int steps) {
        Shape shape = of(value, steps);
        boolean mayGrow = !(model.flow().valueOf(value) instanceof Call call && isFreeze(call));
        return new Slot(mayGrow && shape instanceof Slots table ? table.open() : shape, file, key.span());
    }

    private Shape ofCall(Call call, int steps) {
        if (isFreeze(call)) {
            return of(call.arguments().get(0), steps);
        } else if (call.callee() instanceof Field method && nameOf(method).matches("__merge|__update")) {
            Stream<Expression> parts = Stream.concat(Stream.of(method.receiver()), call.arguments().stream());
            return merged(Type.TABLE, parts.map(part -> of(part, steps)).toList());
        }
        return shapes.imported(call);
    }

    private static Slots merged(Type type, List<Shape> parts) {
        Map<String, Slot> slots = new LinkedHashMap<>();
        Extent extent = Extent.COMPLETE;
        for (Shape part : parts) {
            extent = extent.and(overlay(slots, part));
        }
        return new Slots(type, slots, extent);
    }

    /** Puts the slots of a value over some others, and gives its extent. */
    private static Extent overlay(Map<String, Slot> slots, Shape part) {
        if (Extent.of(part) == Extent.OPEN) {
            slots.replaceAll((key, slot) -> slot.doubted());
        }
        if (part instanceof Slots table) {
            slots.putAll(table.slots());
        }
        return Extent.of(part);
    }

    private Shape ofVariable(Symbol symbol, int steps) {
        if (model.nodes().parent(symbol.declaration()) instanceof Enumeration enumeration) {
            Map<String, Slot> slots = new LinkedHashMap<>();
            for (Enumerator member : enumeration.members()) {
                slots.put(member.name().text(), slot(member.name(), member.value(), steps));
            }
            return new Slots(Type.TABLE, slots, Extent.COMPLETE);
        }
        Expression value = symbol.initializer();
        if (value == null || model.references().writes(symbol).size() > (symbol.isForward() ? 1 : 0)) {
            return Unknown.SHAPE;
        }
        Shape shape = of(value, steps);
        return shape instanceof Slots table ? afterUses(table, symbol, steps) : shape;
    }

    private Slots afterUses(Slots table, Symbol symbol, int steps) {
        if (table.type() == Type.INSTANCE) {
            return table;
        }
        TableUses uses =
                new TableUses(model.nodes(), table, value -> of(value, steps), (key, value) -> slot(key, value, steps));
        model.references().reads(symbol).forEach(uses::follow);
        return uses.result();
    }
}
