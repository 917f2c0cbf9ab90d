package nuthatch.ide.debugging.writes;

import java.time.Duration;
import java.util.Optional;
import java.util.concurrent.CompletableFuture;
import java.util.function.Function;
import javafx.beans.property.ObjectProperty;
import javafx.beans.property.SimpleObjectProperty;
import nuthatch.debugger.session.Capability;
import nuthatch.debugger.session.DebugVariable;
import nuthatch.debugger.session.HistoryScans;
import nuthatch.debugger.session.WriteList;
import nuthatch.debugger.session.WriteList.Place;
import nuthatch.debugger.session.WriteList.Range;
import nuthatch.ide.debugging.session.DebugModel;
import nuthatch.ide.model.task.Tasks;
import org.jspecify.annotations.Nullable;

/** The writes of the variable that the user has last asked about, and where the run stands among them. */
final class Writes {
    private static final Place UNKNOWN = new Place(0, false);

    final ObjectProperty<@Nullable WriteList> list = new SimpleObjectProperty<>();
    final ObjectProperty<Place> place = new SimpleObjectProperty<>(UNKNOWN);

    /** The name of the variable that is being scanned for, or null. */
    final ObjectProperty<@Nullable String> sought = new SimpleObjectProperty<>();

    private final DebugModel debugger;
    private final Tasks tasks;

    Writes(DebugModel debugger, Tasks tasks) {
        this.debugger = debugger;
        this.tasks = tasks;
        debugger.focus().subscribe(focus -> findPlace());
        debugger.state().subscribe(state -> findPlace());
        debugger.timeline().subscribe(timeline -> {
            if (timeline == null) {
                list.set(null);
            }
        });
    }

    void listFor(DebugVariable variable) {
        scan(variable.name(), scans -> scans.writes(variable.id(), Range.ALL));
    }

    void listAgain(Range range) {
        WriteList shown = list.get();
        if (shown != null) {
            scan(shown.name(), scans -> scans.writesAgain(range));
        }
    }

    /** Lists as many writes around one as can be had without thinning. */
    void listAround(WriteList.Entry write) {
        long first = Math.max(1, write.number() - WriteList.MOST / 2);
        listAgain(new Range(first, first + WriteList.MOST - 1));
    }

    void goTo(WriteList.Entry write) {
        debugger.seekBy(session -> session.with(Capability.SCANS, scans -> scans.goToWrite(write.number())));
    }

    private void scan(String name, Function<HistoryScans, CompletableFuture<Optional<WriteList>>> request) {
        debugger.scan(scans -> {
            sought.set(name);
            return request.apply(scans)
                    .whenComplete((found, refusal) -> tasks.after(Duration.ZERO, () -> {
                        if (found != null && debugger.timeline().getValue() != null) {
                            found.ifPresent(this::show);
                        }
                        sought.set(null);
                    }));
        });
    }

    private void show(WriteList found) {
        place.set(UNKNOWN);
        list.set(found);
        findPlace();
    }

    private void findPlace() {
        if (list.get() != null) {
            Tasks.forget(debugger.ask(session -> session.with(Capability.SCANS, HistoryScans::placeAmongWrites))
                    .thenAccept(answer -> answer.given().ifPresent(place::set)));
        }
    }
}
