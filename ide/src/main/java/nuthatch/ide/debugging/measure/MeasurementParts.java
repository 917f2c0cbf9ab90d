package nuthatch.ide.debugging.measure;

import java.util.List;
import java.util.Optional;
import javafx.scene.Parent;
import javafx.util.Subscription;
import nuthatch.debugger.measure.Coverage;
import nuthatch.debugger.measure.Measurement;
import nuthatch.debugger.measure.Profile;
import nuthatch.icons.Icon;
import nuthatch.ide.debugging.launch.RunActions;
import nuthatch.ide.debugging.session.RunningFiles;
import nuthatch.ide.editing.editor.Editor;
import nuthatch.ide.editing.editor.EditorFeature;
import nuthatch.ide.model.document.Origin;
import nuthatch.ide.model.task.Tasks;
import nuthatch.ide.model.workspace.Workspace;
import nuthatch.ide.shell.action.Action;
import nuthatch.ide.shell.action.Actions;
import nuthatch.ide.shell.action.MainMenu;
import nuthatch.ide.shell.layout.Deferred;
import nuthatch.ide.shell.layout.Panel;
import nuthatch.ide.shell.layout.Stylesheets;
import nuthatch.ide.shell.layout.WindowLayout;

/** Puts the profiler and coverage into the window. */
public final class MeasurementParts implements EditorFeature {
    static final String STYLESHEET = Stylesheets.of(MeasurementParts.class, "measure.css");

    private static final double PANEL_HEIGHT = 250;

    private final MeasurementResults<Profile> profiles;
    private final MeasurementResults<Coverage> coverages;

    public MeasurementParts(Workspace workspace, RunningFiles running, Tasks tasks) {
        profiles = new MeasurementResults<>(
                workspace,
                running,
                tasks,
                Measurement::ofTime,
                profile -> profile.files().stream().map(Profile.Heat::file).toList());
        coverages = new MeasurementResults<>(
                workspace,
                running,
                tasks,
                Measurement::ofCoverage,
                coverage -> coverage.files().stream().map(Coverage.File::source).toList());
    }

    @Override
    public Subscription install(Editor editor) {
        return new HeatLane(profiles).install(editor).and(new CoverageLane(coverages).install(editor));
    }

    /** Shows the coverage of runs that were not the session's. */
    public void show(Coverage coverage) {
        coverages.show(coverage, file -> Optional.ofNullable(file.path()).map(Origin.OnDisk::new));
    }

    /** Adds the two panels to the dock, and gives the actions that fill them. */
    public List<Action> addTo(WindowLayout frame, Actions actions, RunActions runs) {
        Action profile = runs.runInside("Run with Profiler", profiles::measure).icon(Icon.PROFILE);
        Action cover = runs.runInside("Run with Coverage", coverages::measure).icon(Icon.COVERAGE);
        actions.add(
                MainMenu.VIEW,
                dock(frame, "Profile", new Deferred(() -> new ProfilePane(profiles, profile)), profiles),
                dock(frame, "Coverage", new Deferred(() -> new CoveragePane(coverages, cover)), coverages));
        actions.add(MainMenu.VIEW, clearing("Clear Profile", profiles), clearing("Clear Coverage", coverages));
        return List.of(profile, cover);
    }

    private static Action dock(WindowLayout frame, String title, Parent pane, MeasurementResults<?> results) {
        pane.getStyleClass().add("measure");
        pane.getStylesheets().add(STYLESHEET);
        var panel = new Panel(title, pane, List.of(clearing("Clear " + title, results)));
        results.revealBy(() -> frame.dock().show(panel));
        results.latest()
                .subscribe((before, now) -> frame.dock().setNeededHeight(panel, now == null ? 0 : PANEL_HEIGHT));
        return frame.dock().add(panel);
    }

    private static Action clearing(String title, MeasurementResults<?> results) {
        return new Action(title, results::clear)
                .icon(Icon.CLEAR)
                .enabledWhen(results.latest().map(result -> true).orElse(false));
    }
}
