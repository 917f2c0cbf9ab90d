package nuthatch.vm.project;

import java.nio.file.Files;
import java.nio.file.Path;
import java.util.ArrayList;
import java.util.List;
import java.util.Optional;
import nuthatch.vm.project.ModuleLocation.Missing;

/** Tells the user why a module was not found. */
final class MissingModuleReport {
    private final Missing missing;
    private final Config config;
    private final List<String> lines = new ArrayList<>();

    MissingModuleReport(Missing missing) {
        this.missing = missing;
        config = missing.config();
    }

    String text() {
        lines.add("There is no module \"" + missing.module() + "\".");
        if (missing.searched().isEmpty()) {
            lines.add(FileNames.localeTrouble(missing.module())
                    .map(trouble -> "Here " + trouble + ".")
                    .orElse("No file can have that name on this system."));
        } else if (missing.isAmbiguous()) {
            lines.add("These differ from it only in letter case. Write the exact name of one:");
            missing.namesakes().forEach(path -> lines.add("  " + path));
        } else {
            lines.add("Looked for:");
            missing.searched().forEach(path -> lines.add("  " + path));
            missing.searched().forEach(this::nearMisses);
            remedy();
        }
        config.problems().forEach(problem -> lines.add(problem.toString()));
        return String.join("\n", lines);
    }

    private void nearMisses(Path sought) {
        Path extended = Path.of(sought + ".nut");
        if (Files.isRegularFile(extended)) {
            lines.add(extended + " exists; a module's name includes its extension.");
        }
    }

    private void remedy() {
        String mount = ModuleFinder.mountOf(missing.module());
        String file = config.file() == null
                ? "a " + Config.FILE_NAME + " file in or above the script's folder"
                : config.file().toString();
        String key = config.keyToEnable(missing.module());
        Optional<String> hint = config.version().hintForLibraryName(missing.module());
        if (hint.isPresent()) {
            lines.add("The module " + hint.get() + ".");
        } else if (key != null) {
            lines.add("It is built in, but switched off. Put `" + key + " = yes` in " + file + ".");
        } else if (mount == null) {
            Optional<Path> stubs = config.basePaths().stream()
                    .filter(folder -> folder.endsWith("stubs"))
                    .findFirst()
                    .or(() -> config.basePaths().stream().findFirst());
            lines.add("If it is built into the game, add a stub: a script that returns a table of what it exports.");
            lines.add(stubs.map(folder -> "Save it as " + folder.resolve(missing.name()) + " (add no extension).")
                    .orElse("Save it as stubs/" + missing.name()
                            + " (add no extension), and put `base_path = stubs` in " + file + "."));
            if (!SourceFiles.hasScriptExtension(Path.of(missing.name()))) {
                suggestInit("writes a stub for each missing module");
            }
        } else if (!config.mounts().containsKey(mount)) {
            lines.add("There is no mount %" + mount + ". Put `mount = %" + mount + "=FOLDER` in " + file + ".");
            suggestInit("infers the mounts from the imports");
        } else if (!Files.isDirectory(config.mounts().get(mount))) {
            lines.add(file + " mounts %" + mount + " at " + config.mounts().get(mount) + ", which is not a folder.");
        }
    }

    private void suggestInit(String effect) {
        Path file = config.file();
        lines.add("Or run `nuthatch init` on " + (file == null ? "the project's top folder" : file.resolveSibling(""))
                + ": it " + effect + ".");
    }
}
