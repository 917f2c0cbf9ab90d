package nuthatch.ide.debugging.marks;

import java.util.Comparator;
import java.util.List;
import java.util.Map;
import java.util.Objects;
import java.util.stream.Collectors;
import javafx.application.Platform;
import javafx.beans.property.ObjectProperty;
import javafx.beans.property.SimpleObjectProperty;
import javafx.geometry.Bounds;
import javafx.scene.Node;
import javafx.util.Subscription;
import nuthatch.debugger.session.Capability;
import nuthatch.debugger.session.DebugVariable;
import nuthatch.debugger.session.FrameParts;
import nuthatch.debugger.session.LineValue;
import nuthatch.debugger.session.StackFrame;
import nuthatch.debugger.session.Stop;
import nuthatch.icons.Icon;
import nuthatch.ide.debugging.session.DebugModel;
import nuthatch.ide.debugging.session.FrameFocus;
import nuthatch.ide.debugging.session.LineMap;
import nuthatch.ide.editing.editor.Editor;
import nuthatch.ide.editing.editor.EditorFeature;
import nuthatch.ide.shell.layout.Labels;
import nuthatch.ide.shell.layout.Phrases;
import nuthatch.ide.shell.layout.Stylesheets;
import org.jspecify.annotations.Nullable;

/**
 * Marks the line where the script has stopped and that of the selected frame, with the parts of its statement, and
 * puts values at the ends of lines. It must be an editor's first feature, since its arrow lies over the gutter's first
 * lane.
 */
public final class StopMarks implements EditorFeature {
    private static final String STYLESHEET = Stylesheets.of(StopMarks.class, "marks.css");
    private static final int LONGEST_VALUE = 40;
    private static final int MOST_ON_A_LINE = 5;
    private static final int NO_LINE = -1;

    private record PartsOf(StackFrame frame, boolean thrown, FrameParts parts) {}

    private final DebugModel debugger;
    private final ObjectProperty<@Nullable PartsOf> parts = new SimpleObjectProperty<>();
    private final ObjectProperty<List<LineValue>> values = new SimpleObjectProperty<>(List.of());

    /**
     * The frame that the values on show belong to. They stay until the next values have come, so that a step does not
     * make them blink.
     */
    private @Nullable StackFrame valued;

    public StopMarks(DebugModel debugger) {
        this.debugger = debugger;
        debugger.focus().subscribe(focus -> {
            if (focus == null) {
                values.set(List.of());
                parts.set(null);
            } else {
                fetchParts(focus);
                debugger.look((session, now) -> session.lineValues(now.frame().id()), found -> {
                    valued = focus.frame();
                    values.set(found);
                });
            }
        });
    }

    private void fetchParts(FrameFocus focus) {
        StackFrame frame = focus.frame();
        if (frame.function() == 0 || !debugger.has(Capability.EXPRESSION_STEPS).getValue()) {
            parts.set(null);
            return;
        }
        boolean thrown = focus.stop().thrown() != null
                && focus.thread() == focus.stop().threadId()
                && frame.function() == focus.stop().frame().function()
                && frame.position() == focus.stop().frame().position();
        debugger.look(
                (session, now) -> session.with(Capability.EXPRESSION_STEPS, steps -> steps.parts(List.of(frame.id()))),
                found -> parts.set(new PartsOf(frame, thrown, found.get(0))));
    }

    @Override
    public Subscription install(Editor editor) {
        var marks = new InEditor(editor);
        editor.area().getStylesheets().add(STYLESHEET);
        editor.gutter().add(marks::anchorFor);
        editor.styling().addLineClass("current-line", line -> line == marks.stopped && !marks.thrown);
        editor.styling().addLineClass("throwing-line", line -> line == marks.stopped && marks.thrown);
        editor.styling().addLineClass("calling-line", line -> line == marks.selected && line != marks.stopped);
        return Subscription.combine(
                debugger.focus().subscribe(focus -> marks.update()),
                values.subscribe((before, now) -> marks.update()),
                parts.subscribe((before, now) -> marks.update()),
                debugger.files().onChange(marks::update));
    }

