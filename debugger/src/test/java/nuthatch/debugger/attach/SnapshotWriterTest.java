package nuthatch.debugger.attach;

import static org.assertj.core.api.Assertions.assertThat;

import java.io.IOException;
import java.nio.file.Files;
import java.nio.file.Path;
import java.nio.file.attribute.FileTime;
import java.time.Instant;
import java.util.List;
import nuthatch.debugger.session.DebugVariable;
import nuthatch.debugger.session.StackFrame;
import nuthatch.vm.runtime.Output;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.api.io.TempDir;

class SnapshotWriterTest {
    @TempDir
    private Path folder;

    @Test
    void aCaughtThrowWritesNothing() throws IOException {
        assertThat(OpenSnapshot.run("try { throw 1 } catch (e) {}", folder, Output.NONE))
                .isEmpty();
    }

    @Test
    void aPlaceIsWrittenOnceAndARunWritesTen() throws IOException {
        String repeated = "async function fail() { throw 1 }\nfail()\nfail()\n";
        assertThat(OpenSnapshot.run(repeated, folder, Output.NONE)).hasSize(1);
        String many = ";(async function() { throw 1 })()\n".repeat(12);
        assertThat(OpenSnapshot.run(many, folder, Output.NONE)).hasSize(1 + 10);
    }

    @Test
    void aThrowInARequiredModuleIsWrittenOnce() throws IOException {
        Files.writeString(folder.resolve("inner.nut"), "throw \"broken\"");
        Files.writeString(folder.resolve("outer.nut"), "import \"inner.nut\" as inner");
        try (OpenSnapshot snapshot = OpenSnapshot.ofRun("require(\"outer.nut\")", folder)) {
            assertThat(snapshot.stop().frame().source().name()).endsWith("inner.nut");
        }
    }

    @Test
    void aSourceHasChangedOnlyIfItsTextHas() throws IOException {
        Path written =
                OpenSnapshot.run("let a = 1\nthrow a", folder, Output.NONE).get(0);
        Path script = Files.writeString(folder.resolve("main.nut"), "let a = 1\r\nthrow a");
        Files.setLastModifiedTime(script, FileTime.from(Instant.now().plusSeconds(60)));
        try (OpenSnapshot snapshot = OpenSnapshot.of(written, folder)) {
            assertThat(snapshot.stop().frame().source().outdated()).isFalse();
        }
        Files.setLastModifiedTime(Files.writeString(script, "let a = 2\nthrow a"), FileTime.fromMillis(0));
        try (OpenSnapshot snapshot = OpenSnapshot.of(written, folder)) {
            assertThat(snapshot.stop().frame().source().outdated()).isTrue();
        }
    }

    @Test
    void aFullFolderGetsNoMore() throws IOException {
        Path snapshots = Files.createDirectory(folder.resolve("snapshots"));
        for (int index = 0; index < 50; index++) {
            Files.createFile(snapshots.resolve(index + ".nutsnap"));
        }
        StringBuilder errors = new StringBuilder();
        Output output = new Output() {
            @Override
            public void print(String bytes) {}

            @Override
            public void error(String bytes) {
                errors.append(bytes);
            }
        };

        assertThat(OpenSnapshot.run("throw 1", folder, output)).hasSize(50);
        assertThat(errors).contains("cannot write a snapshot", "it holds 50 already");
    }

    @Test
    void theFramesAndChildrenThatAreLeftOutAreShownAsSuch() throws IOException {
        String script = """
                function down(depth, list) {
                  if (depth == 0) throw "deep"
                  return down(depth - 1, list) + 1
                }
                down(300, array(10005, 0))
                """;
        try (OpenSnapshot snapshot = OpenSnapshot.ofRun(script, folder)) {
            List<StackFrame> frames = snapshot.frames();
            DebugVariable list = snapshot.peek("list");

            assertThat(frames).hasSize(201);
            assertThat(frames.get(200).name()).matches("\\(10\\d more left out of the snapshot\\)");
            assertThat(snapshot.evaluate("1", frames.get(200).id())).contains("left out");
            assertThat(snapshot.children(list))
                    .hasSize(10_001)
                    .last()
                    .extracting(DebugVariable::value)
                    .isEqualTo("5 more left out of the snapshot");
        }
    }

    @Test
    void whatLiesFarthestIsLeftOutOfAFullFile() throws IOException {
        String script = """
                let near = array(4000, "".join(array(10000, "x")))
                let far = [[1, 2]]
                throw "full"
                """;
        try (OpenSnapshot snapshot = OpenSnapshot.ofRun(script, folder)) {
            assertThat(snapshot.children(snapshot.peek("far")))
                    .extracting(DebugVariable::value)
                    .containsExactly("1 left out of the snapshot");
            assertThat(snapshot.peek("near").children()).isBetween(3300, 3700);
            assertThat(snapshot.evaluate("far[0]")).contains("left out");
        }
    }

    @Test
    void nativeDataShowsItsParts() throws IOException {
        String script = "let gold = require(\"frp\").Watched(40)\nassert(gold.get() > 50)";
        try (OpenSnapshot snapshot = OpenSnapshot.ofRun(script, folder)) {
            assertThat(snapshot.frames()).extracting(StackFrame::name).containsExactly("__main__");
            assertThat(snapshot.evaluate("gold")).contains("value = 40");
        }
    }
}
