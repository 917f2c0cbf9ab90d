package nuthatch.ide.assist;

import static java.util.concurrent.CompletableFuture.completedFuture;

import java.util.Optional;
import java.util.concurrent.CompletableFuture;
import javafx.scene.Node;
import javafx.scene.layout.VBox;
import nuthatch.ide.document.Document;
import nuthatch.ide.hover.Hover;
import nuthatch.ide.insight.Insight;
import nuthatch.vm.analysis.text.Position;

/** Says what the name under the pointer is. */
public final class NameHover implements Hover.Provider {
    private final Insight insight;

    public NameHover(Insight insight) {
        this.insight = insight;
    }

    @Override
    public CompletableFuture<Optional<Node>> describe(Document document, Position position) {
        if (!document.origin().isScript()) {
            return completedFuture(Optional.empty());
        }
        return insight.ask(document, (inquiry, draft) -> inquiry.describe(draft, position))
                .thenApply(found -> found.isEmpty()
                        ? Optional.empty()
                        : Optional.of(new VBox(10, found.stream().map(Cards::of).toArray(Node[]::new))));
    }
}
