package nuthatch.ide.debugging.timeline;

import java.util.Locale;
import java.util.OptionalLong;
import javafx.application.Platform;
import javafx.beans.value.ObservableValue;
import javafx.scene.Node;
import javafx.scene.Parent;
import javafx.scene.control.Button;
import javafx.scene.control.Label;
import javafx.scene.control.ProgressBar;
import javafx.scene.control.Slider;
import javafx.scene.control.Tooltip;
import javafx.scene.input.KeyEvent;
import javafx.scene.input.MouseEvent;
import javafx.scene.layout.HBox;
import javafx.scene.layout.Pane;
import javafx.scene.layout.Priority;
import javafx.scene.layout.Region;
import javafx.scene.layout.VBox;
import nuthatch.debugger.session.Capability;
import nuthatch.debugger.session.ReverseExecution;
import nuthatch.debugger.session.Timeline;
import nuthatch.icons.Icon;
import nuthatch.ide.debugging.session.DebugModel;
import nuthatch.ide.shell.action.Action;
import nuthatch.ide.shell.action.Tooltips;
import nuthatch.ide.shell.layout.Labels;
import nuthatch.ide.shell.layout.Stylesheets;
import nuthatch.vm.dagor.frames.MainLoop;
import org.jspecify.annotations.Nullable;

/** The strip under the editors that shows where the script is in its run. It also gives the window the look of the past. */
final class TimelineBar {
    private static final String STYLESHEET = Stylesheets.of(TimelineBar.class, "timeline.css");
    private static final String IN_PAST = "in-past";
    private static final double MARK_WIDTH = 8;
    private static final double KEY_STEP = 0.02;

    private final DebugModel debugger;
    private final Label when = Labels.whole("", "when");
    private final Label lost = Labels.whole("Oldest past dropped", "lost");
    private final Label gameFrame = Labels.whole("", "game-frame");
    private final Slider slider = new Slider(0, 1, 1);
    private final Pane marks = new Pane();
    private final HBox bar = new HBox();
    private @Nullable TimelineLayout layout;

    TimelineBar(DebugModel debugger, Action toPresent, Action nextFrame, ObservableValue<Boolean> usable) {
        this.debugger = debugger;
        slider.setAccessibleText("Timeline");
        slider.addEventFilter(MouseEvent.MOUSE_RELEASED, event -> goToHandle());
        // Home and End move the handle as they are released.
        slider.addEventFilter(KeyEvent.KEY_RELEASED, event -> Platform.runLater(this::goToHandle));
        marks.getStyleClass().add("marks");
        marks.widthProperty().subscribe(width -> placeMarks());
        marks.setMinWidth(0);
        marks.setPrefWidth(0);
        var track = new VBox(marks, slider);
        track.disableProperty().bind(usable.map(can -> !can));
        HBox.setHgrow(track, Priority.ALWAYS);
        lost.setTooltip(new Tooltip("The start of the run has been given up to save memory."));

        var progress = new ProgressBar();
        progress.setAccessibleText("Progress through the history");
        progress.progressProperty().bind(debugger.seekProgress());
        Button cancel = new Action(
                        "Cancel",
                        () -> debugger.tell(session -> session.with(Capability.HISTORY, ReverseExecution::cancelSeek)))
                .button();
        Button forget = new Action("Forget This Run", debugger::forgetRun)
                .icon(Icon.CLOSE)
                .button();
        Button present = toPresent.button();
        present.setText("Present");
        present.setAccessibleText(toPresent.title());
        Button next = nextFrame.button();
        next.visibleProperty().bind(gameFrame.visibleProperty());
        for (Region control : new Region[] {progress, cancel, present, forget, lost, gameFrame, next}) {
            control.setMinWidth(Region.USE_PREF_SIZE);
            control.managedProperty().bind(control.visibleProperty());
        }
        progress.visibleProperty().bind(progress.progressProperty().greaterThanOrEqualTo(0));
        cancel.visibleProperty().bind(progress.visibleProperty());
        forget.visibleProperty().bind(debugger.is(DebugModel.State.IDLE));
        present.visibleProperty()
                .bind(progress.visibleProperty().or(forget.visibleProperty()).not());

        bar.setId("timeline");
        bar.getChildren().addAll(when, gameFrame, lost, track, progress, cancel, next, present, forget);
        bar.managedProperty().bind(bar.visibleProperty());
        bar.getStylesheets().add(STYLESHEET);
        debugger.timeline().subscribe(this::show);
        debugger.state().subscribe(state -> showWhen());
        debugger.focus()
                .map(focus -> focus.stop().gameFrame())
                .orElse(OptionalLong.empty())
                .subscribe(this::showGameFrame);
    }

