package nuthatch.ide.model.git;

import static java.nio.charset.StandardCharsets.UTF_8;
import static org.assertj.core.api.Assertions.assertThat;

import java.io.IOException;
import java.nio.charset.Charset;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.List;
import nuthatch.ide.model.disk.TextFile;
import nuthatch.ide.model.document.Document;
import nuthatch.ide.model.document.Origin;
import nuthatch.ide.model.task.ManualTasks;
import nuthatch.ide.model.task.Tasks;
import nuthatch.vm.analysis.text.Position;
import org.junit.jupiter.api.BeforeEach;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.api.condition.DisabledOnOs;
import org.junit.jupiter.api.condition.OS;
import org.junit.jupiter.api.io.TempDir;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.CsvSource;

class LineChangesTest {
    private final ManualTasks tasks = new ManualTasks();
    private Path outside;
    private GitFolder repository;
    private Path file;
    private Document document;
    private LineChanges changes;

    @BeforeEach
    void makeRepository(@TempDir Path temporary) throws IOException {
        outside = temporary.toRealPath();
        repository = GitFolder.init(Files.createDirectory(outside.resolve("main")));
        file = Files.createDirectory(repository.path().resolve("sub dir")).resolve("a.nut");
    }

    @Test
    void marksFollowEditsCommitsAndCheckoutsInAWorktree() throws IOException {
        Files.writeString(file, "a\nb\n");
        repository.commit();
        repository.git("worktree", "add", "-q", "../linked");
        var linked = new GitFolder(outside.resolve("linked"));
        file = linked.path().resolve("sub dir/a.nut");
        open(UTF_8);
        assertThat(hunks()).isEmpty();

        document.replace(Position.START, Position.START, "x");
        document.replace(Position.START, Position.START, "y\n");
        assertThat(hunks()).containsExactly(new Hunk(0, 2, List.of("a")));

        Files.writeString(file, document.text().toString());
        linked.commit();
        assertThat(hunks()).isEmpty();

        linked.git("pack-refs", "--all");
        linked.git("reset", "-q", "--soft", "HEAD~");
        assertThat(hunks()).hasSize(1);

        linked.git("checkout", "-q", "--orphan", "fresh");
        assertThat(hunks()).isEmpty();
        assertThat(changes.baseline().getValue())
                .isEqualTo(new Baseline.Absent("It is not in the last commit, or has not been fetched."));
    }

    @ParameterizedTest
    @CsvSource({
        "UTF-8, '', text eol=crlf",
        "UTF-8, \uFEFF, -text",
        "windows-1251, '', text",
        "windows-1251, '', text working-tree-encoding=CP1251",
        "UTF-16LE, \uFEFF, -text",
        "UTF-16LE, \uFEFF, text working-tree-encoding=UTF-16"
    })
    void aRevertGivesTheSameBytesInAnyEncoding(Charset charset, String mark, String attributes) throws IOException {
        byte[] bytes = (mark + "раз\r\nдва\r\nтри").getBytes(charset);
        Files.write(file, bytes);
        Files.writeString(repository.path().resolve(".gitattributes"), "*.nut " + attributes);
        repository.commit();
        open(charset);
        assertThat(hunks()).isEmpty();

        document.replace(Position.START, new Position(1, 0), "");
        changes.whenCurrent(() -> changes.at(0).orElseThrow().revertIn(document));
        tasks.settle();
        assertThat(new TextFile(file, document.encodingProperty().get(), document.text()).encode())
                .isEqualTo(bytes);
    }

    @Test
    void aFileThatWasCommittedInAnotherEncodingIsNotCompared() throws IOException {
        Files.writeString(file, "раз", Charset.forName("windows-1251"));
        repository.commit();
        assertThat(Baseline.of(file, UTF_8)).isEqualTo(new Baseline.Absent("In the last commit it is not UTF-8 text."));
    }

    @Test
    @DisabledOnOs(OS.WINDOWS)
    void noProgramRunsThatTheRepositoryNames() throws IOException {
        Files.writeString(file, "a\n");
        Files.writeString(repository.path().resolve(".gitattributes"), "*.nut filter=own diff=own");
        repository.commit();
        String blob = repository.git("rev-parse", "HEAD:sub dir/a.nut");
        Path ran = outside.resolve("ran");
        Path program = Files.writeString(outside.resolve("program"), "#!/bin/sh\necho >> '" + ran + "'\nexit 1\n");
        assertThat(program.toFile().setExecutable(true)).isTrue();
        Path hooks = Files.createDirectory(repository.path().resolve(".git/hooks"));
        for (String hook : List.of("post-index-change", "reference-transaction", "pre-auto-gc")) {
            Files.createSymbolicLink(hooks.resolve(hook), program);
        }
        Files.writeString(repository.path().resolve(".git/config"), """
                [core]
                repositoryformatversion = 1
                fsmonitor = PROGRAM
                pager = PROGRAM
                [pager]
                cat-file = PROGRAM
                [filter "own"]
                clean = PROGRAM
                smudge = PROGRAM
                [diff "own"]
                textconv = PROGRAM
                [protocol]
                allow = always
                [extensions]
                partialClone = origin
                [remote "origin"]
                promisor = true
                url = ext::PROGRAM
                """.replace("PROGRAM", program.toString()));

        assertThat(Baseline.of(file, UTF_8)).isEqualTo(new Baseline.Committed(List.of("a", "")));
        Files.delete(repository.path().resolve(".git/objects/" + blob.substring(0, 2) + "/" + blob.substring(2)));
        assertThat(Baseline.of(file, UTF_8)).isInstanceOf(Baseline.Absent.class);
        assertThat(ran).doesNotExist();

        // Git as it is usually run does start the program.
        repository.start("cat-file", "blob", blob).onExit().join();
        assertThat(ran).exists();
    }

    private void open(Charset charset) throws IOException {
        TextFile read = TextFile.read(file, charset);
        document = new Document(new Origin.OnDisk(file), read.text());
        document.encodingProperty().set(read.encoding());
        changes = new LineChanges(document, tasks);
    }

    private List<Hunk> hunks() {
        Tasks.forget(changes.catchUp());
        tasks.settle();
        return changes.hunks().getValue();
    }
}
