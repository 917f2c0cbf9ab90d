package nuthatch.ide.lab;

import static java.util.Objects.requireNonNull;

import java.nio.file.Path;
import java.util.List;
import java.util.concurrent.CompletableFuture;
import java.util.function.Consumer;
import javafx.scene.Node;
import javafx.scene.layout.StackPane;
import nuthatch.debugger.lab.editing.ApiReference;
import nuthatch.icons.Icon;
import nuthatch.ide.lab.lesson.Lesson;
import nuthatch.ide.lab.lesson.Lessons;
import nuthatch.ide.model.task.Tasks;
import nuthatch.ide.shell.action.Action;
import nuthatch.ide.shell.action.Actions;
import org.jspecify.annotations.Nullable;

/** The Stack Lab takes the whole window, with menus of its own, until the user goes back. It is made when first wanted. */
public final class StackLab implements AutoCloseable {
    private static final String KEYS = "Shortcut+Shift+L";

    private final LabServices around;
    private final StackPane layers = new StackPane();
    private final Node notices;
    private final StackPane homeOfNotices;
    private @Nullable CompletableFuture<LabView> lab;
    private Runnable onLeave = () -> {};
    private Consumer<LabView> separate = view -> {};

    public final Action open =
            new Action("Stack Lab", this::open).icon(Icon.LAB).shortcut(KEYS).onToolbar();

    /** The window's notices move into the Lab while that shows. */
    public StackLab(LabServices around, Node notices) {
        this.around = around;
        this.notices = notices;
        homeOfNotices = new StackPane(notices);
    }

    /** Holds the notices while the Lab is out of sight. */
    public Node homeOfNotices() {
        return homeOfNotices;
    }

    /**
     * Puts the Lab in front of the rest of the window.
     *
     * @param actions those of the rest, whose keys must not reach it from the Lab
     * @param onLeave gives the keyboard back
     */
    public Node over(Node rest, Actions actions, Runnable onLeave) {
        this.onLeave = onLeave;
        separate = view -> view.keepApartFrom(rest, actions);
        layers.getChildren().add(rest);
        return layers;
    }

    /** Brings the Lab to the front, on a recording. */
    public void openRecording(Path file) {
        open();
        Tasks.forget(requireNonNull(lab).thenAccept(view -> view.openRecording(file)));
    }

    @Override
    public void close() {
        if (lab != null) {
            Tasks.forget(lab.thenAccept(LabView::close));
        }
    }

    private void open() {
        if (lab == null) {
            // Keys that are typed while it loads are meant for the Lab, and not for the script that is still in sight.
            layers.requestFocus();
            lab = around.tasks().inBackground(StackLab::prepare).thenApply(this::build);
        }
        Tasks.forget(lab.thenAccept(view -> {
            if (layers.getScene().getWindow().isShowing()) {
                bringForward(view.view());
                view.enter(notices);
            }
        }));
    }

    /** Loads the lessons and the API's reference, which is too slow for the JavaFX thread. */
    private static List<Lesson> prepare() {
        var unused = ApiReference.find("sq_open");
        return Lessons.load();
    }

    private LabView build(List<Lesson> lessons) {
        var view = new LabView(
                lessons,
                around,
                new Action("Back to the Editor", this::leave).icon(Icon.BACK).shortcut(KEYS));
        separate.accept(view);
        layers.getChildren().add(view.view());
        return view;
    }

    private void leave() {
        Tasks.forget(requireNonNull(lab).thenAccept(LabView::leave));
        Node rest = layers.getChildren().get(0);
        homeOfNotices.getChildren().setAll(notices);
        bringForward(rest);
        rest.requestFocus();
        onLeave.run();
    }

    private void bringForward(Node front) {
        layers.getChildren().forEach(layer -> layer.setVisible(layer.equals(front)));
    }
}
