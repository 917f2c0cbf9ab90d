package nuthatch.ide.debugging.measure;

import java.util.Map;
import java.util.Optional;
import javafx.scene.Node;
import javafx.scene.control.Label;
import javafx.scene.control.Tooltip;
import javafx.util.Subscription;
import nuthatch.debugger.session.LoadedSource;
import nuthatch.ide.editing.editor.Editor;
import nuthatch.ide.editing.editor.EditorFeature;
import nuthatch.ide.shell.layout.Labels;
import nuthatch.vm.analysis.text.Edit;
import org.jspecify.annotations.Nullable;

/**
 * A column of the gutter that shows the latest result of a measurement. A file that was not measured does not get it.
 */
abstract class MeasurementLane<R, T> implements EditorFeature {
    private final MeasurementResults<R> results;

    MeasurementLane(MeasurementResults<R> results) {
        this.results = results;
    }

    /** What a result says of the lines of a file, by their numbers from 1. */
    abstract Map<Integer, T> marksOf(R result, LoadedSource file);

    abstract void fill(Label cell, T mark);

    /** Whether a mark says that its line did not run, so that the line is tinted. */
    boolean isMissed(T mark) {
        return false;
    }

    @Override
    public final Subscription install(Editor editor) {
        var shown = new InEditor(editor);
        editor.area().getStylesheets().add(MeasurementParts.STYLESHEET);
        editor.gutter().add(shown::cellFor);
        editor.styling()
                .addLineClass(
                        "missed-line",
                        line -> shown.at(line).filter(this::isMissed).isPresent());
        editor.onEdit(shown::follow);
        return results.latest().subscribe(shown::show);
    }

    private final class InEditor {
        private final Editor editor;
        private @Nullable LineMarks<T> marks;

        InEditor(Editor editor) {
            this.editor = editor;
        }

        void show(@Nullable R result) {
            boolean wasMarked = marks != null;
            LoadedSource file = results.fileOf(editor.document()).orElse(null);
            marks = result == null || file == null
                    ? null
                    : new LineMarks<>(editor.document(), file, marksOf(result, file));
            if (wasMarked || marks != null) {
                editor.gutter().refresh();
                editor.styling().refresh();
            }
        }

        void follow(Edit edit) {
            if (marks != null) {
                marks.follow(edit);
                editor.gutter().refresh();
            }
        }

        Optional<T> at(int line) {
            return marks == null ? Optional.empty() : marks.at(line);
        }

        @Nullable
        Node cellFor(int line) {
            if (marks == null) {
                return null;
            }
            Label cell = Labels.styled("", "measure-lane");
            at(line).ifPresent(mark -> {
                fill(cell, mark);
                cell.setTooltip(new Tooltip(cell.getAccessibleText()));
            });
            return cell;
        }
    }
}