    private final class InEditor {
        private final Editor editor;
        private final PartMarks partMarks;
        private int stopped = NO_LINE;
        private int selected = NO_LINE;
        private boolean thrown;
        private @Nullable Stop explained;
        private @Nullable Banner banner;
        private Map<Integer, List<DebugVariable>> notes = Map.of();

        InEditor(Editor editor) {
            this.editor = editor;
            partMarks = new PartMarks(editor);
        }

        void update() {
            boolean wasMarked = isMarked();
            FrameFocus focus = debugger.focus().getValue();
            Stop stop = focus == null ? null : focus.stop();
            stopped = stop == null ? NO_LINE : lineOf(stop.frame());
            selected = focus == null ? NO_LINE : lineOf(focus.frame());
            thrown = stop != null && stop.thrown() != null;
            if (!Objects.equals(stop, explained)) {
                explained = stop;
                banner = stop != null && Banner.suits(stop) ? bannerFor(stop) : null;
            }
            notes = valued == null || lineOf(valued) == NO_LINE ? Map.of() : notesByLine();
            PartsOf shown = parts.get();

            if (shown != null && lineOf(shown.frame) != NO_LINE) {
                partMarks.show(
                        shown.parts,
                        shown.thrown,
                        debugger.files().linesOf(editor.document().origin()));
            } else {
                partMarks.clear();
            }
            if (wasMarked || isMarked()) {
                editor.gutter().refresh();
                editor.styling().refresh();
            }
        }

        /** Its height is known only once it has been laid out, which is after its line has been brought into view. */
        private Banner bannerFor(Stop stop) {
            var made = new Banner(stop, !debugger.isFrozen().getValue(), editor.area());
            made.boundsInParentProperty()
                    .map(Bounds::getMaxY)
                    .subscribe((before, now) -> Platform.runLater(this::keepBannerInSight));
            return made;
        }

        private void keepBannerInSight() {
            if (editor.document().caretProperty().get().line() == stopped) {
                editor.showWhole(stopped);
            }
        }

        Node anchorFor(int line) {
            var anchor = new GutterAnchor();
            if (line == stopped || line == selected) {
                Node arrow = (line == stopped ? Icon.CURRENT_LINE : Icon.CALLING_LINE).node();
                arrow.setAccessibleText(line == stopped ? "Stopped here" : "The selected frame is here");
                anchor.inGutter(arrow);
            }
            partMarks.addTo(anchor, line);
            if (line == stopped && banner != null) {
                anchor.belowText(banner);
            }
            if (notes.containsKey(line)) {
                anchor.afterText(Labels.styled(
                        notes.get(line).stream()
                                .limit(MOST_ON_A_LINE)
                                .map(each -> each.name() + ": " + Phrases.shortened(each.value(), LONGEST_VALUE))
                                .collect(Collectors.joining("  ")),
                        "line-values"));
            }
            return anchor;
        }

        private boolean isMarked() {
            return stopped != NO_LINE || selected != NO_LINE || !notes.isEmpty() || !partMarks.isEmpty();
        }

        /**
         * The values to show after each line. Functions and classes are left out, since their names say enough. Objects
         * come last, since they may be too long to fit.
         */
        private Map<Integer, List<DebugVariable>> notesByLine() {
            LineMap lines = debugger.files().linesOf(editor.document().origin());
            return values.get().stream()
                    .filter(value -> !List.of("function", "class")
                            .contains(value.variable().type()))
                    .sorted(Comparator.comparing(value -> value.variable().identity() != 0))
                    .collect(Collectors.groupingBy(
                            value -> lines.edited(value.line() - 1),
                            Collectors.mapping(LineValue::variable, Collectors.toList())));
        }

        private int lineOf(StackFrame frame) {
            return debugger.files()
                    .locate(frame)
                    .filter(place -> place.origin().equals(editor.document().origin()))
                    .map(place -> place.position().line())
                    .orElse(NO_LINE);
        }
    }
}
