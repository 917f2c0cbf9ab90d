package nuthatch.vm.analysis.editor;

import java.nio.file.Path;
import java.util.HashMap;
import java.util.HashSet;
import java.util.LinkedHashSet;
import java.util.List;
import java.util.Locale;
import java.util.Map;
import java.util.Optional;
import java.util.Set;
import java.util.function.Supplier;
import nuthatch.vm.analysis.editor.Entity.Declared;
import nuthatch.vm.analysis.editor.Entity.Defined;
import nuthatch.vm.analysis.editor.Entity.SlotKey;
import nuthatch.vm.analysis.exports.Shape;
import nuthatch.vm.analysis.exports.Shape.Slots;
import nuthatch.vm.analysis.model.Forms;
import nuthatch.vm.analysis.model.ModuleRequest;
import nuthatch.vm.runtime.Metamethod;
import nuthatch.vm.syntax.ByteStrings;
import nuthatch.vm.syntax.Expression;
import nuthatch.vm.syntax.Expression.Access;
import nuthatch.vm.syntax.Expression.Assignment;
import nuthatch.vm.syntax.Expression.Call;
import nuthatch.vm.syntax.Expression.ClassLiteral;
import nuthatch.vm.syntax.Expression.FunctionLiteral;
import nuthatch.vm.syntax.Expression.Literal;
import nuthatch.vm.syntax.Expression.Name;
import nuthatch.vm.syntax.Statement.Enumeration;
import nuthatch.vm.syntax.Statement.Import;
import nuthatch.vm.syntax.Statement.Imported;

/**
 * Proves that the occurrences found for a name are all that there are, and learns which other names are beside it.
 *
 * <p>A slot of a table is safe if the table never goes where it cannot be followed. Instances go everywhere, so a member
 * of a class is safe if every other use of that word as a key is known to mean something else.
 */
final class RenameSafetyCheck {
    /**
     * What the check of one script has found.
     *
     * @param taken the names that it adds to those that the new one must not be
     * @param exportsSlot whether it exports a table with a renamed slot
     */
    private record Findings(Map<String, String> taken, boolean exportsSlot) {}

    /** All that the check of a script depends on. Slots are only ever added, so their number tells which they are. */
    private record Check(ScriptSnapshot script, boolean hasName, boolean hasTable, int slotCount) {}

    private final EntityResolver entities;
    private final AnalysisSession session;
    private final Defined root;
    private final String name;
    private final RenamedSlots slots;
    private final boolean global;

    /** The checks that were passed while their scripts were at hand, so that those need not be resolved again. */
    private final Map<Check, Findings> passed = new HashMap<>();

    /** Names that the new one must not be, each with where it is. */
    private final Map<String, String> taken = new HashMap<>();

    private boolean ofClass;
    private boolean rootIsWritten;

    RenameSafetyCheck(EntityResolver entities, Defined root) {
        this.entities = entities;
        this.root = root;
        session = entities.session;
        name = root.name();
        slots = new RenamedSlots(entities, name);
        global = root instanceof Declared declared && declared.isGlobal();
    }

    /** Takes the occurrences in one script, which are at least one. */
    void add(List<Occurrence> occurrences) throws RefactoringException {
        ResolvedUnit unit = occurrences.get(0).unit();
        requireSound(unit);
        for (Occurrence occurrence : occurrences) {
            if (entities.of(occurrence) instanceof SlotKey key) {
                slots.add(key);
                ofClass |= key.isOfClass();
            }
            rootIsWritten |=
                    unit.equals(root.unit()) && occurrence.node().span().equals(root.span());
        }
        if (occurrences.stream()
                .anyMatch(occurrence ->
                        occurrence.parent() instanceof Imported || occurrence.parent() instanceof Import)) {
            takeImports(unit, taken);
        }
        if (global || slots.count() > 0) {
            var likely = new Check(
                    unit.snapshot, true, slots.count() > 0 && slots.areImportedBy(unit.snapshot), slots.count());
            try {
                passed.put(likely, run(likely));
            } catch (RefactoringException premature) {
                // More slots may yet be found. If it still fails then, that is reported.
            }
        }
    }

