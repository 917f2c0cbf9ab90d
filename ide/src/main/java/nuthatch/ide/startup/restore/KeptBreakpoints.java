package nuthatch.ide.startup.restore;

import static java.util.Objects.requireNonNull;

import java.nio.file.Path;
import java.util.ArrayList;
import java.util.HashSet;
import java.util.LinkedHashMap;
import java.util.List;
import java.util.Map;
import java.util.Objects;
import java.util.Optional;
import java.util.Set;
import java.util.stream.Collectors;
import javafx.beans.property.ObjectProperty;
import nuthatch.debugger.session.ThrowFilter;
import nuthatch.ide.debugging.breakpoints.Breakpoint;
import nuthatch.ide.debugging.breakpoints.BreakpointRule;
import nuthatch.ide.debugging.breakpoints.Breakpoints;
import nuthatch.ide.debugging.breakpoints.StopPoint;
import nuthatch.ide.model.document.Origin;
import nuthatch.ide.model.state.Merge;
import nuthatch.ide.model.state.Store;
import nuthatch.ide.model.workspace.Workspace;

/** Stores the breakpoints, file by file, and takes them along when a file is renamed. Those on writes end with their run. */
final class KeptBreakpoints {
    /** A stored format, as are the two below. */
    private record InFile(List<OnLine> lines) {
        InFile {
            lines = List.copyOf(lines);
        }
    }

    record OnLine(int line, BreakpointRule rule) {
        OnLine {
            line = Math.max(0, line);
            requireNonNull(rule);
        }
    }

    private record Throws(List<ThrowFilter> stopAt) {
        Throws {
            stopAt = stopAt.stream().filter(Objects::nonNull).sorted().toList();
        }
    }

    private KeptBreakpoints() {}

    static void keep(Breakpoints breakpoints, Workspace workspace, Store state) {
        Store.Table<InFile> files =
                state.pathTable("breakpoints", InFile.class, Merge.ofList(InFile::lines, InFile::new, OnLine::line));
        breakpoints.putAll(files.entries().entrySet().stream()
                .flatMap(file -> file.getValue().lines().stream()
                        .map(kept ->
                                new Breakpoint(new Origin.OnDisk(Path.of(file.getKey())), kept.line(), kept.rule())))
                .toList());
        breakpoints.inFiles().subscribe(() -> files.replaceAll(byFile(breakpoints.inFiles())));

        Store.Table<BreakpointRule> calls = state.table(
                "functionBreakpoints",
                BreakpointRule.class,
                Merge.ofFields(BreakpointRule.class, BreakpointRule.ALWAYS));
        calls.entries().forEach((function, rule) -> breakpoints.put(new StopPoint.OnCall(function, rule)));
        breakpoints.withoutLine().subscribe(() -> calls.replaceAll(byFunction(breakpoints.withoutLine())));

        ObjectProperty<Throws> filters = state.property(
                "throws",
                Throws.class,
                new Throws(List.copyOf(breakpoints.throwFilters().get())),
                Merge.ofList(Throws::stopAt, Throws::new));
        breakpoints.throwFilters().set(Set.copyOf(filters.get().stopAt()));
        breakpoints.throwFilters().subscribe((before, now) -> filters.set(new Throws(List.copyOf(now))));

        workspace.files().onMove((from, to) -> move(breakpoints, from, to));
    }

    private static Map<String, InFile> byFile(List<Breakpoint> all) {
        return all.stream()
                .collect(Collectors.groupingBy(
                        breakpoint -> breakpoint.origin().fullName(),
                        Collectors.mapping(
                                breakpoint -> new OnLine(breakpoint.line(), breakpoint.rule()),
                                Collectors.collectingAndThen(Collectors.toList(), InFile::new))));
    }

    private static Map<String, BreakpointRule> byFunction(List<StopPoint> all) {
        var rules = new LinkedHashMap<String, BreakpointRule>();
        for (StopPoint point : all) {
            if (point instanceof StopPoint.OnCall call) {
                rules.put(call.function(), call.rule());
            }
        }
        return rules;
    }

    /** Those of open documents have moved with them already. */
    private static void move(Breakpoints breakpoints, Path from, Optional<Path> to) {
        var left = new HashSet<StopPoint>();
        var moved = new ArrayList<Breakpoint>();
        for (Breakpoint breakpoint : breakpoints.all()) {
            if (breakpoint.origin() instanceof Origin.OnDisk file && file.path().startsWith(from)) {
                left.add(breakpoint);
                to.map(path -> new Origin.OnDisk(path.resolve(from.relativize(file.path()))))
                        .ifPresent(there -> moved.add(new Breakpoint(there, breakpoint.line(), breakpoint.rule())));
            }
        }
        breakpoints.removeIf(left::contains);
        breakpoints.putAll(moved);
    }
}
