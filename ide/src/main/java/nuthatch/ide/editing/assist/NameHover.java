package nuthatch.ide.editing.assist;

import static java.util.concurrent.CompletableFuture.completedFuture;

import java.util.Optional;
import java.util.concurrent.CompletableFuture;
import javafx.scene.Node;
import javafx.scene.layout.VBox;
import nuthatch.ide.editing.hover.Hover;
import nuthatch.ide.editing.language.LanguageSupport;
import nuthatch.ide.model.document.Document;
import nuthatch.vm.analysis.text.Position;

/** Says what the name under the pointer is. */
public final class NameHover implements Hover.Provider {
    private final LanguageSupport language;

    public NameHover(LanguageSupport language) {
        this.language = language;
    }

    @Override
    public CompletableFuture<Optional<Node>> describe(Document document, Position position) {
        if (!document.origin().isScript()) {
            return completedFuture(Optional.empty());
        }
        return language.ask(document, (analysis, snapshot) -> analysis.hover(snapshot, position))
                .thenApply(found -> found.isEmpty()
                        ? Optional.empty()
                        : Optional.of(new VBox(
                                10, found.stream().map(DescriptionCards::of).toArray(Node[]::new))));
    }
}
