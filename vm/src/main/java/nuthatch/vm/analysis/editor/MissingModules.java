package nuthatch.vm.analysis.editor;

import static java.util.Objects.requireNonNullElse;

import java.nio.file.Files;
import java.nio.file.Path;
import java.util.ArrayList;
import java.util.List;
import java.util.Map;
import java.util.TreeMap;
import java.util.stream.Stream;
import nuthatch.vm.modules.Imports;
import nuthatch.vm.project.Config;
import nuthatch.vm.project.ModuleFinder;
import nuthatch.vm.resolve.Spelling;
import nuthatch.vm.syntax.ByteStrings;
import nuthatch.vm.syntax.Diagnostic;
import nuthatch.vm.syntax.Expression;
import nuthatch.vm.syntax.Expression.Call;
import nuthatch.vm.syntax.Expression.Field;
import nuthatch.vm.syntax.Node;
import nuthatch.vm.syntax.Statement.Destructure;
import nuthatch.vm.syntax.Statement.Import;
import nuthatch.vm.syntax.Statement.Imported;
import nuthatch.vm.syntax.Variable;
import nuthatch.vm.syntax.Words;

/** Points out modules that are not there, and mends that. */
final class MissingModules {
    private MissingModules() {}

    /** They are hints, because in a game many modules are native and have no stub. */
    static List<Diagnostic> in(Study study, Studies studies) {
        return study.requests().stream()
                .filter(request -> !request.isOptional() && isMissing(request, study.draft, studies))
                .map(request -> new Diagnostic(
                        Diagnostic.Severity.HINT,
                        "There is no module \"" + request.module() + "\".",
                        request.span(),
                        advice(request.module(), study.config),
                        null))
                .toList();
    }

    private static String advice(String module, Config config) {
        Path mounted = config.mounts().get(ModuleFinder.mountOf(module));
        if (mounted != null && !Files.isDirectory(mounted)) {
            return ByteStrings.fromText(
                    "its mount in " + Config.FILE_NAME + " is " + mounted + ", which is not a folder");
        }
        return looksNative(module)
                ? "if it is built into the game, a quick fix makes a stub that stands in for it"
                : "check its name, and the mounts and base paths in " + Config.FILE_NAME;
    }

    static boolean isMissing(Request request, Draft draft, Studies studies) {
        return !studies.isNative(request.module()) && studies.fileOf(request.module(), draft) == null;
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
        if (script != null && looksNative(module)) {
            fixes.add(stubFix(module, script, study, studies));
        }
        return fixes;
    }

    /** Only its folder tells that a stub is a script, so a project that has no such folder is given one. */
    private static Fix stubFix(String module, Path script, Study study, Studies studies) {
        String title = "Create a stub for \"" + module + "\"";
        String text = stub(module, study, studies);
        for (Path base : study.config.basePaths()) {
            if (base.endsWith(Draft.STUBS)) {
                return new Fix.Create(title, base.resolve(module), text, null);
            }
        }
        Path project = studies.project.workingFolder;
        Path config = requireNonNullElse(
                study.config.file(),
                (script.startsWith(project) ? project : script.resolveSibling("")).resolve(Config.FILE_NAME));
        return new Fix.Create(
                title + ", and add its folder to " + Config.FILE_NAME,
                config.resolveSibling(Draft.STUBS).resolve(module),
                text,
                config);
    }

    private static boolean looksNative(String module) {
        return module.matches("\\w[\\w.-]*") && !module.endsWith(".nut");
    }

    /** It exports all that any script takes from the module: a function for what is called, and null for the rest. */
    private static String stub(String module, Study asker, Studies studies) {
        Map<String, Boolean> called = new TreeMap<>();
        Stream.concat(Stream.of(asker), studies.containing("\"" + module + "\"").stream())
                .distinct()
                .forEach(study -> study.requests().stream()
                        .filter(request -> request.module().equals(module))
                        .forEach(request -> gather(study, request.node(), called)));
        StringBuilder stub = new StringBuilder("// Stands in for the game's module \"" + module + "\".\nreturn {\n");
        called.forEach((name, isCalled) -> stub.append("  " + name + (isCalled ? " = @(...) null\n" : " = null\n")));
        return stub.append("}\n").toString();
    }

    /** Takes an import, or an expression whose value is the module. */
    private static void gather(Study study, Node module, Map<String, Boolean> called) {
        Node user = study.nodes.user(module);
        if (module instanceof Import statement) {
            for (Imported imported : statement.names()) {
                if (!Imports.isWildcard(imported)) {
                    note(study, imported.name().text(), uses(study, Imports.boundName(imported)), called);
                }
            }
            if (statement.names().isEmpty()) {
                uses(study, Imports.boundName(statement)).forEach(use -> gather(study, use, called));
            }
        } else if (user instanceof Field field && !field.typeMethod()) {
            note(study, field.name().text(), List.of(field), called);
        } else if (user instanceof Destructure statement) {
            statement
                    .pattern()
                    .variables()
                    .forEach(part -> note(
                            study, part.name().text(), uses(study, part.name().text()), called));
        } else if (user instanceof Variable variable && module instanceof Call) {
            uses(study, variable.name().text()).forEach(use -> gather(study, use, called));
        }
    }

    private static List<Expression> uses(Study study, String name) {
        return study.mentionsOf(name).stream()
                .filter(Mention::isUse)
                .map(use -> (Expression) use.node())
                .toList();
    }

    private static void note(Study study, String name, List<Expression> uses, Map<String, Boolean> called) {
        if (Words.isWord(name)) {
            called.merge(name, uses.stream().anyMatch(use -> study.nodes.callOf(use) != null), Boolean::logicalOr);
        }
    }
}
