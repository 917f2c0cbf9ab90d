package nuthatch.ide.cli;

import static org.assertj.core.api.Assertions.assertThat;
import static org.assertj.core.api.Assertions.assertThatThrownBy;

import java.nio.file.Files;
import java.nio.file.Path;
import java.util.zip.ZipEntry;
import java.util.zip.ZipFile;
import java.util.zip.ZipOutputStream;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.api.io.TempDir;

class JarLoaderTest {
    @Test
    void definesWhatItsJarHasOnceAndLeavesTheRestToJava(@TempDir Path folder) throws Exception {
        Path file = folder.resolve("a.jar");
        try (var out = new ZipOutputStream(Files.newOutputStream(file));
                var in = Main.class.getResourceAsStream("Main.class")) {
            out.putNextEntry(new ZipEntry("nuthatch/ide/cli/Main.class"));
            in.transferTo(out);
        }
        try (var jar = new ZipFile(file.toFile())) {
            var loader = new JarLoader(jar);
            Class<?> main = loader.loadClass(Main.class.getName());

            assertThat(main.getClassLoader()).isSameAs(loader);
            assertThat(loader.loadClass(Main.class.getName())).isSameAs(main);
            assertThat(loader.loadClass(RunCommand.class.getName())).isSameAs(RunCommand.class);
            assertThat(loader.loadClass("java.sql.Date")).isSameAs(java.sql.Date.class);
            assertThatThrownBy(() -> loader.loadClass("nuthatch.Absent")).isInstanceOf(ClassNotFoundException.class);
        }
    }
}
