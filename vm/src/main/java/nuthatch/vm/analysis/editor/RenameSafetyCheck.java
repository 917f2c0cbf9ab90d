package nuthatch.vm.analysis.editor;

import static java.util.Objects.requireNonNull;

import java.nio.file.Path;
import java.util.ArrayList;
import java.util.HashMap;
import java.util.HashSet;
import java.util.IdentityHashMap;
import java.util.LinkedHashMap;
import java.util.LinkedHashSet;
import java.util.List;
import java.util.Locale;
import java.util.Map;
import java.util.Optional;
import java.util.Set;
import nuthatch.vm.analysis.editor.Entity.Declared;
import nuthatch.vm.analysis.editor.Entity.Defined;
import nuthatch.vm.analysis.editor.Entity.SlotKey;
import nuthatch.vm.analysis.exports.Shape;
import nuthatch.vm.analysis.exports.Shape.Slot;
import nuthatch.vm.analysis.exports.Shape.Slots;
import nuthatch.vm.analysis.model.Forms;
import nuthatch.vm.analysis.model.ModuleRequest;
import nuthatch.vm.resolve.Symbol;
import nuthatch.vm.runtime.Metamethod;
import nuthatch.vm.syntax.ByteStrings;
import nuthatch.vm.syntax.Expression;
import nuthatch.vm.syntax.Expression.Access;
import nuthatch.vm.syntax.Expression.Assignment;
import nuthatch.vm.syntax.Expression.Binary;
import nuthatch.vm.syntax.Expression.BinaryOperator;
import nuthatch.vm.syntax.Expression.Call;
import nuthatch.vm.syntax.Expression.ClassLiteral;
import nuthatch.vm.syntax.Expression.Field;
import nuthatch.vm.syntax.Expression.Index;
import nuthatch.vm.syntax.Expression.Literal;
import nuthatch.vm.syntax.Expression.Member;
import nuthatch.vm.syntax.Expression.Name;
import nuthatch.vm.syntax.Expression.TableLiteral;
import nuthatch.vm.syntax.Expression.UnaryOperator;
import nuthatch.vm.syntax.Node;
import nuthatch.vm.syntax.Span;
import nuthatch.vm.syntax.Statement.Constant;
import nuthatch.vm.syntax.Statement.Declare;
import nuthatch.vm.syntax.Statement.Destructure;
import nuthatch.vm.syntax.Statement.Enumeration;
import nuthatch.vm.syntax.Statement.Evaluate;
import nuthatch.vm.syntax.Statement.If;
import nuthatch.vm.syntax.Statement.Import;
import nuthatch.vm.syntax.Statement.Imported;
import nuthatch.vm.syntax.Statement.Return;
import nuthatch.vm.syntax.Tree;
import nuthatch.vm.syntax.Variable;
import org.jspecify.annotations.Nullable;

/**
 * Proves that the occurrences found for a name are all that there are, and learns which other names are beside it.
 *
 * <p>A slot of a table is safe if the table never goes where it cannot be followed. Instances go everywhere, so a member
 * of a class is safe if every other use of that word as a key is known to mean something else.
 */
final class RenameSafetyCheck {
    /** Where the key of a slot is written. */
    private record Key(@Nullable Path file, Span span) {}

    private final EntityResolver entities;
    private final AnalysisSession session;
    private final Defined root;
    private final String name;

    /** The slots that change, each with its script. */
    private final Map<Key, ScriptSnapshot> keys = new LinkedHashMap<>();

    /** What has been found for the tables of the latest script. */
    private final IdentityHashMap<Shape, Boolean> holders = new IdentityHashMap<>();

    /** Names that the new one must not be, each with where it is. */
    private final Map<String, String> taken = new HashMap<>();

    private boolean ofClass;
    private boolean rootIsWritten;

    RenameSafetyCheck(EntityResolver entities, Defined root) {
        this.entities = entities;
        this.root = root;
        session = entities.session;
        name = root.name();
    }

    /** Takes the occurrences in one script, which are at least one. */
    void add(List<Occurrence> occurrences) throws RefactoringException {
        ResolvedUnit unit = occurrences.get(0).unit();
        requireSound(unit);
        for (Occurrence occurrence : occurrences) {
            if (entities.of(occurrence) instanceof SlotKey key) {
                keys.put(keyOf(key), key.unit().snapshot);
                ofClass |= key.isOfClass();
            }
            rootIsWritten |=
                    unit.equals(root.unit()) && occurrence.node().span().equals(root.span());
        }
        if (occurrences.stream()
                .anyMatch(occurrence ->
                        occurrence.parent() instanceof Imported || occurrence.parent() instanceof Import)) {
            takeImports(unit);
        }
    }