    /** Goes once through the scripts that matter, after all the occurrences have been added. */
    void conclude() throws RefactoringException {
        if (!rootIsWritten) {
            throw unsure("its key is computed at " + root.place());
        } else if (!global && slots.count() == 0) {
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
            var check = new Check(script, mentioning.contains(script), holding.contains(script), slots.count());
            Findings findings = passed.containsKey(check) ? passed.get(check) : run(check);
            findings.taken().forEach(taken::putIfAbsent);
            if (findings.exportsSlot()) {
                exporters.add(stemOf(script.name()));
            }
        }
        passed.clear();
        requireNoLostImporter(exporters);
    }

    private Findings run(Check check) throws RefactoringException {
        ResolvedUnit unit = session.of(check.script());
        Map<String, String> names = new HashMap<>();
        slots.clearCache();
        if (check.hasName()) {
            checkOtherOccurrences(unit);
        }
        if (global) {
            // No script may declare the name of a global constant again.
            takeDeclarations(unit, names);
            takeImports(unit, names);
        }
        if (check.hasTable()) {
            follow(unit, names);
        }
        names.keySet().removeIf(taken::containsKey);
        return new Findings(
                Map.copyOf(names),
                check.hasTable() && check.script().file() != null && slots.holds(unit.shapes.exports()));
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
            if ((ofClass || requiresAnything) && slots.count() > 0 && isUnknownKey(occurrence)) {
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
        boolean isOurs = entities.of(occurrence) instanceof SlotKey key && slots.contains(key);
        return !(base instanceof Slots known)
                || (isOurs ? known.slots().containsKey(name) : slots.holdsDirectly(known));
    }

    /** Those in which a table with the slot can be named. */
    private Set<ScriptSnapshot> scriptsWithTable() throws RefactoringException {
        if (slots.count() == 0) {
            return Set.of();
        }
        Set<ScriptSnapshot> scripts = new LinkedHashSet<>(slots.scripts());
        for (Supplier<SlotKey> slot : slots.all()) {
            SlotKey key = slot.get();
            if (key.definer() instanceof Assignment added
                    && !(added.target() instanceof Access access
                            && slots.holds(entities.heuristics.of(key.unit(), access.receiver())))) {
                throw unsure("it is added at " + key.place() + " to a table that any script can reach");
            } else if (key.unit().nodes.parent(key.definer()) instanceof Enumeration owner && owner.global()) {
                scripts.addAll(session.containing(owner.name().text()));
            }
        }
        scripts.addAll(session.select(slots::areImportedBy));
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

    private void follow(ResolvedUnit unit, Map<String, String> names) throws RefactoringException {
        requireSound(unit);
        if (unit.wildcards().stream().anyMatch(slots::holdsDirectly)) {
            takeDeclarations(unit, names);
            takeImports(unit, names);
        }
        for (Expression expression : unit.nodes.all(Expression.class)) {
            boolean mayBeTable = expression instanceof Name
                    ? new Occurrence(unit, expression).isUse()
                    : !(expression instanceof Literal || expression instanceof FunctionLiteral);
            if (mayBeTable && entities.heuristics.of(unit, expression) instanceof Slots table && slots.holds(table)) {
                SourceRange place = unit.snapshot.place(expression.span());
                if (slots.holdsDirectly(table)) {
                    String where = "the " + table.type().scriptName() + " at " + place;
                    table.slots().keySet().forEach(other -> names.putIfAbsent(other, where));
                }
                if (!ofClass && !slots.doesNotEscape(unit, expression, table)) {
                    throw unsure("its table is handed on at " + place + ", where it cannot be followed");
                }
            }
        }
    }

    private void takeImports(ResolvedUnit unit, Map<String, String> names) {
        String where = "the imports of " + unit.snapshot.name();
        Scope.imported(unit).forEach(other -> names.putIfAbsent(other, where));
        session.project
                .library
                .bindings()
                .slots()
                .keySet()
                .forEach(other -> names.putIfAbsent(other, "the base library"));
    }

    private void takeDeclarations(ResolvedUnit unit, Map<String, String> names) {
        for (Name declaration : unit.shapes.model().references().declarations()) {
            Declared declared = new Declared(unit, declaration);
            if (!declared.isParameter()) {
                names.putIfAbsent(declaration.text(), declared.place().toString());
            }
        }
    }

    private RefactoringException unsure(String reason) {
        return new RefactoringException("`" + name + "` cannot be renamed safely: " + reason + ".");
    }
}
