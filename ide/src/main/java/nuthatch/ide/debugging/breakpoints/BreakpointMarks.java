package nuthatch.ide.debugging.breakpoints;

import java.util.ArrayList;
import java.util.List;
import javafx.scene.Node;
import javafx.scene.control.Tooltip;
import javafx.scene.layout.Region;
import javafx.util.Subscription;
import nuthatch.ide.editing.editor.Editor;
import nuthatch.ide.editing.editor.EditorFeature;
import nuthatch.ide.editing.editor.Styling;
import nuthatch.ide.model.document.Document;
import nuthatch.vm.analysis.text.Position;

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
        editor.gutter().setMenu(line -> actions.menuFor(document, line));
        editor.styling().add(line -> lambdaMarks(document, line));
        editor.styling()
                .addLineClass(
                        "breakpoint-line",
                        line -> breakpoints
                                .at(document.origin(), line)
                                .filter(breakpoint -> breakpoint.rule().enabled() && !breakpoint.isOnLambda())
                                .isPresent());
        Runnable redraw = () -> {
            editor.gutter().refresh();
            editor.styling().refresh();
        };
        return breakpoints.all().subscribe(redraw).and(breakpoints.unbound().subscribe((before, now) -> redraw.run()));
    }

    /** Tints the head of each lambda that has a breakpoint: red, or grey if it cannot stop the script. */
    private List<Styling.Span> lambdaMarks(Document document, int line) {
        List<Styling.Span> marks = new ArrayList<>();
        for (Breakpoint breakpoint : breakpoints.on(document.origin(), line)) {
            if (breakpoint.isOnLambda()) {
                Position start = BreakpointMarker.inChars(document, breakpoint.place());
                boolean acts = breakpoint.rule().enabled()
                        && !breakpoints.unbound().get().containsKey(breakpoint);
                Lambda.endOfHead(document, start)
                        .ifPresent(end -> marks.add(new Styling.Span(
                                start.column(), end, acts ? "lambda-breakpoint" : "idle-lambda-breakpoint")));
            }
        }
        return marks;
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
