package nuthatch.debugger.breakpoints;

import java.util.ArrayList;
import java.util.BitSet;
import java.util.Comparator;
import java.util.HashMap;
import java.util.List;
import java.util.Map;
import java.util.NavigableMap;
import java.util.Objects;
import java.util.Optional;
import java.util.Set;
import java.util.WeakHashMap;
import nuthatch.debugger.inspect.NameLookup;
import nuthatch.debugger.inspect.Sources;
import nuthatch.debugger.session.BreakpointSpec;
import nuthatch.debugger.session.LoadedSource;
import nuthatch.debugger.session.SourceId;
import nuthatch.debugger.stepping.LineStarts;
import nuthatch.debugger.stepping.LineStarts.Spot;
import nuthatch.debugger.stepping.PartCache;
import nuthatch.vm.bytecode.Branch;
import nuthatch.vm.runtime.CompilationUnit;
import nuthatch.vm.runtime.Prototype;
import nuthatch.vm.syntax.ByteStrings;
import nuthatch.vm.syntax.Source;
import org.jspecify.annotations.Nullable;

/** The line and function breakpoints of a run, bound to the instructions of what has been loaded. */
public final class CodeBreakpoints {
    /** The id of the breakpoint that stands for the line to run to. */
    public static final int CURSOR = 0;

    private static final class InFunction {
        final BitSet probes = new BitSet();
        final Map<Integer, List<ActiveBreakpoint>> atPosition = new HashMap<>();
        final List<ActiveBreakpoint> atEntry = new ArrayList<>();

        /**
         * The position at which a function breakpoint stops: 0, or 1 if the function starts with the jump into a loop.
         */
        int entry;
    }

    private final BreakpointSet breakpoints;
    private final Sources sources;
    private final PartCache parts;
    private final Map<Prototype, InFunction> bound = new WeakHashMap<>();

    private @Nullable SourceId cursorSource;
    private List<ActiveBreakpoint> cursor = List.of();
    /** Whether the last probe was at a first instruction, which only a call reaches. */
    private boolean called;

    public CodeBreakpoints(BreakpointSet breakpoints, Sources sources, PartCache parts) {
        this.parts = parts;
        this.breakpoints = breakpoints;
        this.sources = sources;
    }

    public void setCursor(SourceId source, int line) {
        cursorSource = BreakpointTable.canonical(source);
        cursor = List.of(new ActiveBreakpoint(CURSOR, new BreakpointSpec.Line(line, BreakpointSpec.Trigger.ALWAYS)));
    }

    /** Forgets the line to run to, and returns whether there was one. */
    public boolean clearCursor() {
        boolean wasSet = cursorSource != null;
        cursorSource = null;
        return wasSet;
    }

    /** Oldest first, so that the status of a breakpoint in a source that has been reloaded is that in its latest text. */
    public void bindAnew(List<Prototype> functions) {
        bound.clear();
        unitsOf(functions).forEach(this::bind);
    }

    /** The sources that these functions were compiled from, oldest first. */
    public static List<CompilationUnit> unitsOf(List<Prototype> functions) {
        return functions.stream()
                .filter(NameLookup::isTopLevel)
                .sorted(Comparator.comparingInt(Prototype::serialNumber))
                .map(topLevel -> Objects.requireNonNull(topLevel.unit()))
                .toList();
    }

    public void bind(CompilationUnit unit) {
        LoadedSource source = sources.of(unit.topLevel());
        breakpoints.linesIn(source).forEach(lines -> bindLines(unit, lines.breakpoints(), lines.edit()));
        bindLines(unit, source.id().equals(cursorSource) ? cursor : List.of(), null);
        for (ActiveBreakpoint breakpoint : breakpoints.functions()) {
            String name = ByteStrings.fromText(
                    ((BreakpointSpec.Function) breakpoint.spec()).name().strip());
            unit.topLevel().withNested().stream()
                    .filter(function -> function.header().name().equals(name))
                    .forEach(function -> bindEntry(breakpoint, function));
        }
    }

