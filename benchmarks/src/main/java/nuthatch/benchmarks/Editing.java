package nuthatch.benchmarks;

import java.io.IOException;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.ArrayList;
import java.util.Collections;
import java.util.LinkedHashMap;
import java.util.List;
import java.util.Map;

/** What opening a file and typing in it cost, in the real window. It needs a display. */
final class Editing implements Benchmark {
    @Override
    public String name() {
        return "editing";
    }

    @Override
    public void run(Bench bench) throws IOException, InterruptedException {
        if (!Bench.hasDisplay()) {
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

        List<String> arguments = new ArrayList<>(List.of(project.toString()));
        int number = 0;
        for (Map.Entry<String, String> file : files.entrySet()) {
            String name = "file" + ++number + ".nut";
            Files.writeString(project.resolve(name), file.getValue());
            Collections.addAll(arguments, file.getKey(), name);
        }
        bench.window(Typist.class, arguments);
    }
}
