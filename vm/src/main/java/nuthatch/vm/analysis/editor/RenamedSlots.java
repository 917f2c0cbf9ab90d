package nuthatch.vm.analysis.editor;

import static java.util.Objects.requireNonNull;

import java.nio.file.Path;
import java.util.ArrayList;
import java.util.Collection;
import java.util.IdentityHashMap;
import java.util.LinkedHashMap;
import java.util.List;
import java.util.Map;
import java.util.function.Supplier;
import nuthatch.vm.analysis.editor.Entity.SlotKey;
import nuthatch.vm.analysis.exports.Shape;
import nuthatch.vm.analysis.exports.Shape.Slot;
import nuthatch.vm.analysis.exports.Shape.Slots;
import nuthatch.vm.analysis.model.Forms;
import nuthatch.vm.resolve.Symbol;
import nuthatch.vm.syntax.Expression;
import nuthatch.vm.syntax.Expression.Binary;
import nuthatch.vm.syntax.Expression.BinaryOperator;
import nuthatch.vm.syntax.Expression.Call;
import nuthatch.vm.syntax.Expression.Field;
import nuthatch.vm.syntax.Expression.Index;
import nuthatch.vm.syntax.Expression.Member;
import nuthatch.vm.syntax.Expression.Spread;
import nuthatch.vm.syntax.Expression.TableLiteral;
import nuthatch.vm.syntax.Expression.TablePart;
import nuthatch.vm.syntax.Expression.UnaryOperator;
import nuthatch.vm.syntax.Node;
import nuthatch.vm.syntax.Span;
import nuthatch.vm.syntax.Statement.Constant;
import nuthatch.vm.syntax.Statement.Declare;
import nuthatch.vm.syntax.Statement.Destructure;
import nuthatch.vm.syntax.Statement.Evaluate;
import nuthatch.vm.syntax.Statement.If;
import nuthatch.vm.syntax.Statement.Return;
import nuthatch.vm.syntax.Tree;
import nuthatch.vm.syntax.Variable;
import org.jspecify.annotations.Nullable;

/**
 * The slots whose keys a rename changes, and the escape analysis of the tables that have them. A table escapes where it is
 * used in a way that cannot be followed, so that unknown code may ask for its slots by name.
 */
final class RenamedSlots {
    /** Where the key of a slot is written. */
    private record Key(@Nullable Path file, Span span) {}

    private final EntityResolver entities;
    private final AnalysisSession session;
    private final String name;

    /** Each with its script. */
    private final Map<Key, ScriptSnapshot> keys = new LinkedHashMap<>();

    /** What {@link #holds} has answered. */
    private final IdentityHashMap<Shape, Boolean> holders = new IdentityHashMap<>();

    RenamedSlots(EntityResolver entities, String name) {
        this.entities = entities;
        this.name = name;
        session = entities.session;
    }

    void add(SlotKey key) {
        keys.put(keyOf(key), key.unit().snapshot);
        clearCache();
    }

    boolean contains(SlotKey key) {
        return keys.containsKey(keyOf(key));
    }

    int count() {
        return keys.size();
    }

    /** Those that define the slots. */
    Collection<ScriptSnapshot> scripts() {
        return keys.values();
    }

    /** Each resolves its script when it is asked, since there may be too many to hold at once. */
    List<Supplier<SlotKey>> all() {
        return keys.entrySet().stream()
                .<Supplier<SlotKey>>map(key -> () ->
                        new SlotKey(session.of(key.getValue()), key.getKey().span(), name))
                .toList();
    }

    /** Whether a script asks for a module that exports a table with one of the slots. */
    boolean areImportedBy(ScriptSnapshot script) {
        return script.summary().modules().stream().anyMatch(module -> holds(session.exports(module, script)));
    }

    /** Lets go of the shapes of a script that is done with. */
    void clearCache() {
        holders.clear();
    }

    private static Key keyOf(SlotKey key) {
        return new Key(key.unit().snapshot.file(), key.span());
    }

