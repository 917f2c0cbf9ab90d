package nuthatch.vm.embed;

import java.io.IOException;
import java.io.InputStream;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.Map;
import java.util.Optional;
import nuthatch.vm.project.FileNames;
import nuthatch.vm.project.ModuleFinder;
import nuthatch.vm.project.SourceFiles;

/** Gives scripts to {@code require} and {@code import}. */
@FunctionalInterface
public interface ModuleLoader {
    /**
     * Gives the script at a path, or nothing if there is none.
     *
     * @param path such as {@code ui/menu.nut}: relative, with forward slashes, and without {@code .} or {@code ..}
     */
    Optional<ModuleSource> load(String path) throws IOException;

    /** The files in and below a folder. */
    static ModuleLoader folder(Path folder) {
        return path -> {
            Path file = FileNames.parse(path)
                    .filter(name -> name.getRoot() == null)
                    .map(folder::resolve)
                    .orElse(null);
            return file == null || !Files.isRegularFile(file)
                    ? Optional.empty()
                    : Optional.of(new ModuleSource(SourceFiles.read(file, ModuleFinder.nameOf(file))));
        };
    }

    /** The resources in and below a folder, such as {@code scripts}, of the class loader of a class. */
    static ModuleLoader classPath(Class<?> neighbour, String folder) {
        String prefix = folder.replaceAll("^/+|/+$", "");
        return path -> {
            String name = prefix.isEmpty() ? path : prefix + "/" + path;
            try (InputStream resource = neighbour.getResourceAsStream("/" + name)) {
                return resource == null
                        ? Optional.empty()
                        : Optional.of(ModuleSource.of(name, resource.readAllBytes()));
            }
        };
    }

    /** Texts by their paths. The map is not copied. */
    static ModuleLoader map(Map<String, String> texts) {
        return path -> Optional.ofNullable(texts.get(path)).map(text -> ModuleSource.of(path, text));
    }

    /** Asks the other loader for what this one lacks. */
    default ModuleLoader or(ModuleLoader other) {
        return path -> {
            Optional<ModuleSource> own = load(path);
            return own.isPresent() ? own : other.load(path);
        };
    }

    /** Sends the paths that begin with {@code %name/} to another loader, without that part. */
    default ModuleLoader mount(String name, ModuleLoader mounted) {
        String prefix = "%" + name + "/";
        return path -> path.startsWith(prefix) ? mounted.load(path.substring(prefix.length())) : load(path);
    }
}
