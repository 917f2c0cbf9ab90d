package nuthatch.ide.debugging.breakpoints;

import javafx.scene.Node;
import javafx.scene.control.Tooltip;
import javafx.scene.layout.Region;
import javafx.util.Subscription;
import nuthatch.ide.editing.editor.Editor;
import nuthatch.ide.editing.editor.EditorFeature;
import nuthatch.ide.model.document.Document;

/** Draws a document's breakpoints in its editor. A click in the gutter toggles one, and its menu does the rest. */
public final class BreakpointMarks implements EditorFeature {
    private final Breakpoints breakpoints;
    private final BreakpointActions actions;

    public BreakpointMarks(Breakpoints breakpoints, BreakpointActions actions) {
        this.breakpoints = breakpoints;
        this.actions = actions;
    }

    @Override
    public Subscription install(Editor editor) {
        Document document = editor.document();
        editor.area().getStylesheets().add(BreakpointStyle.STYLESHEET);
        editor.gutter()
                .add(line ->
                        breakpoints.at(document.origin(), line).map(this::mark).orElseGet(BreakpointMarks::offer));
        editor.gutter().onClick(line -> breakpoints.toggle(document, line));
        editor.gutter().setMenu(line -> actions.menuFor(document.origin(), line));
        editor.styling()
                .addLineClass(
                        "breakpoint-line",
                        line -> breakpoints
                                .at(document.origin(), line)
                                .filter(breakpoint -> breakpoint.rule().enabled())
                                .isPresent());
        Runnable redraw = () -> {
            editor.gutter().refresh();
            editor.styling().refresh();
        };
        return breakpoints.all().subscribe(redraw).and(breakpoints.unbound().subscribe((before, now) -> redraw.run()));
    }

    private Node mark(Breakpoint breakpoint) {
        BreakpointStyle looks = BreakpointStyle.of(breakpoint, breakpoints);
        Node mark = looks.icon().node();
        mark.getStyleClass().add("breakpoint");
        mark.setAccessibleText("Breakpoint " + looks.remark());
        if (!looks.remark().isEmpty()) {
            Tooltip.install(mark, new Tooltip(looks.remark()));
        }
        return mark;
    }

    /**
     * The faint dot that shows under the pointer on a line without a breakpoint. It is a plain region, since an icon
     * for every line would be slow.
     */
    private static Node offer() {
        var dot = new Region();
        dot.getStyleClass().add("no-breakpoint");
        return dot;
    }
}
