package nuthatch.ide.editing.hover;

import java.time.Duration;
import java.util.List;
import java.util.Optional;
import java.util.concurrent.CompletableFuture;
import java.util.function.Consumer;
import javafx.scene.Node;
import javafx.util.Subscription;
import nuthatch.ide.editing.editor.Editor;
import nuthatch.ide.editing.editor.EditorFeature;
import nuthatch.ide.model.document.Document;
import nuthatch.ide.model.task.Tasks;
import nuthatch.vm.analysis.text.Position;
import org.fxmisc.richtext.CodeArea;
import org.fxmisc.richtext.event.MouseOverTextEvent;

/** Asks its providers about the place where the pointer rests, and shows their answers on one card, in their order. */
public final class Hover implements EditorFeature {
    private static final Duration DELAY = Duration.ofMillis(300);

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
        CodeArea area = editor.area();
        var card = new HoverPopup(area);
        area.setMouseOverTextDelay(DELAY);
        area.addEventHandler(MouseOverTextEvent.MOUSE_OVER_TEXT_BEGIN, event -> {
            Position position = editor.position(event.getCharacterIndex());
            if (card.isAbout(position)) {
                return;
            }
            List<Consumer<Node>> places = card.begin(position, event.getScreenPosition(), providers.size());
            for (int index = 0; index < providers.size(); index++) {
                Consumer<Node> place = places.get(index);
                Tasks.forget(providers
                        .get(index)
                        .describe(editor.document(), position)
                        .thenAccept(answer -> answer.ifPresent(place)));
            }
        });
        return card::hide;
    }
}
