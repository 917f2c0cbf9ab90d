package nuthatch.vm.analysis.editor;

import static java.util.Objects.requireNonNull;
import static java.util.Objects.requireNonNullElse;

import java.nio.file.Files;
import java.nio.file.Path;
import java.util.ArrayList;
import java.util.HashMap;
import java.util.List;
import java.util.Map;
import java.util.Optional;
import java.util.TreeSet;
import java.util.function.Supplier;
import java.util.stream.Stream;
import nuthatch.vm.analysis.model.ModuleRequest;
import nuthatch.vm.analysis.setup.ScriptProvider;
import nuthatch.vm.analysis.setup.Stubs;
import nuthatch.vm.project.Config;
import nuthatch.vm.project.ModuleFinder;
import nuthatch.vm.resolve.Spelling;
import nuthatch.vm.syntax.ByteStrings;
import nuthatch.vm.syntax.Diagnostic;
import nuthatch.vm.syntax.Script;
import org.jspecify.annotations.Nullable;

/** Points out modules that are not there, and mends that. */
final class MissingModules {
    private MissingModules() {}

    /** They are hints, because in a game many modules are native and have no stub. */
    static List<Diagnostic> in(ResolvedUnit unit, AnalysisSession session) {
        return unit.requests().stream()
                .filter(request -> !request.isOptional() && isMissing(request.module(), unit.snapshot, session))
                // The checker reports a module of the other version.
                .filter(request -> !unit.script.version().lacks(request.module()))
                .map(request -> new Diagnostic(
                        Diagnostic.Severity.HINT,
                        "There is no module \"" + request.module() + "\".",
                        request.span(),
                        advice(request.module(), session.decidingConfig(unit.snapshot)),
                        null))
                .toList();
    }

    private static String advice(String module, Config config) {
        Path mounted = config.mounts().get(ModuleFinder.mountOf(module));
        if (mounted != null && !Files.isDirectory(mounted)) {
            return ByteStrings.fromText(
                    "its mount in " + Config.FILE_NAME + " is " + mounted + ", which is not a folder");
        }
        String key = config.keyToEnable(module);
        if (key != null) {
            return "it is built in, but switched off; put `" + key + " = yes` in " + Config.FILE_NAME
                    + ", or add a stub";
        }
        return Stubs.canStandIn(module)
                ? "if it is built into the game, a quick fix makes a stub that stands in for it"
                : "check its name, and the mounts and base paths in " + Config.FILE_NAME;
    }

    static boolean isMissing(String module, ScriptSnapshot snapshot, AnalysisSession session) {
        return !session.isNative(module, snapshot) && session.fileOf(module, snapshot) == null;
    }

    static List<Fix> fixes(ModuleRequest request, ResolvedUnit unit, AnalysisSession session) {
        List<Fix> fixes = new ArrayList<>();
        String module = ByteStrings.toText(request.module());
        String folder = module.substring(0, module.lastIndexOf('/') + 1);
        List<String> names = new ModulePaths(session, unit.snapshot)
                .after(folder).stream()
                        .filter(name -> name.kind() == SymbolKind.MODULE)
                        .map(CompletionItem::text)
                        .toList();
        String written = module.substring(folder.length());
        String meant = names.contains(written + ".nut") ? written + ".nut" : Spelling.closest(written, names);
        if (meant != null) {
            String quoted = "\"" + folder + meant + "\"";
            fixes.add(
                    new Fix.Rewrite("Change to " + quoted, new TextEdit(unit.snapshot.place(request.span()), quoted)));
        }
        Path script = unit.snapshot.file();
        if (script != null && Stubs.canStandIn(module)) {
            fixes.add(stubFix(module, script, unit, session));
        }
        return fixes;
    }

    /** Only its folder tells that a stub is a script, so a project that has no such folder is given one. */
    private static Fix stubFix(String module, Path script, ResolvedUnit unit, AnalysisSession session) {
        String title = "Create a stub for \"" + module + "\"";
        Supplier<String> text = () -> stub(module, unit, session);
        Optional<Path> folder = Stubs.folderIn(unit.config.basePaths());
        if (folder.isPresent()) {
            return new Fix.Create(title, folder.get().resolve(module), text, null);
        }
        Path project = session.project.workingFolder;
        Path config = requireNonNullElse(
                unit.config.file(),
                (script.startsWith(project) ? project : script.resolveSibling("")).resolve(Config.FILE_NAME));
        return new Fix.Create(
                title + ", and add its folder to " + Config.FILE_NAME,
                config.resolveSibling(Stubs.FOLDER).resolve(module),
                text,
                config);
    }

    private static String stub(String module, ResolvedUnit asker, AnalysisSession session) {
        Map<Path, ScriptSnapshot> snapshots = new HashMap<>();
        Stream.concat(session.snapshots().stream(), Stream.of(asker.snapshot))
                .forEach(snapshot -> snapshots.put(requireNonNull(snapshot.file()), snapshot));
        ScriptProvider scripts = new ScriptProvider() {
            @Override
            public @Nullable Script parse(Path file) {
                ScriptSnapshot snapshot = snapshots.get(file);
                return snapshot == null ? null : snapshot.parse();
            }

            @Override
            public @Nullable Path find(String name, Path requirer) {
                return session.fileOf(name, requireNonNull(snapshots.get(requirer)));
            }
        };
        return new Stubs(new TreeSet<>(snapshots.keySet()), scripts, session.libraryOf(asker.snapshot)).textFor(module);
    }
}
