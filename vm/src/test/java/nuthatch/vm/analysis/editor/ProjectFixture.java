package nuthatch.vm.analysis.editor;

import java.io.IOException;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.HashMap;
import java.util.List;
import java.util.Map;
import nuthatch.vm.SourceChecker;
import nuthatch.vm.analysis.exports.Library;
import nuthatch.vm.analysis.text.Position;
import nuthatch.vm.syntax.ByteStrings;
import org.junit.jupiter.api.BeforeEach;
import org.junit.jupiter.api.io.TempDir;

/** A project in a folder of its own, which mounts {@code lib} as {@code %lib}. In code, {@code ¦} is the caret. */
abstract class ProjectFixture {
    private static final Library LIBRARY = new SourceChecker(Path.of(""))
            .open(ScriptSnapshot.untitled("", "").parse(), null)
            .library();

    final Map<Path, ScriptSnapshot> unsaved = new HashMap<>();
    Path root;
    Project project;
    ScriptSnapshot snapshot;
    Position caret;

    @BeforeEach
    void makeProject(@TempDir Path temporary) throws IOException {
        root = temporary.toRealPath();
        save("game/.sqconfig", "mount = %lib=../lib\nbase_path = stubs\n");
        project = new Project(root.resolve("game"), LIBRARY);
    }

    void save(String name, String code) throws IOException {
        Files.createDirectories(root.resolve(name).getParent());
        Files.writeString(root.resolve(name), code);
    }

    void edit(String name, String code) {
        unsaved.put(root.resolve(name), ScriptSnapshot.of(root.resolve(name), code));
    }

    ProjectAnalysis at(String code) throws IOException {
        return at("game/main.nut", code);
    }

    ProjectAnalysis at(String name, String code) throws IOException {
        String before = code.substring(0, Math.max(0, code.indexOf('¦')));
        caret = new Position(
                (int) before.chars().filter(each -> each == '\n').count(),
                before.length() - before.lastIndexOf('\n') - 1);
        save(name, code.replace("¦", ""));
        snapshot = ScriptSnapshot.of(root.resolve(name), code.replace("¦", ""));
        project.refresh(List.of(), (done, total) -> {});
        return project.analysis(unsaved.values());
    }

    /** The new text of each changed script, worked out from lines and columns as an editor would. */
    static Map<String, String> applied(List<TextEdit> changes) {
        Map<String, String> texts = new HashMap<>();
        for (int index = changes.size() - 1; index >= 0; index--) {
            SourceRange place = changes.get(index).place();
            String text = texts.getOrDefault(
                    place.snapshot().name(), ByteStrings.toText(place.snapshot().code()));
            texts.put(
                    place.snapshot().name(),
                    text.substring(0, offset(text, place.start()))
                            + changes.get(index).replacement()
                            + text.substring(offset(text, place.end())));
        }
        return texts;
    }

    private static int offset(String text, Position point) {
        int start = 0;
        for (int line = 0; line < point.line(); line++) {
            start = text.indexOf('\n', start) + 1;
        }
        return start + point.column();
    }
}
