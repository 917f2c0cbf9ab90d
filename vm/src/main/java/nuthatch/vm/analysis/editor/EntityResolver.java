package nuthatch.vm.analysis.editor;

import static java.util.Objects.requireNonNull;
import static java.util.Objects.requireNonNullElse;

import java.util.function.Function;
import java.util.stream.Stream;
import nuthatch.vm.analysis.editor.Entity.Declared;
import nuthatch.vm.analysis.editor.Entity.Defined;
import nuthatch.vm.analysis.editor.Entity.Native;
import nuthatch.vm.analysis.editor.Entity.SlotKey;
import nuthatch.vm.analysis.exports.Shape;
import nuthatch.vm.analysis.exports.Shape.Slot;
import nuthatch.vm.analysis.exports.Shape.Slots;
import nuthatch.vm.analysis.exports.Shape.Unknown;
import nuthatch.vm.analysis.model.Forms;
import nuthatch.vm.resolve.Symbol;
import nuthatch.vm.syntax.Expression;
import nuthatch.vm.syntax.Expression.Field;
import nuthatch.vm.syntax.Expression.FunctionLiteral;
import nuthatch.vm.syntax.Expression.Index;
import nuthatch.vm.syntax.Expression.Member;
import nuthatch.vm.syntax.Expression.Name;
import nuthatch.vm.syntax.Expression.Root;
import nuthatch.vm.syntax.Expression.Unary;
import nuthatch.vm.syntax.Node;
import nuthatch.vm.syntax.Statement.Constant;
import nuthatch.vm.syntax.Statement.Destructure;
import nuthatch.vm.syntax.Statement.Enumerator;
import nuthatch.vm.syntax.Statement.Import;
import nuthatch.vm.syntax.Statement.Imported;
import nuthatch.vm.syntax.Tree;
import nuthatch.vm.syntax.Type;
import nuthatch.vm.syntax.Variable;
import org.jspecify.annotations.Nullable;

/**
 * Says what each name means, across modules.
 *
 * <p>Some entities take their name from another, their <em>source</em>: an import from an export, {@code let {a} = t}
 * from a slot of {@code t}, and the slot of {@code {a}} from a variable. So the entities form trees, and all in one tree
 * are to the user the same thing, which is defined at the <em>root</em>.
 */
final class EntityResolver {
    /** Far more than real scripts have, and an end to those that go round in a circle. */
    private static final int MOST_LINKS = 64;

    final AnalysisSession session;
    final ShapeHeuristics heuristics = new ShapeHeuristics(this);
    final GlobalDeclarations constants;
    final GlobalDeclarations rootSlots;

    EntityResolver(AnalysisSession session) {
        this.session = session;
        constants = new GlobalDeclarations(session, ScriptSummary::globals);
        rootSlots = new GlobalDeclarations(session, ScriptSummary::rootSlots);
    }

    /** Null if it is unknown, or a string that is no key. */
    @Nullable
    Entity of(Occurrence occurrence) {
        ResolvedUnit unit = occurrence.unit();
        Node parent = occurrence.parent();
        Field field = occurrence.field();
        if (field != null) {
            return of(unit, field);
        } else if (!(occurrence.node() instanceof Name name)) {
            if (parent instanceof Index index && Tree.isSame(occurrence.node(), index.key())) {
                return slot(heuristics.of(unit, index.receiver()), occurrence.name(), unit);
            }
            return occurrence.member() == null
                    ? null
                    : new SlotKey(unit, occurrence.node().span(), occurrence.name());
        } else if (parent instanceof Enumerator) {
            return new SlotKey(unit, name.span(), name.text());
        } else if (parent instanceof FunctionLiteral function) {
            return nameOf(unit, function);
        } else if (parent instanceof Imported || parent instanceof Import) {
            return new Declared(unit, name);
        } else {
            return lookUp(unit, name);
        }
    }

    /** What a name, a field or an index with a literal key means; null for any other expression. */
    @Nullable
    Entity named(ResolvedUnit unit, Expression written) {
        Expression expression = Forms.bare(written);
        if (expression instanceof Field field) {
            return of(unit, field);
        }
        Node name = expression instanceof Index index ? index.key() : expression;
        boolean isName = expression instanceof Index ? Forms.stringOf(name) != null : name instanceof Name;
        return isName ? of(new Occurrence(unit, name)) : null;
    }

    /** The slot that a table, class or instance is known to have under a name. */
    @Nullable
    Entity slot(Shape owner, String name, ResolvedUnit asker) {
        Slot slot = owner instanceof Slots known ? known.slots().get(name) : null;
        if (slot == null) {
            return null;
        } else if (slot.span() == null) {
            return new Native(name, slot.likelyShape());
        }
        ResolvedUnit home = slot.file() == null ? asker : session.of(slot.file());
        return home == null ? null : new SlotKey(home, slot.span(), name);
    }

