package nuthatch.ide.lab;

import static java.util.Objects.requireNonNull;

import java.util.List;
import java.util.Locale;
import javafx.beans.value.ObservableValue;
import javafx.scene.Node;
import javafx.scene.control.Button;
import javafx.scene.control.ContentDisplay;
import javafx.scene.control.Label;
import javafx.scene.control.Slider;
import javafx.scene.layout.HBox;
import javafx.scene.layout.Pane;
import javafx.scene.layout.Priority;
import javafx.scene.layout.Region;
import javafx.scene.layout.StackPane;
import nuthatch.debugger.lab.picture.Picture;
import nuthatch.debugger.session.Step;
import nuthatch.icons.Icon;
import nuthatch.ide.editing.cards.Views;
import nuthatch.ide.lab.model.Playback;
import nuthatch.ide.lab.model.RunDriver;
import nuthatch.ide.shell.action.Action;
import nuthatch.ide.shell.action.Actions;
import nuthatch.ide.shell.action.MainMenu;
import nuthatch.ide.shell.layout.Labels;
import org.jspecify.annotations.Nullable;

/** The ways to move through a run: as the Run menu, and as a bar with a slider. */
final class LabRunControls {
    private static final double THUMB = 8;
    private static final int MOST_FLAGS = 100;

    private final Playback playback;
    private final Action restart;
    private final Action back;
    private final Action step;
    private final Action into;
    private final Action out;
    private final Action play;
    private final Action pause;
    private final Action resume;
    private final ObservableValue<Boolean> moving;
    private final Slider slider = new Slider(0, 1, 0);
    private final Label position = Labels.whole("", "position");
    private final Pane flags = new Pane();

    /** While the slider is being set from the run, its changes are not the user's. */
    private boolean following;

    LabRunControls(Playback playback) {
        this.playback = playback;
        ObservableValue<Boolean> canGoOn =
                playback.picture().map(picture -> !picture.moment().isLast()).orElse(true);
        ObservableValue<Boolean> canGoBack = playback.picture()
                .map(picture -> picture.step() > 0 || picture.moment().isInScript())
                .orElse(false);
        moving = playback.running().flatMap(running -> playback.playing().map(playing -> running || playing));
        restart = new Action("Restart", () -> playback.goTo(0))
                .icon(Icon.RESTART)
                .shortcut("Shortcut+Shift+F5", "Shift+F5");
        back = new Action("Back", playback::back)
                .id("step-back")
                .icon(Icon.STEP_BACK)
                .shortcut("F7")
                .enabledWhen(canGoBack);
        step = stepping("Step", Step.OVER, canGoOn)
                .id("step-over")
                .icon(Icon.STEP_OVER)
                .shortcut("F10");
        into = stepping("Step Into", Step.INTO, canGoOn).icon(Icon.STEP_INTO).shortcut("F11");
        out = stepping("Step Out", Step.OUT, canGoOn).icon(Icon.STEP_OUT).shortcut("Shift+F11");
        play = new Action("Play", playback::play).icon(Icon.RUN).shortcut("F8").enabledWhen(moving.map(on -> !on));
        pause = new Action("Pause", playback::pause)
                .icon(Icon.PAUSE)
                .shortcut("F8")
                .enabledWhen(moving);
        resume = new Action("Continue", playback::resume)
                .icon(Icon.CONTINUE)
                .shortcut("F5")
                .enabledWhen(canGoOn);
    }

    void addActions(Actions actions) {
        actions.add(MainMenu.RUN, step, into, out, back);
        actions.add(MainMenu.RUN, play, pause, resume, restart);
        actions.add(
                MainMenu.GO,
                new Action("Next Mistake", this::goToMistake)
                        .icon(Icon.WARNING)
                        .shortcut("F2")
                        .enabledWhen(playback.extent()
                                .map(whole -> !whole.mistakeSteps().isEmpty())
                                .orElse(false)));
    }

    Node view() {
        Button playButton = labelled(play);
        Button pauseButton = labelled(pause);
        moving.subscribe(on -> {
            playButton.setVisible(!on);
            pauseButton.setVisible(on);
        });
        slider.setAccessibleText("Step of the run");
        slider.setBlockIncrement(1);
        slider.valueProperty().subscribe((before, now) -> {
            if (!following && Math.round(before.doubleValue()) != Math.round(now.doubleValue())) {
                playback.goTo((int) Math.round(now.doubleValue()));
            }
        });
        playback.picture().subscribe(picture -> follow());
        playback.extent().subscribe(extent -> {
            follow();
            raiseFlags(extent);
        });
        flags.setMouseTransparent(true);
        flags.setPrefSize(0, 0);
        var track = new StackPane(slider, flags);
        HBox.setHgrow(track, Priority.ALWAYS);
        var bar = new HBox(
                restart.toolButton(),
                labelled(back),
                Views.styled(labelled(step), "main"),
                labelled(into),
                out.toolButton(),
                new StackPane(playButton, pauseButton),
                resume.toolButton(),
                track,
                position);
        bar.setId("lab-transport");
        return bar;
    }

    private Action stepping(String title, Step kind, ObservableValue<Boolean> possible) {
        return new Action(title, () -> playback.step(kind)).enabledWhen(possible);
    }

    private static Button labelled(Action action) {
        Button button = action.toolButton();
        button.setContentDisplay(ContentDisplay.LEFT);
        button.setMinWidth(Region.USE_PREF_SIZE);
        return button;
    }

    private void goToMistake() {
        Picture picture = playback.picture().getValue();
        List<Integer> steps = requireNonNull(playback.extent().getValue()).mistakeSteps();
        playback.goTo(steps.stream()
                .filter(at -> picture != null && at > picture.step())
                .findFirst()
                .orElse(steps.get(0)));
    }

    private void follow() {
        Picture picture = playback.picture().getValue();
        RunDriver.Extent extent = playback.extent().getValue();
        int at = picture == null ? 0 : picture.step();
        following = true;
        slider.setDisable(extent == null);
        slider.setMax(Math.max(1, extent == null ? 0 : extent.steps() - 1));
        if (!slider.isValueChanging()) {
            slider.setValue(extent == null ? 0 : at);
        }
        following = false;
        String of = extent == null ? "" : String.format(Locale.ENGLISH, " of %,d", extent.steps() - 1);
        position.setText(picture == null ? "" : String.format(Locale.ENGLISH, "Step %,d%s", at, of));
    }

    /** Marks the steps at which mistakes show. Of those that would lie on one another, it marks the first. */
    private void raiseFlags(RunDriver.@Nullable Extent extent) {
        flags.getChildren().clear();
        double last = Double.NEGATIVE_INFINITY;
        for (int at : extent == null ? List.<Integer>of() : extent.mistakeSteps()) {
            if (at - last < slider.getMax() / MOST_FLAGS) {
                continue;
            }
            last = at;
            Node flag = Icon.WARNING.node(12);
            flag.layoutXProperty()
                    .bind(flags.widthProperty()
                            .subtract(2 * THUMB)
                            .multiply(at / slider.getMax())
                            .add(THUMB - 6));
            flag.setLayoutY(2);
            flags.getChildren().add(flag);
        }
    }
}
