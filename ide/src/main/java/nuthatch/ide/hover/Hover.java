package nuthatch.ide.hover;

import java.util.List;
import java.util.Optional;
import java.util.concurrent.CompletableFuture;
import java.util.function.Consumer;
import javafx.animation.PauseTransition;
import javafx.geometry.Point2D;
import javafx.scene.Node;
import javafx.scene.input.KeyEvent;
import javafx.scene.input.MouseEvent;
import javafx.util.Duration;
import javafx.util.Subscription;
import nuthatch.ide.document.Document;
import nuthatch.ide.editor.Editor;
import nuthatch.ide.editor.EditorFeature;
import nuthatch.ide.editor.TextView;
import nuthatch.ide.task.Tasks;
import nuthatch.ide.text.Position;

/** Asks its providers about the place where the pointer rests, and shows their answers on one card, in their order. */
public final class Hover implements EditorFeature {
    private static final Duration DELAY = Duration.millis(300);

    /** One source of things to say. */
    @FunctionalInterface
    public interface Provider {
        /** A new node about the character at a position, if there is something to say. Completes on the JavaFX thread. */
        CompletableFuture<Optional<Node>> describe(Document document, Position position);
    }

    private final List<Provider> providers;

    public Hover(Provider... providers) {
        this.providers = List.of(providers);
    }

    @Override
    public Subscription install(Editor editor) {
        TextView area = editor.area();
        var card = new Card(area);
        var rest = new PauseTransition(DELAY);
        area.addEventFilter(MouseEvent.MOUSE_MOVED, move -> {
            var point = new Point2D(move.getX(), move.getY());
            rest.setOnFinished(event -> area.characterAt(point)
                    .filter(position -> area.getScene() != null && !card.isAbout(position))
                    .ifPresent(position -> ask(
                            editor.document(),
                            position,
                            card.begin(position, area.localToScreen(point), providers.size()))));
            rest.playFromStart();
        });
        area.addEventHandler(MouseEvent.MOUSE_EXITED, event -> rest.stop());
        area.addEventFilter(MouseEvent.MOUSE_PRESSED, event -> rest.stop());
        area.addEventFilter(KeyEvent.KEY_PRESSED, event -> rest.stop());
        return () -> {
            rest.stop();
            card.hide();
        };
    }

    private void ask(Document document, Position position, List<Consumer<Node>> places) {
        for (int index = 0; index < providers.size(); index++) {
            Consumer<Node> place = places.get(index);
            Tasks.forget(
                    providers.get(index).describe(document, position).thenAccept(answer -> answer.ifPresent(place)));
        }
    }
}
