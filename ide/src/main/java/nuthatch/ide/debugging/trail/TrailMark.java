package nuthatch.ide.debugging.trail;

import java.util.Optional;
import javafx.beans.property.ObjectProperty;
import javafx.beans.property.SimpleObjectProperty;
import javafx.beans.value.ObservableValue;
import javafx.util.Subscription;
import nuthatch.debugger.session.LineTrail.Visit;
import nuthatch.ide.debugging.session.RunningFiles;
import nuthatch.ide.editing.editor.Editor;
import nuthatch.ide.editing.editor.EditorFeature;
import org.jspecify.annotations.Nullable;

/** Tints the line that the user has walked back to along the trail. */
public final class TrailMark implements EditorFeature {
    private final RunningFiles files;
    private final ObjectProperty<@Nullable Visit> selected = new SimpleObjectProperty<>();

    public TrailMark(RunningFiles files) {
        this.files = files;
    }

    void follow(ObservableValue<@Nullable Visit> selection) {
        selected.bind(selection);
    }

    @Override
    public Subscription install(Editor editor) {
        editor.styling().addLineClass("trail-line", line -> isSelected(editor, line));
        return selected.subscribe((before, now) -> editor.styling().refresh());
    }

    private boolean isSelected(Editor editor, int line) {
        return Optional.ofNullable(selected.get())
                .flatMap(visit -> files.locate(visit.source(), visit.line()))
                .filter(place -> place.origin().equals(editor.document().origin())
                        && place.position().line() == line)
                .isPresent();
    }
}
