package nuthatch.ide.debugging.measure;

import java.util.Map;
import javafx.scene.control.Label;
import nuthatch.debugger.measure.Coverage;
import nuthatch.debugger.session.LoadedSource;

/** A column of the gutter that shows how often each line has run. */
final class CoverageLane extends MeasurementLane<Coverage, Coverage.Line> {
    CoverageLane(MeasurementResults<Coverage> results) {
        super(results);
    }

    @Override
    Map<Integer, Coverage.Line> marksOf(Coverage coverage, LoadedSource file) {
        return coverage.files().stream()
                .filter(each -> each.source().equals(file))
                .findFirst()
                .orElseThrow()
                .lines();
    }

    @Override
    void fill(Label cell, Coverage.Line line) {
        String ran = line.runs() == 1 ? "Ran once" : "Ran " + NumberFormats.count(line.runs()) + " times";
        cell.setText(NumberFormats.briefCount(line.runs()) + "×");
        cell.getStyleClass().add(line.whole() ? "run" : line.runs() > 0 ? "partly-run" : "missed");
        cell.setAccessibleText(line.whole() ? ran : line.runs() > 0 ? ran + ", but part of it never did" : "Never ran");
    }

    @Override
    boolean isMissed(Coverage.Line line) {
        return line.runs() == 0;
    }
}
