package nuthatch.ide.debugging.launch;

import java.io.IOException;
import java.nio.file.Path;
import java.time.Duration;
import java.util.ArrayList;
import java.util.List;
import java.util.Objects;
import java.util.Optional;
import java.util.concurrent.CompletableFuture;
import java.util.concurrent.CompletionException;
import javafx.beans.property.ObjectProperty;
import javafx.beans.property.SimpleObjectProperty;
import javafx.beans.value.ObservableValue;
import nuthatch.debugger.attach.Announcement;
import nuthatch.debugger.attach.RemoteSession;
import nuthatch.debugger.attach.dagor.DagorGame;
import nuthatch.debugger.attach.dagor.DagorSession;
import nuthatch.icons.Icon;
import nuthatch.ide.debugging.console.Channel;
import nuthatch.ide.debugging.console.Console;
import nuthatch.ide.debugging.session.DebugModel;
import nuthatch.ide.model.task.Tasks;
import nuthatch.ide.model.workspace.Workspace;
import nuthatch.ide.shell.action.Action;
import nuthatch.ide.shell.action.Actions;
import nuthatch.ide.shell.action.MainMenu;
import nuthatch.ide.shell.notice.Notices;
import nuthatch.ide.shell.pick.Pick;
import nuthatch.ide.shell.pick.QuickPick;
import nuthatch.vm.project.FileNames;
import org.jspecify.annotations.Nullable;

/**
 * Attaches the window to a running game, or to a snapshot. When a game ends by itself, it waits for the game to start again, until the user
 * stops it or starts something else.
 */
public final class Attacher {
    private static final Duration BETWEEN_LOOKS = Duration.ofMillis(300);

    /** A game that answers within this time is not said to be waited for. */
    private static final Duration PROMPT_ANSWER = Duration.ofMillis(500);

    private static final String NO_GAMES =
            "No Dagor game is running, and none with Nuthatch's agent. One that starts will appear here.";
    private static final String HOW_TO_ADD =
            "To add the agent, run `nuthatch agent FOLDER`, and compile the two files that it writes into the game, with"
                    + " NUTHATCH_AGENT defined. Then make a nuthatch::Agent for the VM, and call its poll() once a frame.";

    /**
     * What the window is attached to, or waiting for. Compared by identity, so that a late answer can tell whether it is
     * still wanted.
     */
    private static final class Phase {
        final String status;
        final String titleOfStop;
        /** What to do if the target ends by itself now. */
        final Runnable afterEnd;

        Phase(String status, String titleOfStop, Runnable afterEnd) {
            this.status = status;
            this.titleOfStop = titleOfStop;
            this.afterEnd = afterEnd;
        }
    }

    private final Path agents;
    private final DagorPicks dagor;
    private final DebugModel debugger;
    private final Workspace workspace;
    private final Console console;
    private final QuickPick picks;
    private final Notices notices;
    private final Tasks tasks;
    private final ObjectProperty<@Nullable Phase> phase = new SimpleObjectProperty<>();

    /** Games announce themselves in the folder {@code agents}. Dagor's are looked for on {@code dagorPorts}. */
    public Attacher(
            Path agents,
            List<Integer> dagorPorts,
            DebugModel debugger,
            Workspace workspace,
            Console console,
            QuickPick picks,
            Notices notices,
            Tasks tasks) {
        this.notices = notices;
        this.agents = agents;
        this.debugger = debugger;
        this.workspace = workspace;
        this.console = console;
        this.picks = picks;
        this.tasks = tasks;
        dagor = new DagorPicks(dagorPorts, picks, tasks, this::attachToDagor);
        debugger.onTargetEnded(() -> {
            Phase ended = phase.get();
            phase.set(null);
            if (ended != null) {
                ended.afterEnd.run();
            }
        });
        debugger.onStart(this::close);
        workspace.openWith(".nutsnap", this::openSnapshot);
    }

    public static Path usersAgents() {
        return Announcement.usersFolder();
    }

    public static List<Integer> usualDagorPorts() {
        return DagorGame.USUAL_PORTS;
    }

    /** What the window is attached to or waiting for, in words. Holds null if nothing. */
    public ObservableValue<@Nullable String> status() {
        return phase.map(now -> now.status);
    }

    /** Gives up waiting for a game. */
    public void close() {
        phase.set(null);
    }

    ObservableValue<String> titleOfStop() {
        return phase.map(now -> now.titleOfStop).orElse("Stop");
    }

    /** Stops whatever is going on, be it a run of the window's own. */
    void stop() {
        close();
        if (debugger.state().getValue() == DebugModel.State.IDLE) {
            console.appendLine(Channel.NOTICE, "No longer waiting.");
        } else {
            debugger.stop();
        }
    }

