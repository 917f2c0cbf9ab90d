package nuthatch.ide.debugging.measure;

import java.util.List;
import java.util.Map;
import java.util.stream.Collectors;
import javafx.scene.control.Label;
import nuthatch.debugger.measure.Profile;
import nuthatch.debugger.session.LoadedSource;

/** A column of the gutter that shows each line's share of the time. */
final class HeatLane extends MeasurementLane<Profile, HeatLane.Heat> {
    record Heat(long time, double share) {}

    /** The shares from which each deeper colour starts. */
    private static final List<Double> STEPS = List.of(0.01, 0.05, 0.2);

    HeatLane(MeasurementResults<Profile> results) {
        super(results);
    }

    @Override
    Map<Integer, Heat> marksOf(Profile profile, LoadedSource file) {
        return profile.files().stream()
                .filter(heat -> heat.file().equals(file))
                .flatMap(heat -> heat.lines().entrySet().stream())
                .collect(Collectors.toMap(
                        Map.Entry::getKey,
                        line -> new Heat(
                                line.getValue(),
                                (double) line.getValue() / profile.root().total())));
    }

    @Override
    void fill(Label cell, Heat heat) {
        cell.setText(NumberFormats.percent(heat.share));
        cell.getStyleClass()
                .add("heat-" + STEPS.stream().filter(step -> heat.share >= step).count());
        cell.setAccessibleText(NumberFormats.time(heat.time) + " on this line and in the natives that it calls");
    }
}
