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

    private final Studies studies;
    private final Draft draft;
    private final Config config;

    ModulePaths(Studies studies, Draft draft) {
        this.studies = studies;
        this.draft = draft;
        config = studies.configOf(draft);
    }

    /** For the part of a module's name after its last slash; null if the offset is in no such name. */
    @Nullable
    Proposals at(int offset) {
        int from = Math.max(draft.lines.start(draft.lines.lineOf(offset)), offset - LONGEST_LINE);
        Matcher typed = UNFINISHED.matcher(draft.code()).region(from, offset);
        if (!typed.find()) {
            return null;
        }
        String folder = typed.group(1).substring(0, typed.group(1).lastIndexOf('/') + 1);
        return new Proposals(draft.point(typed.start(1) + folder.length()), after(ByteStrings.toText(folder)));
    }

    /** What can follow the beginning of a name, which is empty or ends in a slash. */
    List<Proposal> after(String beginning) {
        Map<String, Proposal> found = new LinkedHashMap<>();
        if (beginning.isEmpty()) {
            config.mounts().keySet().forEach(mount -> add(found, "%" + mount + "/", Role.FOLDER, "mount"));
            new TreeSet<>(studies.libraryOf(draft).modules().keySet())
                    .forEach(module -> add(found, module, Role.MODULE, "built in"));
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
                .map(studies::real)
                .filter(folder -> Objects.equals(folder.getRoot(), file.getRoot()))
                .forEach(folder ->
                        names.add(prefix + folder.relativize(file).toString().replace(File.separatorChar, '/'))));
        return names.stream()
                .map(ByteStrings::fromText)
                .filter(name -> !name.contains("\"") && file.equals(studies.fileOf(name, draft)))
                .filter(name -> !(name.startsWith("%") && name.contains("../")))
                .min(Comparator.<String, Boolean>comparing(name -> name.contains("../"))
                        .thenComparing(name -> name.startsWith("%") == Draft.isStub(file))
                        .thenComparing(String::length));
    }

    /** The folders in which names are looked for, by what those names begin with. */
    private Map<String, List<Path>> bases() {
        Map<String, List<Path>> bases = new LinkedHashMap<>();
        List<Path> plain = new ArrayList<>();
        Stream.ofNullable(draft.file()).forEach(file -> plain.add(file.resolveSibling("")));
        plain.addAll(config.basePaths());
        plain.add(studies.project.workingFolder);
        bases.put("", plain);
        config.mounts().forEach((mount, folder) -> bases.put("%" + mount + "/", List.of(folder)));
        return bases;
    }

    private void list(Path base, String folder, Map<String, Proposal> found) {
        try (Stream<Path> children = Files.list(base.resolve(folder))) {
            for (Path child : children.filter(path -> !SourceFiles.isHidden(path))
                    .sorted()
                    .toList()) {
                if (Files.isDirectory(child)) {
                    add(found, child.getFileName() + "/", Role.FOLDER, "");
                } else if (Draft.isScript(child) && !studies.real(child).equals(draft.file())) {
                    add(found, String.valueOf(child.getFileName()), Role.MODULE, Draft.isStub(child) ? "stub" : "");
                }
            }
        } catch (IOException | UncheckedIOException | InvalidPathException noSuchFolder) {
            // Most names are in only one of the bases.
        }
    }

    private static void add(Map<String, Proposal> found, String name, Role role, String detail) {
        found.putIfAbsent(name, Proposal.plain(name, role, detail));
    }
}