    /** The entity that one takes its name from, if that is known. */
    @Nullable
    Entity source(Entity entity) {
        if (entity instanceof SlotKey key) {
            return key.definer() instanceof Member member && member.form() == Member.Form.SHORTHAND
                    ? named(key.unit(), member.value())
                    : null;
        }
        return entity instanceof Declared declared
                ? slot(takenFrom(declared.occurrence()), declared.name(), declared.unit())
                : null;
    }

    /** The module or table out of which a name in an import or a pattern takes the slot of that name. */
    Shape takenFrom(Occurrence occurrence) {
        ResolvedUnit unit = occurrence.unit();
        Import importer = occurrence.importer();
        if (importer != null) {
            return heuristics.ofModule(unit, importer.module());
        }
        return unit.nodes.parent(occurrence.tablePattern()) instanceof Destructure statement
                ? heuristics.of(unit, statement.value())
                : Unknown.SHAPE;
    }

    Entity root(Entity entity) {
        return follow(entity, this::source);
    }

    /** The root, but on through {@code import a as b}. */
    Entity definition(Entity entity) {
        return follow(entity, each -> {
            Entity source = source(each);
            return source == null && each instanceof Declared alias && alias.definer() instanceof Imported imported
                    ? new Declared(alias.unit(), imported.name())
                    : source;
        });
    }

    /** Where its value is made: the definition, but on through {@code let b = a} and the like. */
    Entity origin(Entity entity) {
        return follow(definition(entity), each -> {
            Entity named =
                    each instanceof Defined defined && defined.value() != null && !ShapeHeuristics.isReassigned(defined)
                            ? named(defined.unit(), requireNonNull(defined.value()))
                            : null;
            return named == null ? null : definition(named);
        });
    }

    static Entity follow(Entity start, Function<Entity, @Nullable Entity> step) {
        Entity last = start;
        for (int links = 0; links < MOST_LINKS; links++) {
            Entity next = step.apply(last);
            if (next == null || next.equals(last)) {
                break;
            }
            last = next;
        }
        return last;
    }

    private @Nullable Entity of(ResolvedUnit unit, Field field) {
        String name = field.name().text();
        if (field.receiver() instanceof Root) {
            return rootSlots
                    .find(name, unit)
                    .<Entity>map(found -> new SlotKey(found.unit(), found.node().span(), name))
                    .orElseGet(() -> slot(session.project.library.root(), name, unit));
        }
        Shape receiver = heuristics.of(unit, field.receiver());
        Entity own = field.typeMethod() ? null : slot(receiver, name, unit);
        Type type = receiver.type();
        return own != null || type == null ? own : BuiltinMethods.of(type, unit).get(name);
    }

    /** A function's own name is that of the variable or slot that it is declared as, if those are alike. */
    private static @Nullable Entity nameOf(ResolvedUnit unit, FunctionLiteral function) {
        Node user = unit.nodes.user(function);
        Node definer = user instanceof Unary ? unit.nodes.user(user) : user;
        Name declared = definer instanceof Variable variable
                ? variable.name()
                : definer instanceof Constant constant ? constant.name() : null;
        if (declared != null && declared.text().equals(function.name())) {
            return new Declared(unit, declared);
        } else if (definer instanceof Member member && member.form() == Member.Form.METHOD) {
            return new SlotKey(unit, member.key().span(), function.name());
        }
        return function.writtenName() == null ? null : new Declared(unit, function.writtenName());
    }

    private @Nullable Entity lookUp(ResolvedUnit unit, Name name) {
        Symbol symbol = unit.resolution.find(name);
        if (symbol == null) {
            return global(name.text(), unit);
        } else if (symbol.kind() == Symbol.Kind.SELF) {
            return unit.nodes.enclosing(name, outer -> isOwner(unit, outer, symbol)) instanceof FunctionLiteral function
                    ? nameOf(unit, function)
                    : null;
        }
        return symbol.declaration() instanceof Name declaration
                ? new Declared(unit, declaration)
                : bound(name.text(), unit);
    }

    private static boolean isOwner(ResolvedUnit unit, Node node, Symbol symbol) {
        return node instanceof FunctionLiteral && unit.resolution.scopeOf(node).equals(symbol.owner());
    }

    @Nullable
    Entity global(String name, ResolvedUnit asker) {
        return constants
                .find(name, asker)
                .map(found -> new Declared(found.unit(), (Name) found.node()))
                .orElse(null);
    }

    /** What an import or the host binds. */
    @Nullable
    Entity bound(String name, ResolvedUnit unit) {
        Node spelt = unit.imported().get(name);
        if (spelt instanceof Imported imported) {
            return new Declared(unit, requireNonNullElse(imported.alias(), imported.name()));
        } else if (spelt instanceof Import whole) {
            return whole.alias() == null
                    ? new Native(name, unit.shapes.module(name))
                    : new Declared(unit, whole.alias());
        }
        return Stream.concat(
                        unit.wildcards().stream(),
                        Stream.of(unit.shapes.library().bindings()))
                .filter(names -> names.slots().containsKey(name))
                .findFirst()
                .map(names -> slot(names, name, unit))
                .orElse(null);
    }
}