    void addActions(Actions actions) {
        actions.add(
                MainMenu.RUN,
                new Action("Attach…", this::offerGames),
                new Action("Open Snapshot…", () -> workspace.pickFile().ifPresent(this::openSnapshot)));
    }

    /** One that cannot be read leaves what is going on as it is. */
    private void openSnapshot(Path file) {
        Path folder = Objects.requireNonNullElse(
                workspace.folderProperty().getValue(), Path.of("").toAbsolutePath());
        Tasks.forget(tasks.inBackground(() -> RemoteSession.ofSnapshot(file, folder))
                .handle((session, failure) -> {
                    if (failure instanceof IOException unreadable) {
                        notices.show(Icon.ERROR, "Nuthatch " + unreadable.getMessage() + ".");
                    } else if (failure != null) {
                        throw new CompletionException(failure);
                    } else {
                        console.clear();
                        debugger.attach(session, folder, session::start);
                        phase.set(new Phase("Snapshot " + file.getFileName(), "Close Snapshot", () -> {}));
                    }
                    return true;
                }));
    }

    private CompletableFuture<List<Announcement>> running() {
        return tasks.inBackground(() -> Announcement.in(agents));
    }

    private void offerGames() {
        dagor.reset();
        picks.follow("Choose a running game", BETWEEN_LOOKS, () -> running().thenApply(this::rowsOf));
    }

    private List<Pick> rowsOf(List<Announcement> games) {
        List<Pick> rows = new ArrayList<>();
        games.forEach(game -> rows.add(new Pick(
                Icon.DEBUG, game.name(), "process " + game.pid() + " · " + game.folder(), () -> choose(game))));
        rows.addAll(dagor.games());
        if (rows.isEmpty()) {
            rows.add(Pick.note(NO_GAMES));
            rows.addAll(Pick.notes(HOW_TO_ADD));
        }
        rows.add(dagor.anotherHost());
        return rows;
    }

    private void attachToDagor(DagorGame game) {
        Path folder = Objects.requireNonNullElse(
                workspace.folderProperty().getValue(), Path.of("").toAbsolutePath());
        var session = new DagorSession(game, folder);
        console.clear();
        debugger.attach(session, folder, session::start);
        phase.set(new Phase("Attached to " + game.name(), "Detach", () -> {}));
    }

    private void choose(Announcement game) {
        Tasks.forget(running().thenAccept(games -> {
            console.clear();
            attach(game, games, () -> {});
        }));
    }

    /** The games that are running already are not taken for this one's restart, although they may have its name. */
    private void attach(Announcement game, List<Announcement> alreadyRunning, Runnable ifNotLetIn) {
        Path folder = Optional.ofNullable(workspace.folderProperty().getValue())
                .or(() -> FileNames.parse(game.folder()))
                .orElse(Path.of(""));
        RemoteSession session = RemoteSession.to(game, folder);
        var asking = new Phase("Waiting for " + game.name() + " to answer", "Detach", ifNotLetIn);
        Tasks.forget(session.welcomed().thenAccept(welcomed -> {
            if (welcomed) {
                // On the session's thread, so that it comes before what the game prints.
                console.appendLine(Channel.NOTICE, "Attached to " + game + ".");
                ifStill(
                        asking,
                        Duration.ZERO,
                        () -> phase.set(new Phase(
                                "Attached to " + game.name(), "Detach", () -> awaitRestart(game, alreadyRunning))));
            }
        }));
        debugger.attach(session, folder, session::start);
        phase.set(asking);
        ifStill(
                asking,
                PROMPT_ANSWER,
                () -> console.appendLine(
                        Channel.NOTICE,
                        "Waiting for " + game + " to answer, which it does when it next calls poll()."));
    }

    private void awaitRestart(Announcement ended, List<Announcement> others) {
        var waiting = new Phase("Waiting for " + ended.name() + " to start again", "Stop Waiting", () -> {});
        phase.set(waiting);
        console.appendLine(Channel.NOTICE, waiting.status + ". Run > Stop Waiting ends that.");
        lookFor(ended, others, waiting);
    }

    private void lookFor(Announcement ended, List<Announcement> others, Phase waiting) {
        Tasks.forget(running()
                .thenAccept(games -> ifStill(
                        waiting,
                        Duration.ZERO,
                        () -> games.stream()
                                .filter(game -> game.name().equals(ended.name())
                                        && game.folder().equals(ended.folder()))
                                .filter(game -> !others.contains(game))
                                .findFirst()
                                .ifPresentOrElse(
                                        game -> attach(game, games, () -> awaitRestart(game, games)),
                                        () -> ifStill(
                                                waiting, BETWEEN_LOOKS, () -> lookFor(ended, others, waiting))))));
    }

    private void ifStill(Phase expected, Duration delay, Runnable action) {
        tasks.after(delay, () -> {
            if (Objects.equals(phase.get(), expected)) {
                action.run();
            }
        });
    }
}
