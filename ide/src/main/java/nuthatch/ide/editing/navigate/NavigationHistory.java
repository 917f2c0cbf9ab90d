package nuthatch.ide.editing.navigate;

import java.time.Duration;
import java.util.ArrayList;
import java.util.List;
import java.util.function.IntPredicate;
import java.util.function.Supplier;
import java.util.stream.IntStream;
import javafx.beans.property.BooleanProperty;
import javafx.beans.property.SimpleBooleanProperty;
import javafx.scene.Node;
import javafx.scene.input.MouseButton;
import javafx.scene.input.MouseEvent;
import nuthatch.icons.Icon;
import nuthatch.ide.model.document.Document;
import nuthatch.ide.model.document.Location;
import nuthatch.ide.model.document.Origin;
import nuthatch.ide.model.document.TextMarker;
import nuthatch.ide.model.task.Tasks;
import nuthatch.ide.model.workspace.Workspace;
import nuthatch.ide.shell.action.Action;
import nuthatch.ide.shell.action.Actions;
import nuthatch.ide.shell.action.MainMenu;

/**
 * The places that the user has been at, for Back and Forward. A new place is noted at a change of tab, a jump or a long
 * move of the caret, but not for typing or short moves.
 */
public final class NavigationHistory {
    private static final int MOST_STOPS = 100;
    private static final int LINES_IN_A_JUMP = 10;

    /** A place, which moves with the edits of its document for as long as that is open. */
    private record Stop(Supplier<Location> place, Runnable release) {
        static Stop in(Document document) {
            TextMarker marker = document.markers()
                    .at(document.clamp(document.caretProperty().get()));
            return new Stop(() -> new Location(document.origin(), marker.position()), marker::release);
        }

        Stop fixed() {
            Location location = location();
            return new Stop(() -> location, () -> {});
        }

        Location location() {
            return place.get();
        }

        boolean isIn(Document document) {
            return location().origin().equals(document.origin());
        }
    }

    private final Workspace workspace;
    private final Tasks tasks;
    private final List<Stop> stops = new ArrayList<>();
    private final BooleanProperty canGoBack = new SimpleBooleanProperty();
    private final BooleanProperty canGoForward = new SimpleBooleanProperty();
    private int current = -1;
    private int journeys;
    private boolean moved;
    private boolean jumped;

    public NavigationHistory(Workspace workspace, Tasks tasks) {
        this.workspace = workspace;
        this.tasks = tasks;
        workspace.watch(opened -> opened.caretProperty().subscribe((before, now) -> noteSoon()), this::closed);
        workspace.activeProperty().subscribe((before, now) -> noteSoon());
        workspace.onShow((document, position) -> {
            jumped = true;
            noteSoon();
        });
    }

    public void addActions(Actions actions) {

        actions.add(
                MainMenu.GO,
                new Action("Back", () -> go(-1))
                        .icon(Icon.BACK)
                        .shortcut("Alt+Left")
                        .enabledWhen(canGoBack),
                new Action("Forward", () -> go(1))
                        .icon(Icon.FORWARD)
                        .shortcut("Alt+Right")
                        .enabledWhen(canGoForward));
    }

    /** Makes the side buttons of a mouse work. */
    public void listenTo(Node window) {
        window.addEventFilter(MouseEvent.MOUSE_PRESSED, event -> {
            if (event.getButton() == MouseButton.BACK || event.getButton() == MouseButton.FORWARD) {
                event.consume();
                go(event.getButton() == MouseButton.BACK ? -1 : 1);
            }
        });
    }

    void go(int direction) {
        note();
        if (0 <= current + direction && current + direction < stops.size()) {
            current += direction;
            journeys++;
            publish();
            workspace.show(stops.get(current).location());
            workspace.afterRequests(() -> {
                journeys--;
                moved = false;
                jumped = false;
                // A file that had been closed is a new document now.
                workspace
                        .active()
                        .filter(document -> journeys == 0 && isAtCurrent(document))
                        .ifPresent(this::replaceCurrent);
            });
        }
    }

    /** One gesture can activate a tab and then move its caret, and only where it ends counts. */
    private void noteSoon() {
        if (!moved) {
            moved = true;
            tasks.after(Duration.ZERO, this::note);
        }
    }

    private void note() {
        if (moved && journeys == 0) {
            workspace.active().ifPresent(this::arriveIn);
        }
        moved = false;
        jumped = false;
    }

    private void arriveIn(Document document) {
        int line = document.caretProperty().get().line();
        if (isAtCurrent(document)
                && Math.abs(stops.get(current).location().position().line() - line) < (jumped ? 1 : LINES_IN_A_JUMP)) {
            replaceCurrent(document);
            return;
        }
        remove(index -> index > current || index <= current + 1 - MOST_STOPS);
        stops.add(Stop.in(document));
        current = stops.size() - 1;
        publish();
    }

    private boolean isAtCurrent(Document document) {
        return current >= 0 && stops.get(current).isIn(document);
    }

    private void replaceCurrent(Document document) {
        stops.set(current, Stop.in(document)).release().run();
    }

    /** An untitled text cannot be opened again. The stops in a file stay, and let go of its document. */
    private void closed(Document document) {
        if (document.origin() instanceof Origin.Untitled) {
            remove(index -> stops.get(index).isIn(document));
            publish();
        }
        stops.replaceAll(stop -> stop.isIn(document) ? stop.fixed() : stop);
    }

    private void remove(IntPredicate unwanted) {
        for (int index : IntStream.iterate(stops.size() - 1, each -> each >= 0, each -> each - 1)
                .filter(unwanted)
                .toArray()) {
            stops.remove(index).release().run();
            current -= index <= current ? 1 : 0;
        }
    }

    private void publish() {
        canGoBack.set(current > 0);
        canGoForward.set(current < stops.size() - 1);
    }
}
