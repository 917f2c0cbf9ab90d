package nuthatch.debugger.measure;

import java.util.ArrayList;
import java.util.Collections;
import java.util.Comparator;
import java.util.HashMap;
import java.util.LinkedHashMap;
import java.util.List;
import java.util.Map;
import java.util.NavigableMap;
import java.util.Objects;
import java.util.TreeMap;
import nuthatch.debugger.session.LoadedSource;
import nuthatch.vm.bytecode.FunctionHeader;
import nuthatch.vm.bytecode.InstructionInfo;
import nuthatch.vm.runtime.Fiber;
import nuthatch.vm.runtime.Prototype;
import nuthatch.vm.syntax.ByteStrings;

/** Counts the calls of each function in a file, and the runs of each statement. */
final class CoverageCounter extends Measurement<Coverage> {
    private static final class Counter implements Callback {
        long count;

        @Override
        public void pass(Fiber fiber, int from, int to) {
            count++;
        }
    }

    /**
     * Identifies a statement by its line and its place on that line. Its position would not do, since loading a file
     * again with other constants can give other code.
     */
    private record Statement(int line, int countOnLine) {}

    private record Counted(String name, int line, Counter calls, Map<Statement, Counter> statements) {}

    /** Loading a file again adds to its counts. */
    private static final class InFile {
        final LoadedSource file;

        /** In the order of compilation, which ends with the top level. */
        final List<Counted> functions = new ArrayList<>();

        /** How many of those functions the latest loading of the file has compiled so far. */
        int compiled;

        InFile(LoadedSource file) {
            this.file = file;
        }
    }

    private final Map<LoadedSource, InFile> files = new LinkedHashMap<>();

    @Override
    synchronized void loading(LoadedSource file) {
        files.computeIfAbsent(file, InFile::new).compiled = 0;
    }

    @Override
    public synchronized Map<Integer, Callback> callbacksFor(Prototype function) {
        LoadedSource file = fileOf(function);
        if (file == null) {
            return Map.of();
        }
        Counted counted = next(Objects.requireNonNull(files.get(file)), function.header());
        Map<Integer, Callback> callbacks = new HashMap<>(Map.of(0, counted.calls));
        Map<Integer, Integer> countsOnLines = new HashMap<>();
        List<InstructionInfo> infos = function.code().infos();
        for (int position = 0; position < infos.size(); position++) {
            InstructionInfo info = infos.get(position);
            if (info.startsStatement()) {
                Statement statement = new Statement(info.line(), countsOnLines.merge(info.line(), 1, Integer::sum));
                Counter runs = counted.statements.computeIfAbsent(statement, first -> new Counter());
                callbacks.merge(position, runs, Callback::andThen);
            }
        }
        return callbacks;
    }

    /** A file that could not be parsed has no functions, and is left out. */
    @Override
    public synchronized Coverage finish() {
        return new Coverage(files.values().stream()
                .filter(in -> !in.functions.isEmpty())
                .map(CoverageCounter::sum)
                .toList());
    }

    private static Counted next(InFile in, FunctionHeader header) {
        if (in.compiled == in.functions.size()) {
            in.functions.add(new Counted(
                    ByteStrings.toText(header.name()), header.line(), new Counter(), new LinkedHashMap<>()));
        }
        return in.functions.get(in.compiled++);
    }

    private static Coverage.File sum(InFile in) {
        NavigableMap<Integer, Coverage.Line> lines = new TreeMap<>();
        for (Counted function : in.functions) {
            function.statements.forEach((statement, runs) ->
                    lines.merge(statement.line, new Coverage.Line(List.of(runs.count)), Coverage.Line::with));
        }
        List<Coverage.Function> functions = in.functions.subList(0, in.functions.size() - 1).stream()
                .map(function -> new Coverage.Function(function.name, function.line, function.calls.count))
                .sorted(Comparator.comparingInt(Coverage.Function::line))
                .toList();
        return new Coverage.File(in.file, Collections.unmodifiableNavigableMap(lines), functions);
    }
}
