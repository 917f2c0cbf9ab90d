package nuthatch.ide.lab.model;

import java.util.Comparator;
import java.util.List;
import java.util.Optional;
import javafx.beans.property.ReadOnlyObjectWrapper;
import javafx.beans.value.ObservableValue;
import nuthatch.debugger.lab.paths.CheckedFunction;
import nuthatch.debugger.lab.paths.PathFinding;
import nuthatch.debugger.lab.paths.PathReport;
import nuthatch.debugger.lab.picture.Picture;
import org.jspecify.annotations.Nullable;

/** What the check of every path says of the line that has the caret. */
public final class StackAtCaret {
    /**
     * What the stack can be after a line.
     *
     * @param line from 1
     * @param function the one that the line is in, if that touches the stack
     * @param stacks one for each way in which the paths can leave it
     * @param chosen the index of the one that is shown
     */
    public record Stacks(int line, @Nullable CheckedFunction function, List<Picture> stacks, int chosen) {
        public @Nullable Picture picture() {
            return stacks.isEmpty() ? null : stacks.get(chosen);
        }
    }

    private final ObservableValue<HostCodeChecker.Result> checked;
    private final ReadOnlyObjectWrapper<Stacks> now = new ReadOnlyObjectWrapper<>(new Stacks(1, null, List.of(), 0));

    StackAtCaret(ObservableValue<HostCodeChecker.Result> checked) {
        this.checked = checked;
        checked.subscribe(result -> show(now.get().line()));
    }

    public ObservableValue<Stacks> now() {
        return now.getReadOnlyProperty();
    }

    /** Takes a line that counts from 1. */
    public void moveTo(int line) {
        if (line != now.get().line()) {
            show(line);
        }
    }

    /** Shows the next of the line's stacks, and after the last the first. */
    public void showNext() {
        Stacks old = now.get();
        now.set(new Stacks(
                old.line(),
                old.function(),
                old.stacks(),
                (old.chosen() + 1) % old.stacks().size()));
    }

    /** Of those that have a path. One in the caret's function comes before any other. */
    public Optional<PathFinding> nearestFinding() {
        Stacks here = now.get();
        String function = here.function() == null ? "" : here.function().name();
        return Optional.ofNullable(checked.getValue().paths()).stream()
                .flatMap(report -> report.findings().stream())
                .filter(finding -> !finding.isHint())
                .min(Comparator.comparing(
                                (PathFinding finding) -> !finding.function().equals(function))
                        .thenComparingInt(finding -> Math.abs(finding.place().line() - here.line())));
    }

    private void show(int line) {
        PathReport report = checked.getValue().paths();
        now.set(
                report == null
                        ? new Stacks(line, null, List.of(), 0)
                        : new Stacks(line, report.functionAt(line).orElse(null), report.picturesAt(line), 0));
    }
}
