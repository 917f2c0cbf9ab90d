package nuthatch.vm.analysis.editor;

import static java.util.Objects.requireNonNull;

import java.nio.file.Path;
import java.util.ArrayList;
import java.util.Comparator;
import java.util.LinkedHashMap;
import java.util.List;
import java.util.Map;
import java.util.TreeMap;
import java.util.stream.Stream;
import nuthatch.vm.analysis.exports.Shape.Slots;
import nuthatch.vm.analysis.model.ModuleRequest;
import nuthatch.vm.modules.Imports;
import nuthatch.vm.resolve.Spelling;
import nuthatch.vm.syntax.ByteStrings;
import nuthatch.vm.syntax.Diagnostic;
import nuthatch.vm.syntax.Expression.Name;
import nuthatch.vm.syntax.Highlighter;
import nuthatch.vm.syntax.Statement.Import;
import nuthatch.vm.syntax.Statement.Return;
import nuthatch.vm.syntax.Token;
import nuthatch.vm.syntax.TokenKind;
import nuthatch.vm.syntax.Type;

/** Finds the fixes for one line. */
final class Fixes {
    private static final int MOST_IMPORTS = 5;

    /** Each costs a search of the project, and a line with more is not one that a person wrote. */
    private static final int MOST_NAMES = 20;

    private final EntityResolver entities;
    private final AnalysisSession session;
    private final ResolvedUnit unit;
    private final ScriptSnapshot snapshot;
    private final Map<String, Fix> found = new LinkedHashMap<>();

    private Fixes(EntityResolver entities, ResolvedUnit unit) {
        this.entities = entities;
        this.unit = unit;
        session = entities.session;
        snapshot = unit.snapshot;
    }

    /** Those for what is nearest to the offset come first. */
    static List<Fix> at(EntityResolver entities, ResolvedUnit unit, int offset, List<Diagnostic> warnings) {
        Fixes fixes = new Fixes(entities, unit);
        ScriptSnapshot snapshot = unit.snapshot;
        int line = snapshot.lines.lineOf(offset);
        for (ModuleRequest request : unit.requests()) {
            if (snapshot.lines.lineOf(request.span().start()) == line) {
                fixes.mend(request);
            }
        }
        warnings.forEach(warning -> MiscompilationFixes.of(warning, unit).ifPresent(fixes::add));
        unit.occurrences()
                .filter(occurrence ->
                        occurrence.node() instanceof Name && snapshot.lines.lineOf(occurrence.start()) == line)
                .sorted(Comparator.comparingInt(
                        occurrence -> Math.max(occurrence.start() - offset, offset - occurrence.end())))
                .limit(MOST_NAMES)
                .forEach(fixes::mend);
        warnings.forEach(warning -> fixes.silence(warning, line));
        return List.copyOf(fixes.found.values());
    }

    private void mend(ModuleRequest request) {
        if (MissingModules.isMissing(request.module(), snapshot, session)) {
            MissingModules.fixes(request, unit, session).forEach(this::add);
        }
        if (request.node() instanceof Import whole && whole.names().isEmpty()) {
            ImportEdits.removeIfUnused(unit, whole)
                    .ifPresent(change -> add(
                            "Remove the unused import `" + ByteStrings.toText(Imports.boundName(whole)) + "`", change));
        }
    }

    private void mend(Occurrence occurrence) {
        Entity entity = entities.of(occurrence);
        boolean takesSlot = occurrence.importer() != null || occurrence.tablePattern() != null;
        if (entity == null || (takesSlot && entities.source(entity) == null)) {
            respell(occurrence);
        }
        if (entity == null && occurrence.isUse() && unit.resolution.find((Name) occurrence.node()) == null) {
            importName(occurrence.name(), occurrence.start());
        }
        ImportEdits.removeIfUnused(occurrence)
                .ifPresent(change -> add("Remove the unused import `" + occurrence.name() + "`", change));
    }

    private void importName(String name, int use) {
        ProjectImports project = new ProjectImports(session, snapshot);
        ImportWriter writer = new ImportWriter(session, snapshot, unit.script, use, project);
        for (String module : modulesFor(name, project)) {
            add("Import `" + name + "` from \"" + ByteStrings.toText(module) + "\"", writer.addExport(name, module));
        }
        if (session.isNative(name, snapshot)) {
            add("Import the module \"" + name + "\"", writer.addModule(name, name));
        }
    }

    private void respell(Occurrence occurrence) {
        String meant =
                Spelling.closest(occurrence.name(), new CompletionProvider(entities, unit).alternativesTo(occurrence));
        if (meant != null) {
            boolean keyStays = occurrence.isShorthand()
                    && unit.nodes.enclosing(occurrence.node(), Return.class::isInstance) == null;
            add(
                    "Change `" + occurrence.name() + "` to `" + meant + "`",
                    new TextEdit(occurrence.place(), keyStays ? occurrence.name() + " = " + meant : meant));
        }
    }

    /** Those that define a name come before those that only pass it on. */
    private List<String> modulesFor(String name, ProjectImports project) {
        List<String> modules = new ArrayList<>();
        new TreeMap<>(session.libraryOf(snapshot).modules()).forEach((module, exports) -> {
            if (exports.get() instanceof Slots table
                    && table.type() == Type.TABLE
                    && table.slots().containsKey(name)) {
                modules.add(module);
            }
        });
        List<String> passingOn = new ArrayList<>();
        for (ScriptSnapshot other : session.snapshots()) {
            Path file = requireNonNull(other.file());
            String module = other.code().contains(name) && !file.equals(snapshot.file())
                    ? project.nameFor(file).orElse(null)
                    : null;
            Entity export = module == null ? null : entities.slot(session.exports(module, snapshot), name, unit);
            if (module != null && export != null) {
                boolean defines = entities.root(export) instanceof Entity.Defined root
                        && file.equals(root.unit().snapshot.file());
                (defines && !module.contains("../") ? modules : passingOn).add(module);
            }
        }
        return Stream.concat(modules.stream(), passingOn.stream())
                .limit(MOST_IMPORTS)
                .toList();
    }

    /** A comment can only go where the line does not end inside a string. */
    private void silence(Diagnostic warning, int line) {
        Diagnostic.Code code = warning.code();
        int end = snapshot.lines.end(line);
        List<Token> tokens = Highlighter.lex(snapshot.code().substring(0, end) + " //", Highlighter.State.START)
                .tokens();
        Token last = tokens.get(tokens.size() - 1);
        if (code != null && last.kind() == TokenKind.COMMENT) {
            String comment = (last.start() > end ? " // -" : " -") + code.id();
            add("Allow " + code.id() + " on this line", TextEdit.of(snapshot, end, end, comment));
        }
    }

    private void add(String title, TextEdit change) {
        add(new Fix.Rewrite(title, change));
    }

    private void add(Fix fix) {
        found.putIfAbsent(fix.title(), fix);
    }
}