    /** Whether the use of a table either takes a slot by a written name, or gives a value that is followed in turn. */
    boolean doesNotEscape(ResolvedUnit unit, Expression expression, Slots table) {
        Node user = unit.nodes.parent(expression);
        if (expression instanceof TableLiteral literal && holdsDirectly(table) && mayGetKeyTwice(unit, literal)) {
            return false;
        } else if (user instanceof Spread) {
            return unit.nodes.parent(user) instanceof TableLiteral literal
                    && entities.heuristics.of(unit, literal) instanceof Slots result
                    && (holdsDirectly(table) ? holdsDirectly(result) : holds(result));
        } else if (user instanceof Field field) {
            Call call = unit.nodes.callOf(field);
            String method = field.name().text();
            return (!field.typeMethod() && table.slots().containsKey(method))
                    || !BuiltinMethods.of(table.type(), unit).containsKey(method)
                    || method.equals("len")
                    || (call != null && passesThrough(unit, call));
        } else if (user instanceof Index index) {
            return Forms.stringOf(index.key()) != null;
        } else if (user instanceof Call call) {
            return passesThrough(unit, call);
        } else if (user instanceof Variable variable) {
            return unit.nodes.parent(variable) instanceof Declare && holds(unit.shapes.of(variable.name()));
        } else if (user instanceof Destructure statement) {
            return !statement.assignable() || holdsDirectly(table);
        } else if (user instanceof Constant constant) {
            return !constant.global();
        } else if (user instanceof Member) {
            return holds(entities.heuristics.of(unit, (Expression) requireNonNull(unit.nodes.parent(user))));
        } else if (user instanceof Return) {
            return Tree.isSame(expression, unit.returned()) && holds(unit.shapes.exports());
        } else if (user instanceof Binary test) {
            return test.operator() == BinaryOperator.EQUAL || test.operator() == BinaryOperator.NOT_EQUAL;
        }
        return user instanceof Evaluate
                || user instanceof If
                || Forms.is(user, UnaryOperator.NOT)
                || (user instanceof Expression wrapper && Tree.isSame(Forms.bare(wrapper), Forms.bare(expression)));
    }

    /** Whether a spread brings the key from a table that keeps it, or may replace the slot with one from out of sight. */
    private boolean mayGetKeyTwice(ResolvedUnit unit, TableLiteral literal) {
        boolean afterSlot = false;
        for (TablePart part : literal.parts()) {
            if (part instanceof Member member) {
                boolean hasKey = name.equals(Forms.stringOf(member.key()));
                if (hasKey
                        && !keys.containsKey(
                                new Key(unit.snapshot.file(), member.key().span()))) {
                    return true;
                }
                afterSlot |= hasKey;
            } else if (entities.heuristics.of(unit, ((Spread) part).source()) instanceof Slots other
                    && (other.complete() || other.slots().containsKey(name))) {
                if (other.slots().containsKey(name) && !holdsDirectly(other)) {
                    return true;
                }
                afterSlot |= holdsDirectly(other);
            } else if (afterSlot) {
                return true;
            }
        }
        return false;
    }

    /** Whether a call only freezes or merges the table, with no other that has the same key, and its result is used. */
    private boolean passesThrough(ResolvedUnit unit, Call call) {
        String callee = Forms.nameOf(call.callee());
        if (!callee.matches("freeze|__merge|__update") || !holds(unit.shapes.of(call))) {
            return false;
        }
        List<Expression> parts = new ArrayList<>(call.arguments());
        if (call.callee() instanceof Field method) {
            parts.add(method.receiver());
            // An update also changes its receiver, which is lost from sight unless this script has made it.
            boolean addsSlot = callee.equals("__update")
                    && call.arguments().stream().anyMatch(argument -> holds(entities.heuristics.of(unit, argument)));
            if (addsSlot && !isOwnTable(unit, method.receiver())) {
                return false;
            }
        }
        return parts.stream()
                .noneMatch(part -> entities.heuristics.of(unit, part) instanceof Slots other
                        && other.slots().containsKey(name)
                        && !holdsDirectly(other));
    }

    /** Whether it is a literal, or a variable made of one that has no other use or whose uses are all followed. */
    private boolean isOwnTable(ResolvedUnit unit, Expression expression) {
        Symbol symbol = unit.resolution.find(expression);
        return expression instanceof TableLiteral
                || (symbol != null
                        && symbol.initializer() instanceof TableLiteral
                        && (unit.shapes.model().references().reads(symbol).size() == 1
                                || holds(unit.shapes.of(expression))));
    }

    /** Whether a value has one of the slots, itself or in a table inside it. */
    boolean holds(Shape shape) {
        return shape instanceof Slots
                && holders.computeIfAbsent(shape, unknown -> holds(shape, AnalysisSession.MOST_LEVELS));
    }

    private boolean holds(Shape shape, int levels) {
        return levels > 0
                && shape instanceof Slots table
                && (holdsDirectly(table)
                        || table.slots().values().stream().anyMatch(slot -> holds(slot.shape(), levels - 1)));
    }

    boolean holdsDirectly(Slots table) {
        Slot slot = table.slots().get(name);
        if (slot == null || slot.span() == null) {
            return false;
        }
        Path file = slot.file() == null ? null : session.real(slot.file());
        return keys.containsKey(new Key(file, slot.span()));
    }
}
