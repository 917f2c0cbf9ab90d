package nuthatch.ide.debugging.measure;

import java.time.Duration;
import java.util.LinkedHashMap;
import java.util.List;
import java.util.Map;
import java.util.Optional;
import java.util.function.Function;
import java.util.function.Supplier;
import javafx.beans.property.ObjectProperty;
import javafx.beans.property.SimpleObjectProperty;
import javafx.beans.value.ObservableValue;
import nuthatch.debugger.local.Debuggee;
import nuthatch.debugger.measure.Measurement;
import nuthatch.debugger.session.LoadedSource;
import nuthatch.ide.debugging.session.LineMap;
import nuthatch.ide.debugging.session.RunningFiles;
import nuthatch.ide.model.document.Document;
import nuthatch.ide.model.document.Location;
import nuthatch.ide.model.document.Origin;
import nuthatch.ide.model.task.Tasks;
import nuthatch.ide.model.workspace.Workspace;
import nuthatch.vm.analysis.text.Position;
import nuthatch.vm.analysis.text.Text;
import org.jspecify.annotations.Nullable;

/** The latest result of one kind of measurement, and where the lines that it speaks of are now. */
final class MeasurementResults<R> {
    /**
     * Where a measured file is shown. If it was open, that is its document, even after that is saved under another
     * name.
     */
    private record Home(Origin origin, @Nullable Document document) {}

    private final Workspace workspace;
    private final RunningFiles running;
    private final Tasks tasks;
    private final Supplier<Measurement<R>> measurements;
    private final Function<R, List<LoadedSource>> filesOf;
    private final ObjectProperty<@Nullable R> latest = new SimpleObjectProperty<>();
    private final Map<LoadedSource, Home> homes = new LinkedHashMap<>();
    private Runnable reveal = () -> {};

    MeasurementResults(
            Workspace workspace,
            RunningFiles running,
            Tasks tasks,
            Supplier<Measurement<R>> measurements,
            Function<R, List<LoadedSource>> filesOf) {
        this.workspace = workspace;
        this.running = running;
        this.tasks = tasks;
        this.measurements = measurements;
        this.filesOf = filesOf;
    }

    ObservableValue<@Nullable R> latest() {
        return latest;
    }

    /**
     * Sets the action that brings a new result to the front. It is not run if the script has failed, so that the error
     * stays in sight.
     */
    void revealBy(Runnable action) {
        reveal = action;
    }

    /** The same script, with a run that ends in a new result here. */
    Debuggee measure(Debuggee script) {
        clear();
        return measurements
                .get()
                .around(
                        script,
                        (result, failed) -> tasks.after(Duration.ZERO, () -> {
                            show(result, running::originOf);
                            if (!failed) {
                                reveal.run();
                            }
                        }));
    }

    void clear() {
        homes.clear();
        latest.set(null);
    }

    /** The text of a document as it was measured, if it was. */
    Optional<LoadedSource> fileOf(Document document) {
        return homes.keySet().stream()
                .filter(file -> originOf(file).equals(Optional.of(document.origin())))
                .reduce((earlier, later) -> later);
    }

    /** Shows a line of the measured text, counted from 1. */
    void goTo(LoadedSource file, int line) {
        originOf(file).ifPresent(origin -> {
            int now = workspace
                    .find(origin)
                    .map(document -> LineMap.between(Text.of(file.text(document.charset())), document.text())
                            .edited(line - 1))
                    .orElse(line - 1);
            workspace.show(new Location(origin, new Position(now, 0)));
        });
    }

    void show(R result, Function<LoadedSource, Optional<Origin>> originOf) {
        homes.clear();
        for (LoadedSource file : filesOf.apply(result)) {
            originOf.apply(file)
                    .ifPresent(origin -> homes.put(
                            file, new Home(origin, workspace.find(origin).orElse(null))));
        }
        latest.set(result);
    }

    private Optional<Origin> originOf(LoadedSource file) {
        return Optional.ofNullable(homes.get(file))
                .map(home -> home.document == null ? home.origin : home.document.origin());
    }
}