    Node view() {
        return bar;
    }

    private void show(@Nullable Timeline timeline) {
        layout = timeline == null ? null : new TimelineLayout(timeline);
        bar.setVisible(timeline != null);
        lost.setVisible(timeline != null && timeline.truncated());
        if (layout != null) {
            slider.setValue(layout.here());
            slider.setBlockIncrement(Math.max(KEY_STEP, layout.grain()));
        }
        placeMarks();
        showWhen();
    }

    private void showWhen() {
        DebugModel.State state = debugger.state().getValue();
        boolean paused = state == DebugModel.State.PAUSED;
        boolean inPast = paused && layout != null && layout.timeline().inPast();
        when.setText(
                inPast ? "In the past" : paused ? "Now" : state == DebugModel.State.IDLE ? "Finished" : "Under way");
        Parent root = bar.getScene() == null ? bar : bar.getScene().getRoot();
        if (!inPast) {
            root.getStyleClass().remove(IN_PAST);
        } else if (!root.getStyleClass().contains(IN_PAST)) {
            root.getStyleClass().add(IN_PAST);
        }
    }

    private void showGameFrame(OptionalLong number) {
        gameFrame.setVisible(number.isPresent());
        number.ifPresent(frame -> gameFrame.setText(
                frame == 0
                        ? "Before frame 1"
                        : String.format(
                                Locale.ROOT, "Frame %d, %.2f s", frame, (double) frame / MainLoop.FRAMES_PER_SECOND)));
    }

    private void placeMarks() {
        marks.getChildren().clear();
        double width = marks.getWidth()
                - marks.getInsets().getLeft()
                - marks.getInsets().getRight();
        if (layout != null) {
            for (TimelineLayout.Placed placed : layout.marks((int) (width / MARK_WIDTH))) {
                Node mark = nodeOf(placed.mark());
                mark.relocate(marks.getInsets().getLeft() + placed.at() * width - MARK_WIDTH / 2, 0);
                marks.getChildren().add(mark);
            }
        }
    }

    private Node nodeOf(Timeline.Mark mark) {
        String name = switch (mark.kind()) {
            case OUTPUT -> "Output";
            case BREAKPOINT -> "Breakpoint hit";
            case THROW -> "Throw";
            case LOGGED_ERROR -> "Logged error";
            case FRAME -> "Frame " + mark.frame();
        };
        var node = new Region();
        node.getStyleClass()
                .addAll("time-mark", mark.kind().name().toLowerCase(Locale.ROOT).replace('_', '-') + "-mark");
        node.setAccessibleText(name);
        node.setPickOnBounds(true);
        Tooltips.add(node, () -> name + ". Click to go there.");
        node.setOnMouseClicked(event -> debugger.seek(history -> history.goTo(mark.moment())));
        return node;
    }

    private void goToHandle() {
        TimelineLayout shown = layout;
        double place = slider.getValue();
        if (shown != null && place != shown.here()) {
            debugger.seek(history -> shown.markAt(place)
                    .map(mark -> history.goTo(mark.moment()))
                    .orElseGet(() -> history.goTo(shown.tickAt(place))));
        }
    }
}
