package nuthatch.debugger.breakpoints;

import java.nio.charset.StandardCharsets;
import java.util.ArrayList;
import java.util.Collections;
import java.util.List;
import java.util.Map;
import java.util.NavigableMap;
import java.util.Objects;
import java.util.TreeMap;
import nuthatch.debugger.session.Columns;
import nuthatch.debugger.stepping.LineStarts;
import nuthatch.debugger.stepping.LineStarts.Spot;
import nuthatch.debugger.stepping.SyntaxIndex;
import nuthatch.vm.syntax.Expression.FunctionLiteral;
import nuthatch.vm.syntax.Source;
import nuthatch.vm.syntax.Span;
import org.jspecify.annotations.Nullable;

/**
 * Tells apart the places to break on one line. Each function that begins on the line has the column at which it begins,
 * and the line's own code has its first column. Columns are in bytes, from 0.
 */
public final class ColumnSpots {
    private final SyntaxIndex syntax;
    private final Columns bytes;

    ColumnSpots(Source source, SyntaxIndex syntax) {
        this.syntax = syntax;
        bytes = new Columns(source, StandardCharsets.ISO_8859_1);
    }

    /** The columns of each line of a source that will have code once it is loaded. None of it runs. */
    public static NavigableMap<Integer, List<Integer>> of(Source source) {
        var columns = new ColumnSpots(source, new SyntaxIndex(source));
        NavigableMap<Integer, List<Integer>> all = new TreeMap<>();
        LineStarts.breakable(source)
                .forEach((line, spots) ->
                        all.put(line, List.copyOf(columns.byColumn(line, spots).keySet())));
        return Collections.unmodifiableNavigableMap(all);
    }

    /**
     * What a column means: the innermost function around it, or else the line's own code. If the line has none, it means
     * the next function, or the last.
     */
    Map.Entry<Integer, List<Spot>> at(int line, int column, List<Spot> spots) {
        NavigableMap<Integer, List<Spot>> byColumn = byColumn(line, spots);
        for (var place : byColumn.headMap(column, true).descendingMap().entrySet()) {
            Span function = functionOn(line, place.getValue().get(0));
            if (function == null || bytes.lineOf(function.end()) > line || column < bytes.columnOf(function.end())) {
                return place;
            }
        }
        return Objects.requireNonNullElse(byColumn.ceilingEntry(column), byColumn.lastEntry());
    }

    private NavigableMap<Integer, List<Spot>> byColumn(int line, List<Spot> spots) {
        NavigableMap<Integer, List<Spot>> byColumn = new TreeMap<>();
        for (Spot spot : spots) {
            Span function = functionOn(line, spot);
            int column = function == null ? bytes.indentationOf(line) : bytes.columnOf(function.start());
            byColumn.computeIfAbsent(column, first -> new ArrayList<>()).add(spot);
        }
        return byColumn;
    }

    /** The function of a spot, if it begins on the line. */
    private @Nullable Span functionOn(int line, Spot spot) {
        FunctionLiteral literal = syntax.literalOf(spot.function());
        return literal != null && bytes.lineOf(literal.span().start()) == line ? literal.span() : null;
    }
}
