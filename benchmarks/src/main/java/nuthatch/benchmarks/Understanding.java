package nuthatch.benchmarks;

import java.io.IOException;
import java.lang.management.ManagementFactory;
import java.nio.file.Files;
import java.nio.file.Path;
import java.nio.file.StandardOpenOption;
import java.util.Arrays;
import java.util.List;
import java.util.stream.Collectors;
import java.util.stream.IntStream;
import nuthatch.vm.SourceChecker;
import nuthatch.vm.analysis.editor.Project;
import nuthatch.vm.analysis.editor.ProjectCheck;
import nuthatch.vm.analysis.editor.ScriptSnapshot;
import nuthatch.vm.analysis.text.Position;
import nuthatch.vm.syntax.Feature;
import nuthatch.vm.syntax.Parser;

/** What the editor's index and questions cost in a large project, in this process and without a window. */
final class Understanding implements Benchmark {
    private static final int FILES = 800;
    private static final int LINES = 130_000;
    private static final int QUESTIONS = 60;
    private static final int CHANGES = 21;
    private static final String IMPORTS = "from \"%game/shared.nut\" import *\n";
    private static final List<String> HALF_TYPED = List.of("hei", "panels.", "rows.", "require(\"%game/part7/");

    @Override
    public String name() {
        return "understanding";
    }

    @Override
    public void run(Bench bench) throws IOException {
        Path folder =
                write(Files.createDirectory(bench.scratch().resolve("game")).toRealPath());
        Figures figures = new Figures(FILES + " files, " + LINES + " lines", "ms", "ms of CPU");
        Stopwatch cold = new Stopwatch();
        ScriptSnapshot nothing = ScriptSnapshot.untitled("", "");
        Project project = new Project(
                folder,
                new SourceChecker(folder)
                        .open(Parser.parse(nothing.source(), Feature.DEFAULTS), null)
                        .library());
        project.refresh(List.of(), (done, total) -> {});
        figures.row("index, in a cold process", cold.read());

        figures.row("index, after one file has changed", reindex(project, folder.resolve("part0/script0.nut")));

        Path shared = folder.resolve("shared.nut");
        Stopwatch search = new Stopwatch();
        int usages = project.analysis(List.of())
                .references(ScriptSnapshot.of(shared, Files.readString(shared)), new Position(1, 2))
                .size();
        figures.row("usages of a name in every file", search.read());
        if (usages != FILES + 1) {
            throw new BadMeasurement("found " + usages + " usages");
        }

        Figures completion = new Figures("Completion, ms", "median", "95%", "CPU, median", "CPU, 95%");
        for (int lines : List.of(400, 3_000, 40_000)) {
            completion.row("in " + lines + " lines", complete(project, folder.resolve("edited.nut"), lines));
        }

        Figures whole = new Figures("Every script parsed and resolved", "ms", "ms of CPU");
        whole.row("usages of a method of local values", usagesOfAppend(project, folder.resolve("part1/script1.nut")));
        whole.row("problems of the whole project", check(project, folder));
    }

    /** The index cannot tell what a field of a local value is. */
    private static double[] usagesOfAppend(Project project, Path file) throws IOException {
        String code = Files.readString(file);
        String before = code.substring(0, code.indexOf("append"));
        var place = new Position((int) before.lines().count() - 1, before.length() - before.lastIndexOf('\n'));
        Stopwatch watch = new Stopwatch();
        int usages = project.analysis(List.of())
                .references(ScriptSnapshot.of(file, code), place)
                .size();
        double[] taken = watch.read();
        if (usages < FILES) {
            throw new BadMeasurement("found " + usages + " usages");
        }
        return taken;
    }

    private static double[] check(Project project, Path folder) {
        var check = new ProjectCheck(project, new SourceChecker(folder)::analyze);
        Stopwatch watch = new Stopwatch();
        int checked = 0;
        ProjectCheck.Batch batch;
        do {
            batch = check.next(List.of(), () -> false);
            checked += batch.results().size();
        } while (batch.remaining() > 0);
        double[] taken = watch.read();
        if (checked != FILES + 1) {
            throw new BadMeasurement("checked " + checked + " scripts");
        }
        return taken;
    }

    /** The median of several changes. The first also pays for what the JVM sets up once, such as comparing records. */
    private static double[] reindex(Project project, Path file) throws IOException {
        double[] wall = new double[CHANGES];
        double[] cpu = new double[CHANGES];
        for (int index = 0; index < CHANGES; index++) {
            Files.writeString(file, "// Changed.\n", StandardOpenOption.APPEND);
            Stopwatch watch = new Stopwatch();
            boolean noticed = project.refresh(List.of(), (done, total) -> {});
            double[] taken = watch.read();
            if (!noticed) {
                throw new BadMeasurement("the index has missed a change");
            }
            wall[index] = taken[0];
            cpu[index] = taken[1];
        }
        Arrays.sort(wall);
        Arrays.sort(cpu);
        return new double[] {wall[CHANGES / 2], cpu[CHANGES / 2]};
    }

    /** From the text of a new version to the completion items, in the middle of a script that the window has analyzed. */
    private static double[] complete(Project project, Path file, int lines) {
        String code = IMPORTS + LongScript.of(lines);
        project.analysis(List.of()).semantics(ScriptSnapshot.of(file, code));
        int middle = code.indexOf("  return { title", code.length() / 2);
        int line = (int) code.substring(0, middle).lines().count();
        double[] wall = new double[QUESTIONS];
        double[] cpu = new double[QUESTIONS];
        for (int index = 0; index < QUESTIONS; index++) {
            String typed = "  " + HALF_TYPED.get(index % HALF_TYPED.size());
            String text = code.substring(0, middle) + typed + "\n" + code.substring(middle);
            Stopwatch watch = new Stopwatch();
            ScriptSnapshot snapshot = ScriptSnapshot.of(file, text);
            boolean empty = project.analysis(List.of(snapshot))
                    .complete(snapshot, new Position(line, typed.length()))
                    .all()
                    .isEmpty();
            double[] taken = watch.read();
            if (empty) {
                throw new BadMeasurement("nothing completes " + typed);
            }
            wall[index] = taken[0];
            cpu[index] = taken[1];
        }
        Arrays.sort(wall);
        Arrays.sort(cpu);
        return new double[] {
            wall[QUESTIONS / 2], wall[QUESTIONS * 95 / 100], cpu[QUESTIONS / 2], cpu[QUESTIONS * 95 / 100]
        };
    }

    private static Path write(Path folder) throws IOException {
        Files.writeString(folder.resolve(".sqconfig"), "mount = %game=.\n");
        Files.writeString(
                folder.resolve("shared.nut"),
                IntStream.range(0, 500)
                        .mapToObj(number -> "  helper" + number + " = @(value) value\n")
                        .collect(Collectors.joining("", "return {\n", "}\n")));
        String script = IMPORTS + LongScript.of(LINES / FILES) + "return helper0(panels)\n";
        for (int number = 0; number < FILES; number++) {
            Path part = Files.createDirectories(folder.resolve("part" + number % 20));
            Files.writeString(part.resolve("script" + number + ".nut"), script);
        }
        return folder;
    }

    /** The time since it was made: on the clock, and on this thread's processor. */
    private static final class Stopwatch {
        private final long start = System.nanoTime();
        private final long cpuStart = cpuTime();

        double[] read() {
            return new double[] {(System.nanoTime() - start) / 1e6, (cpuTime() - cpuStart) / 1e6};
        }

        private static long cpuTime() {
            return ManagementFactory.getThreadMXBean().getCurrentThreadCpuTime();
        }
    }
}
