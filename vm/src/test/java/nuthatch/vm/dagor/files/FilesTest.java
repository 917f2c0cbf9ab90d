package nuthatch.vm.dagor.files;

import static java.nio.charset.StandardCharsets.UTF_16;
import static org.assertj.core.api.Assertions.assertThat;

import java.io.IOException;
import java.nio.file.Files;
import java.nio.file.Path;
import nuthatch.vm.Transcript;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.api.condition.DisabledOnOs;
import org.junit.jupiter.api.condition.OS;
import org.junit.jupiter.api.io.TempDir;

/** What needs a project, links or odd files around the script, and where the engine would lose data. */
class FilesTest {
    @TempDir
    Path folder;

    @Test
    void namesAreFoundInMountsAndBasePaths() throws IOException {
        write(".sqconfig", "mount = ui=game/ui\nbase_path = base\n");
        write("game/ui/hud.nut", "hud");
        write("base/data/low.txt", "low");
        write("base/data/both.txt", "base");
        write("data/both.txt", "own");

        assertThat(run("""
                println(fs.read_text_from_file("%ui/hud.nut"), fs.resolve_mountpoint("%ui/x"), fs.scan_folder({root="%ui"})[0])
                println(fs.read_text_from_file(@"data\\gone\\..\\low.txt"), fs.read_text_from_file("data/both.txt"))
                println(" ".join(fs.scan_folder({root="data"})))
                println(fs.file_exists("%none/hud.nut"))
                """)).isEqualTo("""
                hud game/ui/x game/ui/hud.nut
                low own
                data/both.txt data/low.txt
                LOG ERROR: [E] named mount <none> not set for %none/hud.nut
                false
                """);
    }

    @Test
    void aFailedOrPointlessCopyOrMoveLosesNothing() throws IOException {
        Path kept = write("a/b/kept.txt", "kept");

        assertThat(run("""
                println(fs.move_folder("missing", "a"), fs.move_folder("a", "a/b/inside"), fs.move_folder("a/b", "a"))
                println(fs.copy_file("a/b/kept.txt", "a/b/./kept.txt"), fs.copy_folder("a", "a/copy"))
                println(fs.remove_dirtree("."), fs.remove_dirtree(""), fs.remove_dirtree("a/.."))
                """)).isEqualTo("false false false\ntrue true\nfalse false false\n");
        assertThat(kept).hasContent("kept");
        assertThat(folder.resolve("a/copy/b/kept.txt")).hasContent("kept");
    }

    @Test
    @DisabledOnOs(OS.WINDOWS)
    void scansAndRemovalsFollowNoLinks() throws IOException {
        Path kept = write("other/kept.txt", "kept");
        write("tree/own.txt", "");
        Files.createSymbolicLink(folder.resolve("tree/out"), kept.getParent());
        Files.createSymbolicLink(folder.resolve("tree/loop"), folder.resolve("tree"));

        assertThat(run("println(\" \".join(fs.scan_folder({root=\"tree\"})), fs.remove_dirtree(\"tree\"))"))
                .isEqualTo("tree/loop tree/out tree/own.txt true\n");
        assertThat(kept).exists();
    }

    @Test
    void aBrokenTranslationFileNamesTheCause() throws IOException {
        write("open.csv", "id;English\nfine;Fine\nbroken;\"Open\n");
        Files.writeString(folder.resolve("wide.csv"), "id;English\n", UTF_16);

        assertThat(run("""
                let { loadLocalizationFromFile, loc } = require("dagor.localize")
                loadLocalizationFromFile("open.csv", "English")
                try { loadLocalizationFromFile("wide.csv", "English") } catch (error) { println(error) }
                println(loc("fine"))
                """)).isEqualTo("""
                LOG ERROR: [E] Non-paired quotation marks in row 2 (broken), open.csv
                wide.csv: the text is in UTF-16; save the file as UTF-8
                Fine
                warning: open.csv:3: Non-paired quotation marks in row 2 (broken), open.csv
                """);
    }

    private Path write(String name, String text) throws IOException {
        Path file = folder.resolve(name);
        Files.createDirectories(file.getParent());
        return Files.writeString(file, text);
    }

    private String run(String code) throws IOException {
        Transcript run = Transcript.of(write("main.nut", "import \"dagor.fs\" as fs\n" + code));
        return run.output() + run.errors();
    }
}
