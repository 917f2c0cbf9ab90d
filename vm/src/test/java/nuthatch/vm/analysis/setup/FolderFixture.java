package nuthatch.vm.analysis.setup;

import java.io.IOException;
import java.nio.file.Files;
import java.nio.file.Path;
import nuthatch.vm.SourceChecker;
import nuthatch.vm.analysis.exports.Library;
import org.junit.jupiter.api.BeforeEach;
import org.junit.jupiter.api.io.TempDir;

/** A folder to set up, with room beside it that must stay untouched. */
abstract class FolderFixture {
    static final Library LIBRARY = new SourceChecker(Path.of("")).library();

    Path around;
    Path game;

    @BeforeEach
    void makeFolder(@TempDir Path temporary) throws IOException {
        around = temporary.toRealPath();
        game = Files.createDirectory(around.resolve("game"));
    }

    Path save(String name, String text) throws IOException {
        Files.createDirectories(game.resolve(name).getParent());
        return Files.writeString(game.resolve(name), text);
    }

    Plan plan() throws IOException {
        return Planner.plan(game, LIBRARY);
    }
}
