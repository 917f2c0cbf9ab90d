package nuthatch.debugger.measure;

import java.util.ArrayList;
import java.util.HashMap;
import java.util.LinkedHashMap;
import java.util.List;
import java.util.Map;
import java.util.NavigableMap;
import java.util.stream.Collectors;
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
            return (int) lines.values().stream().filter(line -> line.runs > 0).count();
        }
    }

    /**
     * One line.
     *
     * @param runs those of its busiest statement
     * @param whole whether all its statements have run, those in its lambdas too
     */
    public record Line(long runs, boolean whole) {
        Line with(Line other) {
            return new Line(Math.max(runs, other.runs), whole && other.whole);
        }
    }

    public record Function(String name, int line, long calls) {}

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
            file.lines.forEach((number, line) -> text.add("DA:" + number + "," + line.runs));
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