    /** Goes once through the scripts that matter, after all the occurrences have been added. */
    void conclude() throws RefactoringException {
        boolean global = root instanceof Declared declared && declared.isGlobal();
        if (!rootIsWritten) {
            throw unsure("its key is computed at " + root.place());
        } else if (!global && keys.isEmpty()) {
            return;
        }
        requireIndexed();
        if (global && entities.constants.count(name) > 1) {
            throw unsure("more than one script declares it as a global");
        }
        Set<ScriptSnapshot> mentioning = new LinkedHashSet<>(session.containing(name));
        Set<ScriptSnapshot> holding = scriptsWithTable();
        Set<ScriptSnapshot> all = new LinkedHashSet<>(global ? session.select(any -> true) : mentioning);
        all.addAll(holding);
        Set<String> exporters = new HashSet<>();
        for (ScriptSnapshot script : all) {
            ResolvedUnit unit = session.of(script);
            holders.clear();
            if (mentioning.contains(script)) {
                checkOtherOccurrences(unit);
            }
            if (global) {
                // No script may declare the name of a global constant again.
                takeDeclarations(unit);
                takeImports(unit);
            }
            if (holding.contains(script)) {
                follow(unit);
                if (script.file() != null && holds(unit.shapes.exports())) {
                    exporters.add(stemOf(script.name()));
                }
            }
        }
        requireNoLostImporter(exporters);
    }

    private static Key keyOf(SlotKey key) {
        return new Key(key.unit().snapshot.file(), key.span());
    }

    Optional<String> clashWith(String newName) {
        return Optional.ofNullable(taken.get(newName))
                .map(where -> "`" + newName + "` already means something else in " + where + ".");
    }

    private void requireSound(ResolvedUnit unit) throws RefactoringException {
        if (!unit.script.diagnostics().isEmpty()) {
            throw unsure("there is a syntax error at "
                    + unit.snapshot.placeOf(unit.script.diagnostics().get(0)));
        }
    }

    private void requireIndexed() throws RefactoringException {
        Path file = root.unit().snapshot.file();
        if (file == null) {
            return;
        } else if (!session.index.complete()) {
            throw unsure(
                    "the open folder has more than " + ProjectScan.MOST_FILES + " files, and not all have been read");
        } else if (!session.index.snapshots().containsKey(file)) {
            throw unsure(root.unit().snapshot.name()
                    + " is outside the open folder, so the scripts that use it are not known");
        } else if (ScriptSnapshot.isStub(file)) {
            throw unsure(root.unit().snapshot.name()
                    + " only stands in for a module of the game, where the name would stay");
        }
    }

    private void checkOtherOccurrences(ResolvedUnit unit) throws RefactoringException {
        requireSound(unit);
        if (ofClass && (name.equals("constructor") || Metamethod.named(name) != null)) {
            throw unsure("the language calls it by that name");
        }
        boolean requiresAnything = unit.nodes.all(Call.class).stream()
                .anyMatch(call -> Forms.isRequire(call) && ModuleRequest.moduleNamedBy(call) == null);
        for (Occurrence occurrence : unit.occurrencesOf(name)) {
            if ((ofClass || requiresAnything) && !keys.isEmpty() && isUnknownKey(occurrence)) {
                throw unsure("the `" + name + "` at " + occurrence.place() + " may or may not be the same");
            }
            if (ofClass && mayOverride(occurrence)) {
                throw unsure("the member at " + occurrence.place() + " may override one of that name");
            }
        }
    }

    private boolean isUnknownKey(Occurrence occurrence) {
        Entity entity = entities.of(occurrence);
        return occurrence.tablePattern() != null
                ? entity == null || entities.source(entity) == null
                : entity == null && !occurrence.isUse();
    }

    private boolean mayOverride(Occurrence occurrence) {
        ResolvedUnit unit = occurrence.unit();
        if (!(unit.nodes.parent(occurrence.member()) instanceof ClassLiteral type) || type.base() == null) {
            return false;
        }
        Shape base = entities.heuristics.of(unit, type.base());
        boolean isOurs = entities.of(occurrence) instanceof SlotKey key && keys.containsKey(keyOf(key));
        return !(base instanceof Slots known) || (isOurs ? known.slots().containsKey(name) : holdsDirectly(known));
    }

