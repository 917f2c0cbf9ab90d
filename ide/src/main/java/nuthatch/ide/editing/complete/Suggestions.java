package nuthatch.ide.editing.complete;

import java.util.ArrayList;
import java.util.List;
import nuthatch.ide.model.document.Document;
import nuthatch.ide.model.task.Tasks;
import nuthatch.ide.shell.pick.Fuzzy;
import nuthatch.vm.analysis.text.Position;
import org.jspecify.annotations.Nullable;

/** What is on offer at the caret of one document. It asks once for a word, and narrows the answer as that is typed. */
final class Suggestions {
    private static final int MOST_SHOWN = 300;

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

    Suggestions(Document document, Completer completer, Runnable onChange) {
        this.document = document;
        this.completer = completer;
        this.onChange = onChange;
        document.onEdit(edit -> {
            if (editedFrom == null || edit.start().isBefore(editedFrom)) {
                editedFrom = edit.start();
            }
        });
    }

    /** The best first; empty while there is nothing to show. */
    List<Suggestion> shown() {
        return shown;
    }

    /** Where the text begins that is being completed. */
    Position start() {
        return offer == null ? caret() : offer.start();
    }

    /** Whether a suggestion is there in full already. */
    boolean isTyped(Suggestion suggestion) {
        return suggestion.text().equals(typed());
    }

    boolean wereRequested() {
        return requested;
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
            Tasks.forget(completer
                    .complete(document, caret())
                    .whenComplete((answer, fault) -> asking = false)
                    .thenAccept(this::receive));
        }
    }

    /** Follows the caret after it has moved, by typing or otherwise. */
    void follow(boolean byTyping) {
        narrow();
        if (offer == null && byTyping) {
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

    /** Types a suggestion, and returns where it ends. */
    Position accept(Suggestion suggestion) {
        Position start = start();
        Position caret = caret();
        dismiss();
        document.asOneStep(() -> document.replace(start, caret, suggestion.text()));
        return new Position(start.line(), start.column() + suggestion.text().length());
    }

    private void receive(Completer.Offer answer) {
        if (wanted) {
            offer = answer;
            narrow();
            if (offer == null && askAgain) {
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
        if (matches.isEmpty() ? !inWord : matches.get(0).leadsOn() && isTyped(matches.get(0))) {
            offer = null;
            matches = List.of();
        }
        if (!matches.equals(shown)) {
            shown = matches;
            onChange.run();
        }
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
     * The suggestions that match, best first: the typed word itself, then those that begin with it, and then those that
     * have its letters from the start of one of their parts.
     */
    private static List<Suggestion> matching(String typed, List<Suggestion> all) {
        var same = new ArrayList<Suggestion>();
        var sameButForCase = new ArrayList<Suggestion>();
        var others = new ArrayList<Suggestion>();
        for (Suggestion each : all) {
            String text = each.text();
            if (text.startsWith(typed)) {
                same.add(text.length() == typed.length() ? 0 : same.size(), each);
            } else if (text.regionMatches(true, 0, typed, 0, typed.length())) {
                sameButForCase.add(each);
            } else if (typed.length() > 1 && !typed.contains(" ") && hasPartFrom(typed.charAt(0), text)) {
                others.add(each);
            }
        }
        same.addAll(sameButForCase);
        if (same.size() < MOST_SHOWN) {
            same.addAll(Fuzzy.rank(typed, others, Suggestion::text, each -> ""));
        }
        return same.subList(0, Math.min(same.size(), MOST_SHOWN));
    }

    private static boolean hasPartFrom(char letter, String text) {
        for (int at = 0; at < text.length(); at++) {
            char each = text.charAt(at);
            boolean begins = at == 0
                    || !Character.isLetter(text.charAt(at - 1))
                    || (Character.isUpperCase(each) && Character.isLowerCase(text.charAt(at - 1)));
            if (begins && Character.toLowerCase(each) == Character.toLowerCase(letter)) {
                return true;
            }
        }
        return false;
    }

    private Position caret() {
        return document.clamp(document.caretProperty().get());
    }
}
