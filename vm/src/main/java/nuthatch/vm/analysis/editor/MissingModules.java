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
import nuthatch.vm.analysis.model.Request;
import nuthatch.vm.analysis.setup.Scripts;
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
    static List<Diagnostic> in(Study study, Studies studies) {
        return study.requests().stream()
                .filter(request -> !request.isOptional() && isMissing(request.module(), study.draft, studies))
                .map(request -> new Diagnostic(
                        Diagnostic.Severity.HINT,
                        "There is no module \"" + request.module() + "\".",
                        request.span(),
                        advice(request.module(), studies.decidingConfig(study.draft)),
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

    static boolean isMissing(String module, Draft draft, Studies studies) {
        return !studies.isNative(module, draft) && studies.fileOf(module, draft) == null;
    }

    static List<Fix> fixes(Request request, Study study, Studies studies) {
        List<Fix> fixes = new ArrayList<>();
        String module = ByteStrings.toText(request.module());
        String folder = module.substring(0, module.lastIndexOf('/') + 1);
        List<String> names = new ModulePaths(studies, study.draft)
                .after(folder).stream()
                        .filter(name -> name.role() == Role.MODULE)
                        .map(Proposal::text)
                        .toList();
        String written = module.substring(folder.length());
        String meant = names.contains(written + ".nut") ? written + ".nut" : Spelling.closest(written, names);
        if (meant != null) {
            String quoted = "\"" + folder + meant + "\"";
            fixes.add(new Fix.Rewrite("Change to " + quoted, new Change(study.draft.place(request.span()), quoted)));
        }
        Path script = study.draft.file();
        if (script != null && Stubs.canStandIn(module)) {
            fixes.add(stubFix(module, script, study, studies));
        }
        return fixes;
    }

    /** Only its folder tells that a stub is a script, so a project that has no such folder is given one. */
    private static Fix stubFix(String module, Path script, Study study, Studies studies) {
        String title = "Create a stub for \"" + module + "\"";
        Supplier<String> text = () -> stub(module, study, studies);
        Optional<Path> folder = Stubs.folderIn(study.config.basePaths());
        if (folder.isPresent()) {
            return new Fix.Create(title, folder.get().resolve(module), text, null);
        }
        Path project = studies.project.workingFolder;
        Path config = requireNonNullElse(
                study.config.file(),
                (script.startsWith(project) ? project : script.resolveSibling("")).resolve(Config.FILE_NAME));
        return new Fix.Create(
                title + ", and add its folder to " + Config.FILE_NAME,
                config.resolveSibling(Stubs.FOLDER).resolve(module),
                text,
                config);
    }

    private static String stub(String module, Study asker, Studies studies) {
        Map<Path, Draft> drafts = new HashMap<>();
        Stream.concat(studies.drafts().stream(), Stream.of(asker.draft))
                .forEach(draft -> drafts.put(requireNonNull(draft.file()), draft));
        Scripts scripts = new Scripts() {
            @Override
            public @Nullable Script parse(Path file) {
                Draft draft = drafts.get(file);
                return draft == null ? null : draft.parse();
            }

            @Override
            public @Nullable Path find(String name, Path requirer) {
                return studies.fileOf(name, requireNonNull(drafts.get(requirer)));
            }
        };
        return new Stubs(new TreeSet<>(drafts.keySet()), scripts, studies.libraryOf(asker.draft)).textFor(module);
    }
}
