package nuthatch.ide.editing.complete;

import java.util.Optional;
import java.util.concurrent.CompletableFuture;
import java.util.function.Supplier;
import javafx.scene.Node;
import nuthatch.icons.Icon;

/**
 * A row of the completion popup.
 *
 * @param detail follows the text in a quieter colour
 * @param leadsOn whether it is only the first part of something, as a folder is of a path
 * @param about gives what to show while the row is selected, and completes on the JavaFX thread
 */
public record Suggestion(
        Icon icon, String text, String detail, boolean leadsOn, Supplier<CompletableFuture<Optional<Node>>> about) {}
