package nuthatch.vm.analysis.editor;

import java.io.File;
import java.io.IOException;
import java.io.UncheckedIOException;
import java.nio.file.Files;
import java.nio.file.InvalidPathException;
import java.nio.file.Path;
import java.util.ArrayList;
import java.util.Comparator;
import java.util.LinkedHashMap;
import java.util.List;
import java.util.Map;
import java.util.Objects;
import java.util.Optional;
import java.util.TreeSet;
import java.util.regex.Matcher;
import java.util.regex.Pattern;
import java.util.stream.Stream;
import nuthatch.vm.project.Config;
import nuthatch.vm.project.SourceFiles;
import nuthatch.vm.syntax.ByteStrings;
import org.jspecify.annotations.Nullable;

/** The names by which one script can ask for modules. */
final class ModulePaths {
    private static final Pattern UNFINISHED =
            Pattern.compile("(?:\\brequire(?:_optional)?\\s*\\(|^\\s*(?:import|from))\\s*\"([^\"]*)$");

    private static final int LONGEST_LINE = 1000;

    private final AnalysisSession session;
    private final ScriptSnapshot snapshot;
    private final Config config;

    ModulePaths(AnalysisSession session, ScriptSnapshot snapshot) {
        this.session = session;
        this.snapshot = snapshot;
        config = session.configOf(snapshot);
    }

    /** For the part of a module's name after its last slash; null if the offset is in no such name. */
    @Nullable
    CompletionList at(int offset) {
        int from = Math.max(snapshot.lines.start(snapshot.lines.lineOf(offset)), offset - LONGEST_LINE);
        Matcher typed = UNFINISHED.matcher(snapshot.code()).region(from, offset);
        if (!typed.find()) {
            return null;
        }
        String folder = typed.group(1).substring(0, typed.group(1).lastIndexOf('/') + 1);
        return new CompletionList(snapshot.point(typed.start(1) + folder.length()), after(ByteStrings.toText(folder)));
    }

    /** What can follow the beginning of a name, which is empty or ends in a slash. */
    List<CompletionItem> after(String beginning) {
        Map<String, CompletionItem> found = new LinkedHashMap<>();
        if (beginning.isEmpty()) {
            config.mounts().keySet().forEach(mount -> add(found, "%" + mount + "/", SymbolKind.FOLDER, "mount"));
            new TreeSet<>(session.libraryOf(snapshot).modules().keySet())
                    .forEach(module -> add(found, module, SymbolKind.MODULE, "built in"));
        }
        bases().forEach((prefix, folders) -> {
            if (prefix.isEmpty() ? !beginning.startsWith("%") : beginning.startsWith(prefix)) {
                folders.forEach(folder -> list(folder, beginning.substring(prefix.length()), found));
            }
        });
        return List.copyOf(found.values());
    }

    /** The best name for a file that really leads to it: by a mount, or else the shortest, with no way up if possible. */
    Optional<String> nameFor(Path file) {
        List<String> names = new ArrayList<>();
        bases().forEach((prefix, folders) -> folders.stream()
                .map(session::real)
                .filter(folder -> Objects.equals(folder.getRoot(), file.getRoot()))
                .forEach(folder ->
                        names.add(prefix + folder.relativize(file).toString().replace(File.separatorChar, '/'))));
        return names.stream()
                .map(ByteStrings::fromText)
                .filter(name -> !name.contains("\"") && file.equals(session.fileOf(name, snapshot)))
                .filter(name -> !(name.startsWith("%") && name.contains("../")))
                .min(Comparator.<String, Boolean>comparing(name -> name.contains("../"))
                        .thenComparing(name -> name.startsWith("%") == ScriptSnapshot.isStub(file))
                        .thenComparing(String::length));
    }

    /** The folders in which names are looked for, by what those names begin with. */
    private Map<String, List<Path>> bases() {
        Map<String, List<Path>> bases = new LinkedHashMap<>();
        List<Path> plain = new ArrayList<>();
        Stream.ofNullable(snapshot.file()).forEach(file -> plain.add(file.resolveSibling("")));
        plain.addAll(config.basePaths());
        plain.add(session.project.workingFolder);
        bases.put("", plain);
        config.mounts().forEach((mount, folder) -> bases.put("%" + mount + "/", List.of(folder)));
        return bases;
    }

    private void list(Path base, String folder, Map<String, CompletionItem> found) {
        try (Stream<Path> children = Files.list(base.resolve(folder))) {
            for (Path child : children.filter(path -> !SourceFiles.isHidden(path))
                    .sorted()
                    .toList()) {
                if (Files.isDirectory(child)) {
                    add(found, child.getFileName() + "/", SymbolKind.FOLDER, "");
                } else if (ScriptSnapshot.isScript(child)
                        && !session.real(child).equals(snapshot.file())) {
                    add(
                            found,
                            String.valueOf(child.getFileName()),
                            SymbolKind.MODULE,
                            ScriptSnapshot.isStub(child) ? "stub" : "");
                }
            }
        } catch (IOException | UncheckedIOException | InvalidPathException noSuchFolder) {
            // Most names are in only one of the bases.
        }
    }

    private static void add(Map<String, CompletionItem> found, String name, SymbolKind kind, String detail) {
        found.putIfAbsent(name, CompletionItem.plain(name, kind, detail));
    }
}