    /** Those in which a table with the slot can be named. */
    private Set<ScriptSnapshot> scriptsWithTable() throws RefactoringException {
        if (keys.isEmpty()) {
            return Set.of();
        }
        Set<ScriptSnapshot> scripts = new LinkedHashSet<>(keys.values());
        for (Map.Entry<Key, ScriptSnapshot> written : keys.entrySet()) {
            SlotKey key =
                    new SlotKey(session.of(written.getValue()), written.getKey().span(), name);
            if (key.definer() instanceof Assignment added
                    && !(added.target() instanceof Access access
                            && holds(entities.heuristics.of(key.unit(), access.receiver())))) {
                throw unsure("it is added at " + key.place() + " to a table that any script can reach");
            } else if (key.unit().nodes.parent(key.definer()) instanceof Enumeration owner && owner.global()) {
                scripts.addAll(session.containing(owner.name().text()));
            }
        }
        scripts.addAll(session.select(snapshot ->
                snapshot.summary().modules().stream().anyMatch(module -> holds(session.exports(module, snapshot)))));
        return scripts;
    }

    /** An import that leads to no file may still mean one of the exporters, as it would with the right mount. */
    private void requireNoLostImporter(Set<String> exporters) throws RefactoringException {
        for (ScriptSnapshot snapshot : session.snapshots()) {
            for (String module : snapshot.summary().modules()) {
                String written = ByteStrings.toText(module);
                // A bare name is that of a native module, unless the script also has the name that is to change.
                boolean mayMatter = written.contains(".nut") || snapshot.code().contains(name);
                if (mayMatter
                        && exporters.contains(stemOf(written))
                        && MissingModules.isMissing(module, snapshot, session)) {
                    throw unsure(snapshot.name() + " asks for \"" + written
                            + "\", which cannot be found and may be its module");
                }
            }
        }
    }

    /** The last part of a module's name, in small letters and without {@code .nut}. */
    private static String stemOf(String module) {
        String file = module.substring(Math.max(module.lastIndexOf('/'), module.lastIndexOf('\\')) + 1);
        return file.strip().toLowerCase(Locale.ROOT).replaceFirst("\\.nut$", "");
    }

    private void follow(ResolvedUnit unit) throws RefactoringException {
        requireSound(unit);
        if (unit.wildcards().stream().anyMatch(this::holdsDirectly)) {
            takeDeclarations(unit);
            takeImports(unit);
        }
        for (Expression expression : unit.nodes.all(Expression.class)) {
            boolean isValue = !(expression instanceof Name || expression instanceof Literal)
                    || new Occurrence(unit, expression).isUse();
            if (isValue && entities.heuristics.of(unit, expression) instanceof Slots table && holds(table)) {
                SourceRange place = unit.snapshot.place(expression.span());
                if (holdsDirectly(table)) {
                    String where = "the " + table.type().scriptName() + " at " + place;
                    table.slots().keySet().forEach(other -> taken.putIfAbsent(other, where));
                }
                if (!ofClass && !doesNotEscape(unit, expression, table)) {
                    throw unsure("its table is handed on at " + place + ", where it cannot be followed");
                }
            }
        }
    }

    /** Whether the use of a table either takes a slot by a written name, or gives a value that is followed in turn. */
    private boolean doesNotEscape(ResolvedUnit unit, Expression expression, Slots table) {
        Node user = unit.nodes.parent(expression);
        if (user instanceof Field field) {
            Call call = unit.nodes.callOf(field);
            String method = field.name().text();
            return (!field.typeMethod() && table.slots().containsKey(method))
                    || !BuiltinMethods.of(table.type()).containsKey(method)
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

    private boolean holds(Shape shape) {
        return shape instanceof Slots
                && holders.computeIfAbsent(shape, unknown -> holds(shape, AnalysisSession.MOST_LEVELS));
    }

    private boolean holds(Shape shape, int levels) {
        return levels > 0
                && shape instanceof Slots table
                && (holdsDirectly(table)
                        || table.slots().values().stream().anyMatch(slot -> holds(slot.shape(), levels - 1)));
    }

    private boolean holdsDirectly(Slots table) {
        Slot slot = table.slots().get(name);
        if (slot == null || slot.span() == null) {
            return false;
        }
        Path file = slot.file() == null ? null : session.real(slot.file());
        return keys.containsKey(new Key(file, slot.span()));
    }

    private void takeImports(ResolvedUnit unit) {
        String where = "the imports of " + unit.snapshot.name();
        Scope.imported(unit).forEach(other -> taken.putIfAbsent(other, where));
        session.project
                .library
                .bindings()
                .slots()
                .keySet()
                .forEach(other -> taken.putIfAbsent(other, "the base library"));
    }

    private void takeDeclarations(ResolvedUnit unit) {
        for (Name declaration : unit.shapes.model().references().declarations()) {
            Declared declared = new Declared(unit, declaration);
            if (!declared.isParameter()) {
                taken.putIfAbsent(declaration.text(), declared.place().toString());
            }
        }
    }

    private RefactoringException unsure(String reason) {
        return new RefactoringException("`" + name + "` cannot be renamed safely: " + reason + ".");
    }
}
