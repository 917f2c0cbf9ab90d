package nuthatch.debugger.measure;

import java.util.ArrayList;
import java.util.Collections;
import java.util.Comparator;
import java.util.HashMap;
import java.util.LinkedHashMap;
import java.util.List;
import java.util.Map;
import java.util.NavigableMap;
import java.util.TreeMap;
import java.util.function.BinaryOperator;
import java.util.stream.Collectors;
import java.util.stream.Stream;
import nuthatch.debugger.session.LoadedSource;

/** What a run has run of each file that it loaded, in the order of loading. */
public record Coverage(List<File> files) {
    /**
     * One file.
     *
     * @param lines those on which a statement starts, by their number from 1
     */
    public record File(LoadedSource source, NavigableMap<Integer, Line> lines, List<Function> functions) {
        public int linesRun() {
            return (int) lines.values().stream().filter(line -> line.runs() > 0).count();
        }

        private File plus(File other) {
            NavigableMap<Integer, Line> sum = new TreeMap<>(lines);
            other.lines.forEach((number, line) -> sum.merge(number, line, Line::plus));
            return new File(
                    source,
                    Collections.unmodifiableNavigableMap(sum),
                    pairwise(
                            functions,
                            other.functions,
                            (one, two) -> new Function(one.name, one.line, one.calls + two.calls)));
        }
    }

    /**
     * One line.
     *
     * @param statements how often each has run, those in its lambdas too
     */
    public record Line(List<Long> statements) {
        /** Those of its busiest statement. */
        public long runs() {
            return Collections.max(statements);
        }

        public boolean whole() {
            return !statements.contains(0L);
        }

        /** With more statements. */
        Line with(Line other) {
            return new Line(Stream.concat(statements.stream(), other.statements.stream())
                    .toList());
        }

        private Line plus(Line other) {
            return new Line(pairwise(statements, other.statements, Long::sum));
        }
    }

    public record Function(String name, int line, long calls) {}

    /** The sum of two runs, with the files in the order of their paths. Two texts of one file stay apart. */
    public Coverage plus(Coverage other) {
        Map<LoadedSource, File> sum =
                new TreeMap<>(Comparator.comparing((LoadedSource file) -> String.valueOf(file.path()))
                        .thenComparing(file -> file.source().code()));
        Stream.concat(files.stream(), other.files.stream()).forEach(file -> sum.merge(file.source, file, File::plus));
        return new Coverage(List.copyOf(sum.values()));
    }

    private static <T> List<T> pairwise(List<T> first, List<T> second, BinaryOperator<T> sum) {
        List<T> sums = new ArrayList<>(first.size() < second.size() ? second : first);
        for (int index = 0; index < Math.min(first.size(), second.size()); index++) {
            sums.set(index, sum.apply(first.get(index), second.get(index)));
        }
        return List.copyOf(sums);
    }

    /** As the tracefile that {@code geninfo(1)} describes. */
    public String asLcov() {
        List<String> text = new ArrayList<>();
        for (File file : files) {
            text.add("TN:");
            text.add("SF:" + file.source.path());
            Map<String, Function> functions = uniquelyNamed(file.functions);
            functions.forEach((name, function) -> text.add("FN:" + function.line + "," + name));
            functions.forEach((name, function) -> text.add("FNDA:" + function.calls + "," + name));
            text.add("FNF:" + functions.size());
            text.add("FNH:"
                    + file.functions.stream()
                            .filter(function -> function.calls > 0)
                            .count());
            file.lines.forEach((number, line) -> text.add("DA:" + number + "," + line.runs()));
            text.add("LH:" + file.linesRun());
            text.add("LF:" + file.lines.size());
            text.add("end_of_record");
        }
        // The format cannot quote a line end in a name.
        return text.stream()
                .map(line -> line.replaceAll("[\\r\\n]", "_") + "\n")
                .collect(Collectors.joining());
    }

    /** LCOV tells the functions of a file apart by their names, which end at a comma. */
    private static Map<String, Function> uniquelyNamed(List<Function> functions) {
        Map<String, Function> named = new LinkedHashMap<>();
        Map<String, Integer> uses = new HashMap<>();
        for (Function function : functions) {
            String name = function.name.replaceAll("[,#]", "_");
            int use = uses.merge(name, 1, Integer::sum);
            named.put(use == 1 ? name : name + "#" + use, function);
        }
        return named;
    }
}
