package nuthatch.vm;

import static org.assertj.core.api.Assertions.assertThat;

import java.io.File;
import java.io.IOException;
import java.net.URISyntaxException;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.regex.Pattern;
import org.objectweb.asm.ClassWriter;

/** A page of the manual, whose programs are run as a reader would run them. */
record ManualPage(String text) {
    static ManualPage read(String name) throws IOException {
        return new ManualPage(Files.readString(Path.of("../docs", name)));
    }

    /** The contents of a fenced block, counted from 0 among those of its language. */
    String block(String language, int index) {
        return Pattern.compile("(?ms)^```" + language + "\\R(.*?)^```")
                .matcher(text)
                .results()
                .skip(index)
                .findFirst()
                .orElseThrow()
                .group(1);
    }

    /** Runs a program in a folder, with only the VM and ASM on its class path. It must print the text block of the same index. */
    void assertProgramPrintsItsText(int index, Path folder)
            throws IOException, InterruptedException, URISyntaxException {
        Path source = Files.writeString(folder.resolve("Program.java"), block("java", index));
        Path java = Path.of(System.getProperty("java.home"), "bin", "java");
        String classes = locationOf(Quirrel.class) + File.pathSeparator + locationOf(ClassWriter.class);

        Process host = new ProcessBuilder(java.toString(), "-XX:TieredStopAtLevel=1", "-cp", classes, source.toString())
                .directory(folder.toFile())
                .redirectErrorStream(true)
                .start();

        assertThat(host.inputReader().lines().toList())
                .isEqualTo(block("text", index).lines().toList());
        assertThat(host.waitFor()).isZero();
    }

    private static Path locationOf(Class<?> type) throws URISyntaxException {
        return Path.of(type.getProtectionDomain().getCodeSource().getLocation().toURI());
    }
}
