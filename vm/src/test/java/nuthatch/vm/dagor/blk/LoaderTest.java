package nuthatch.vm.dagor.blk;

import static java.nio.charset.StandardCharsets.UTF_16;
import static org.assertj.core.api.Assertions.assertThat;
import static org.assertj.core.api.Assertions.assertThatThrownBy;

import java.io.IOException;
import java.io.InputStream;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.ArrayList;
import java.util.List;
import nuthatch.vm.dagor.binding.Host;
import nuthatch.vm.project.Config;
import nuthatch.vm.runtime.Inspectable;
import nuthatch.vm.runtime.Inspectable.Fixed;
import nuthatch.vm.runtime.Output;
import nuthatch.vm.runtime.Vm;
import nuthatch.vm.stdlib.World;
import org.junit.jupiter.api.AfterEach;
import org.junit.jupiter.api.BeforeEach;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.api.io.TempDir;

/** What a script cannot show, and where Nuthatch does better than the engine, which crashes or names a wrong line. */
class LoaderTest {
    private final Vm vm = new Vm();
    private final BlkBlock block = new BlkBlock(vm);
    private final List<String> warnings = new ArrayList<>();

    @TempDir
    Path folder;

    @BeforeEach
    void collectWarnings() {
        vm.setOutput(new Output() {
            @Override
            public void print(String bytes) {}

            @Override
            public void error(String bytes) {
                warnings.add(bytes.strip());
            }
        });
    }

    @AfterEach
    void closeVm() {
        vm.close();
    }

    @Test
    void linesAreCountedThroughCommentsAndLongStrings() throws IOException {
        for (String lineEnd : List.of("\n", "\r\n")) {
            assertThat(errorsOf("// one\ns:t='''\nthree\n'''\n?".replace("\n", lineEnd)))
                    .contains("'main.blk',5: expected identifier");
        }
    }

    @Test
    void anErrorInAnIncludedFileNamesThatFile() throws IOException {
        Files.writeString(folder.resolve("part.blk"), "\nx:q=1");

        assertThat(errorsOf("\n\n\ninclude part.blk")).contains("'part.blk',2: unknown type");
    }

    @Test
    void whatTheEnginePassesOverIsWarnedOfWithItsPlace() throws IOException {
        assertThat(errorsOf("a:i=1\na:r=2\nb:b=maybe\nc:i=x\n'@override:d':i=1\n'@overide:a':i=1"))
                .isEmpty();

        assertThat(warnings)
                .satisfiesExactly(
                        warning -> assertThat(warning).contains("main.blk:2:", "already exists with type int"),
                        warning -> assertThat(warning).contains("main.blk:3:", "'maybe'"),
                        warning -> assertThat(warning).contains("main.blk:4:", "is read as 72"),
                        warning -> assertThat(warning).contains("main.blk:5:", "cannot find param <d>"),
                        warning -> assertThat(warning).contains("main.blk:6:", "unknown directive"));
    }

    @Test
    void filesOfOtherKindsAreRefusedWithTheCause() throws IOException {
        Files.writeString(folder.resolve("wide.blk"), "a:i=1", UTF_16);

        assertThat(errorsOf("\2zstd")).contains("binary and compressed BLK are not available", "main.blk");
        assertThat(errorsOf("\0BBF\3")).contains("binary and compressed BLK are not available");
        assertThat(errorsOf("include wide.blk")).contains("'main.blk',1:", "wide.blk", "UTF-16");
    }

    @Test
    void nestingIsLimited() throws IOException {
        assertThat(errorsOf("a{".repeat(BlkBlock.MAX_DEPTH) + "}".repeat(BlkBlock.MAX_DEPTH)))
                .isEmpty();
        assertThat(block.copy().hasSameContents(block)).isTrue();
        assertThat(errorsOf("a{".repeat(100_000))).contains("'main.blk',1: blocks are nested more than");
        assertThat(errorsOf("'@delete-all:a'{".repeat(100_000))).contains("blocks are nested more than");
    }

    @Test
    void includesAreLimited() throws IOException {
        for (int level = 0; level < 40; level++) {
            Files.writeString(folder.resolve(level + ".blk"), ("include " + (level + 1) + ".blk\n").repeat(2));
        }
        Files.writeString(folder.resolve("40.blk"), "");

        assertThat(errorsOf("include main.blk")).contains("includes are nested more than 64 deep");
        assertThat(errorsOf("include 0.blk")).contains("MB are included");
    }

    @Test
    void clonesOfClonesAreLimited() throws IOException {
        assertThat(errorsOf("a{".repeat(40) + "} '@clone-last:b'{}".repeat(40))).contains("entries are cloned");
    }

    @Test
    void aFullBlockRefusesMore() throws IOException {
        assertThat(errorsOf("a:i=1\n".repeat(BlkEntries.MAX_SIZE + 1)))
                .contains("'main.blk',65536: a DataBlock cannot");
        assertThatThrownBy(() -> block.add("b", BlkValue.integer(1))).hasMessageContaining("65535 parameters");
    }

    @Test
    void aBlockCanBeCopiedIntoItsOwnPart() {
        loader().loadText("x:i=1; inner{ y:i=2; }");

        block.block("inner").setContents(block);

        assertThat(Printer.print(vm, block, Printer.Layout.COMPACT_FILE))
                .isEqualTo("x:i=1\ninner{\nx:i=1\ninner{y:i=2;}\n}\n");
    }

    @Test
    void aDebuggerSeesParametersAndThenBlocks() {
        loader().loadText("inner{} n:i=1; at:p2=3,4; pose:m=[[1,0,0] [0,1,0] [0,0,1] [5,6,7]]");

        assertThat(block.parts()).extracting(Inspectable.Part::name).containsExactly("n", "at", "pose", "inner");
        assertThat(block.parts().get(0)).isEqualTo(new Fixed("n", 1L));
        assertThat(part(block, 1).typeName()).isEqualTo("Point2");
        assertThat(part(block, 1).parts()).containsExactly(new Fixed("x", 3f), new Fixed("y", 4f));
        assertThat(part(block, 2).typeName()).isEqualTo("TMatrix");
        assertThat(part(part(block, 2), 3).parts()).endsWith(new Fixed("z", 7f));
        assertThat(part(block, 3)).isSameAs(block.block("inner"));
    }

    private static Inspectable part(Inspectable whole, int index) {
        return (Inspectable) ((Fixed) whole.parts().get(index)).value();
    }

    /** Empty if a file with this text loads. */
    private String errorsOf(String text) throws IOException {
        Files.writeString(folder.resolve("main.blk"), text);
        Loader loader = loader();
        return loader.loadFile("main.blk") ? "" : loader.errors();
    }

    private Loader loader() {
        Host host = new Host(World.real(folder, InputStream.nullInputStream()), Config.NONE, List.of());
        return new Loader(vm.mainFiber(), host, block);
    }
}