    private void bindLines(CompilationUnit unit, List<ActiveBreakpoint> active, @Nullable EditedLines edit) {
        if (!active.isEmpty()) {
            NavigableMap<Integer, List<Spot>> lines = LineStarts.breakable(unit.topLevel());
            active.forEach(breakpoint -> bindLine(breakpoint, unit, lines, edit));
        }
    }

    private void bindLine(
            ActiveBreakpoint breakpoint,
            CompilationUnit unit,
            NavigableMap<Integer, List<Spot>> lines,
            @Nullable EditedLines edit) {
        var spec = (BreakpointSpec.Line) breakpoint.spec();
        int asked = spec.line();
        Optional<Integer> running = edit == null ? Optional.of(asked) : edit.inRunning(asked);
        if (running.isEmpty()) {
            breakpoint.fail("this line has changed since the file was loaded; apply the edit to stop here");
            return;
        }
        Map.Entry<Integer, List<Spot>> line = lines.ceilingEntry(running.get());
        if (line == null) {
            breakpoint.fail("there is no code on or after this line");
            return;
        }
        List<Spot> spots = line.getValue();
        int column = BreakpointSpec.Line.WHOLE_LINE;
        if (spec.hasColumn() && line.getKey().equals(running.get())) {
            Source source = unit.topLevel().header().source();
            int shift = edit == null ? 0 : edit.shiftOf(line.getKey());
            var place = new ColumnSpots(source, parts.syntaxOf(source)).at(line.getKey(), spec.column() - shift, spots);
            spots = place.getValue();
            column = place.getKey() + shift;
        }
        breakpoint.bind(
                edit == null ? line.getKey() : edit.inEdited(line.getKey()).orElse(asked), column);
        for (Spot spot : whereNamesAreKnown(breakpoint.names(), spots)) {
            InFunction in = bound.computeIfAbsent(spot.function(), first -> new InFunction());
            in.probes.set(spot.position());
            in.atPosition
                    .computeIfAbsent(spot.position(), first -> new ArrayList<>())
                    .add(breakpoint);
        }
    }

    /**
     * Of the places on a line, those where the most of a breakpoint's names are in scope. So a condition on a loop's
     * variable or a lambda's parameter is not tested in the code around them.
     */
    private static List<Spot> whereNamesAreKnown(Set<String> names, List<Spot> spots) {
        long most = spots.stream().mapToLong(spot -> known(names, spot)).max().orElse(0);
        return spots.stream().filter(spot -> known(names, spot) == most).toList();
    }

    private static long known(Set<String> names, Spot spot) {
        return names.stream()
                .filter(name -> NameLookup.mayFind(spot.function(), spot.position(), name))
                .count();
    }

    private void bindEntry(ActiveBreakpoint breakpoint, Prototype function) {
        breakpoint.bind(0);
        InFunction in = bound.computeIfAbsent(function, first -> new InFunction());
        in.atEntry.add(breakpoint);
        boolean startsWithLoop =
                new Spot(function, 0).instruction() instanceof Branch.Jump jump && jump.destination() == 1;
        in.entry = startsWithLoop ? 1 : 0;
        in.probes.set(0, in.entry + 1);
    }

    public boolean wantsProbe(Prototype function, int position) {
        InFunction in = bound.get(function);
        return in != null && in.probes.get(position);
    }

    /** The breakpoints that the script meets as it is about to run an instruction. Call it once for each probe. */
    public List<ActiveBreakpoint> arriveAt(Prototype function, int position) {
        InFunction in = bound.get(function);
        boolean enters = in != null && position == in.entry && (position == 0 || called);
        called = position == 0;
        if (in == null) {
            return List.of();
        }
        List<ActiveBreakpoint> active = in.atPosition.getOrDefault(position, List.of());
        if (enters && !in.atEntry.isEmpty()) {
            active = new ArrayList<>(active);
            active.addAll(in.atEntry);
        }
        return active;
    }
}
