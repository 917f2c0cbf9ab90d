package nuthatch.ide.editing.complete;

import static java.util.Objects.requireNonNullElse;

import java.util.List;
import nuthatch.ide.model.document.Document;
import nuthatch.ide.model.task.Tasks;
import nuthatch.ide.model.text.Selection;
import nuthatch.vm.analysis.text.Edit;
import nuthatch.vm.analysis.text.Position;
import org.jspecify.annotations.Nullable;

/** What is on offer at the caret of one document. It asks once for a word, and narrows the answer as that is typed. */
final class Suggestions {
    private static final int LETTERS_FOR_IMPORT = 3;

    private final Document document;
    private final Completer completer;
    private final Runnable onChange;
    private Completer.@Nullable Offer offer;
    private List<Suggestion> shown = List.of();

    /** Whether the user has asked for suggestions or has typed, since last moving the caret elsewhere. */
    private boolean wanted;

    /** Whether the offer was asked for, and did not just come with typing. */
    private boolean requested;

    private boolean asking;
    private boolean askAgain;

    /**
     * The earliest position edited since the completer was last asked. An offer that starts after it is out of date.
     */
    private @Nullable Position editedFrom;

    /** The line up to the caret, as it was when the completer was last asked. */
    private String askedAfter = "";

    Suggestions(Document document, Completer completer, Runnable onChange) {
        this.document = document;
        this.completer = completer;
        this.onChange = onChange;
    }

    /** Call it after each edit of the document. */
    void edited(Edit edit) {
        if (editedFrom == null || edit.start().isBefore(editedFrom)) {
            editedFrom = edit.start();
        }
    }

    /** The best first; empty while there is nothing to show. */
    List<Suggestion> shown() {
        return shown;
    }

    /** Where the text begins that is being completed. */
    Position start() {
        return offer == null ? caret() : offer.start();
    }

    /** Whether taking a suggestion would change nothing. */
    boolean isTyped(Suggestion suggestion) {
        return suggestion.effect() instanceof Suggestion.Types && hasWordOf(suggestion);
    }

    /** Whether the first row is only a guess at what the user wants. A snippet is one even then, since its keyword may be all. */
    boolean isGuess() {
        return !requested
                || (!shown.isEmpty() && shown.get(0).effect() instanceof Suggestion.Expands && hasWordOf(shown.get(0)));
    }

    /** Offers whatever fits, invited or not. */
    void request() {
        requested = true;
        ask();
    }

    private void ask() {
        wanted = completer.knows(document);
        askAgain = asking;
        if (wanted && !asking) {
            asking = true;
            editedFrom = null;
            askedAfter = document.line(caret().line()).content().substring(0, caret().column());
            Tasks.forget(completer
                    .complete(document, caret())
                    .whenComplete((answer, fault) -> asking = false)
                    .thenAccept(this::receive));
        }
    }

    /** Follows the caret after it has moved, by typing or otherwise. */
    void follow(boolean byTyping) {
        narrow();
        if (hasOtherFirstLetter()) {
            ask();
        } else if (offer == null && byTyping) {
            if (completer.knows(document) && completer.invites(document, caret())) {
                requested = false;
                ask();
            } else {
                wanted = false;
            }
        }
    }

    void dismiss() {
        wanted = false;
        offer = null;
        narrow();
    }

    /** Types a suggestion at some carets. See {@link Acceptance#of}. */
    List<List<Selection>> accept(Suggestion suggestion, List<Selection> selections) {
        String typed = requireNonNullElse(typed(), "");
        dismiss();
        return Acceptance.of(suggestion, typed, document, selections);
    }

    private void receive(Completer.Offer answer) {
        if (wanted) {
            offer = answer;
            narrow();
            if (offer == null ? askAgain : hasOtherFirstLetter()) {
                ask();
            }
        }
    }

    private void narrow() {
        String typed = typed();
        List<Suggestion> matches = offer == null || typed == null ? List.of() : matching(typed, offer.suggestions());
        // A word that matches nothing may yet be corrected, but anything else ends the offer.
        boolean inWord =
                typed != null && typed.chars().allMatch(each -> each == '_' || Character.isLetterOrDigit(each));
        if (matches.isEmpty()
                ? !inWord
                : matches.get(0).effect() instanceof Suggestion.LeadsOn && hasWordOf(matches.get(0))) {
            offer = null;
            matches = List.of();
        } else if (!requested && isFinished(matches)) {
            matches = List.of();
        }
        if (!matches.equals(shown)) {
            shown = matches;
            onChange.run();
        }
    }

    /** Other modules have so many names that some would match any word, so unasked they come only by their beginning. */
    private List<Suggestion> matching(String typed, List<Suggestion> offered) {
        List<Suggestion> fitting = offered.stream()
                .filter(each -> requested
                        || !(each.effect() instanceof Suggestion.AddsImport)
                        || (typed.length() >= LETTERS_FOR_IMPORT
                                && each.text().regionMatches(true, 0, typed, 0, typed.length())))
                .toList();
        return Ranking.matching(typed, fitting);
    }

    /** The text from the offer's start to the caret. Null if there is no valid offer, or the caret has left it. */
    private @Nullable String typed() {
        Position start = start();
        Position caret = caret();
        boolean current = offer != null && (editedFrom == null || !editedFrom.isBefore(start));
        return current && caret.line() == start.line() && !caret.isBefore(start)
                ? document.line(caret.line()).content().substring(start.column(), caret.column())
                : null;
    }

    /**
     * Whether the word is a known one, and begins no other that the script has at hand. A list would then only take the
     * arrow keys from someone who is done with the line.
     */
    private boolean isFinished(List<Suggestion> matches) {
        return !matches.isEmpty()
                && isTyped(matches.get(0))
                && matches.stream()
                        .skip(1)
                        .noneMatch(other -> !(other.effect() instanceof Suggestion.AddsImport)
                                && other.text().startsWith(matches.get(0).text()));
    }

    private boolean hasWordOf(Suggestion suggestion) {
        return suggestion.text().equals(typed());
    }

    /** Whether the word begins otherwise than when the offer was made, and that matters. */
    private boolean hasOtherFirstLetter() {
        String typed = typed();
        if (offer == null || typed == null || typed.isEmpty()) {
            return false;
        }
        int column = start().column();
        return column < askedAfter.length() ? askedAfter.charAt(column) != typed.charAt(0) : offer.isIncomplete();
    }

    private Position caret() {
        return document.clamp(document.caretProperty().get());
    }
}
