package nuthatch.ide.startup.restore;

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
import nuthatch.ide.debugging.breakpoints.SavedBreakpoint;
import nuthatch.ide.debugging.breakpoints.StopPoint;
import nuthatch.ide.model.document.Origin;
import nuthatch.ide.model.state.Conflict;
import nuthatch.ide.model.state.Merge;
import nuthatch.ide.model.state.Store;
import nuthatch.ide.model.workspace.Workspace;

/** Stores the breakpoints, file by file, and takes them along when a file is renamed. Those on writes end with their run. */
final class KeptBreakpoints {
    /** A stored format, as is the one below. */
    private record InFile(List<SavedBreakpoint> lines) {
        InFile {
            lines = List.copyOf(lines);
        }
    }

    private record Throws(List<ThrowFilter> stopAt) {
        Throws {
            stopAt = stopAt.stream().filter(Objects::nonNull).sorted().toList();
        }
    }

    private KeptBreakpoints() {}

    static void keep(Breakpoints breakpoints, Workspace workspace, Store state) {
        Store.Table<InFile> files = state.pathTable("breakpoints", InFile.class, KeptBreakpoints::merge);
        breakpoints.restore(files.entries().entrySet().stream()
                .collect(Collectors.toMap(
                        file -> new Origin.OnDisk(Path.of(file.getKey())),
                        file -> file.getValue().lines(),
                        (one, sameFile) -> sameFile)));
        breakpoints.inFiles().subscribe(() -> files.replaceAll(byFile(breakpoints)));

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

    /** Each window that shows the file moves the breakpoints that it knows, so only their ids can match them up. */
    private static Optional<InFile> merge(Conflict<InFile> conflict) {
        Map<String, SavedBreakpoint> base = byId(conflict.base());
        Map<String, SavedBreakpoint> mine = byId(conflict.mine());
        Map<String, SavedBreakpoint> merged = byId(conflict.theirs());
        base.forEach((id, old) -> {
            if (!mine.containsKey(id)) {
                merged.computeIfPresent(id, (same, theirs) -> theirs.rule().equals(old.rule()) ? null : theirs);
            }
        });
        mine.forEach((id, now) -> {
            SavedBreakpoint old = base.get(id);
            SavedBreakpoint theirs = merged.get(id);
            if (old != null && theirs != null) {
                SavedBreakpoint placed =
                        now.line() == old.line() && Objects.equals(now.column(), old.column()) ? theirs : now;
                merged.put(
                        id,
                        new SavedBreakpoint(
                                placed.line(),
                                placed.column(),
                                (now.rule().equals(old.rule()) ? theirs : now).rule(),
                                id));
            } else if (old == null || !now.rule().equals(old.rule())) {
                merged.put(id, now);
            }
        });
        return merged.isEmpty() ? Optional.empty() : Optional.of(new InFile(List.copyOf(merged.values())));
    }

    private static Map<String, SavedBreakpoint> byId(Optional<InFile> file) {
        var indexed = new LinkedHashMap<String, SavedBreakpoint>();
        file.map(InFile::lines).orElse(List.of()).forEach(each -> indexed.put(each.id(), each));
        return indexed;
    }

    private static Map<String, InFile> byFile(Breakpoints breakpoints) {
        return breakpoints.inFiles().stream()
                .map(Breakpoint::origin)
                .distinct()
                .collect(Collectors.toMap(Origin::fullName, file -> new InFile(breakpoints.savedIn(file))));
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
                        .ifPresent(there -> moved.add(
                                new Breakpoint(there, breakpoint.line(), breakpoint.column(), breakpoint.rule())));
            }
        }
        breakpoints.removeIf(left::contains);
        breakpoints.putAll(moved);
    }
}
