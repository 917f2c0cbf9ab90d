package nuthatch.benchmarks;

import java.io.IOException;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.ArrayList;
import java.util.Collections;
import java.util.LinkedHashMap;
import java.util.List;
import java.util.Map;
import java.util.Set;

/** What opening a file and typing in it cost, in the real window. It needs a display. */
final class Editing implements Benchmark {
    @Override
    public String name() {
        return "editing";
    }

    @Override
    public void run(Bench bench) throws IOException, InterruptedException {
        if (System.getProperty("os.name").equals("Linux") && System.getenv("DISPLAY") == null) {
            System.out.println("\nEditing is left out, because there is no display.");
            return;
        }
        Path project = Files.createDirectory(bench.scratch().resolve("project"));
        Map<String, String> files = new LinkedHashMap<>();
        files.put("400 lines, just after the start", LongScript.of(400));

        files.put("40,000 lines", LongScript.of(40_000));
        files.put("100,000 lines", LongScript.of(100_000));
        files.put("one line of 1 MB", "let a = [" + "12345678, ".repeat(100_000) + "]");
        files.put("one line of 20 MB", "let a = [" + "12345678, ".repeat(2_000_000) + "]");

        // A process of its own, so that the window keeps its state in the scratch folder and not in the user's.
        List<String> command = new ArrayList<>(List.of(
                Path.of(System.getProperty("java.home"), "bin", "java").toString(),
                "-Duser.home=" + bench.scratch(),
                "-cp",
                System.getProperty("java.class.path"),
                Typist.class.getName(),
                project.toString()));
        int number = 0;
        for (Map.Entry<String, String> file : files.entrySet()) {
            String name = "file" + ++number + ".nut";
            Files.writeString(project.resolve(name), file.getValue());
            Collections.addAll(command, file.getKey(), name);
        }
        ProcessBuilder builder = new ProcessBuilder(command).inheritIO();
        builder.environment()
                .keySet()
                .removeAll(Set.of("XDG_CONFIG_HOME", "XDG_STATE_HOME", "APPDATA", "LOCALAPPDATA"));
        if (builder.start().waitFor() != 0) {
            throw new BadMeasurement("The window has failed.");
        }
    }
}
