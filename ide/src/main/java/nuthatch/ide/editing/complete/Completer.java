package nuthatch.ide.editing.complete;

import java.util.List;
import java.util.concurrent.CompletableFuture;
import nuthatch.ide.model.document.Document;
import nuthatch.vm.analysis.text.Position;

/** Knows what can be typed in documents of some language. */
public interface Completer {
    /**
     * All that fits at a place, the likeliest first, as completions of the text from {@code start} to the caret.
     *
     * @param isIncomplete whether there will be more once the word has a first letter
     */
    record Offer(Position start, List<Suggestion> suggestions, boolean isIncomplete) {
        public Offer(Position start, List<Suggestion> suggestions) {
            this(start, suggestions, false);
        }
    }

    /** Whether a document is in its language. It is asked about no other. */
    boolean knows(Document document);

    /** Whether what has just been typed before the caret is a reason to offer something unasked. It must be quick. */
    boolean invites(Document document, Position caret);

    /**
     * Finds what fits at the caret. The future completes on the JavaFX thread. This is asked only once for a word and its first letter,
     * since the popup narrows the list as the user types.
     */
    CompletableFuture<Offer> complete(Document document, Position caret);
}
