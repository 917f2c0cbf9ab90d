package nuthatch.ide.breakpoints;

import javafx.scene.Node;
import javafx.util.Subscription;
import nuthatch.icons.Icon;
import nuthatch.ide.document.Document;
import nuthatch.ide.editor.Editor;
import nuthatch.ide.editor.EditorFeature;

/** Draws a document's breakpoints in its editor, and toggles one at a click in the gutter. */
public final class BreakpointMarks implements EditorFeature {
    private final Breakpoints breakpoints;

    public BreakpointMarks(Breakpoints breakpoints) {
        this.breakpoints = breakpoints;
    }

    @Override
    public Subscription install(Editor editor) {
        Document document = editor.document();
        editor.gutter().add(line -> {
            // Every line has a dot; the stylesheet shows it faintly under the pointer, and fully if it is set.
            Node dot = Icon.BREAKPOINT.node();
            dot.getStyleClass().add(breakpoints.isSet(document, line) ? "breakpoint" : "no-breakpoint");
            return dot;
        });
        editor.gutter().onClick(line -> breakpoints.toggle(document, line));
        editor.styling().addLineClass("breakpoint-line", line -> breakpoints.isSet(document, line));
        return breakpoints.all().subscribe(() -> {
            editor.gutter().refresh();
            editor.styling().refresh();
        });
    }
}
