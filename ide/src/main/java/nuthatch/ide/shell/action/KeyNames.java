package nuthatch.ide.shell.action;

import java.util.Comparator;
import java.util.Optional;
import java.util.function.Consumer;
import java.util.regex.Matcher;
import java.util.regex.Pattern;
import java.util.stream.Stream;
import javafx.scene.Node;
import javafx.scene.control.Labeled;

/**
 * Keeps sentences true that name keys. Write the usual key of Linux and Windows, as in "Press F5" or "Ctrl+Shift+F", and it
 * is shown as the key that its command has now, or as the command's name if that has none. Of commands that share a key the first is meant, unless
 * another is named, as in "Continue (F5)".
 */
public final class KeyNames {
    private static final Pattern CHORD = Pattern.compile(
            "(?<![\\w+])(?:(?:(?:Ctrl|Shift|Alt)\\+)+(?:[A-Z0-9]|Enter|Space)|(?:(?:Ctrl|Shift|Alt)\\+)*F(?:1[0-2]|[1-9]))(?![\\w+])");

    private KeyNames() {}

    /** A sentence as it is to be shown now, at a node that is in the window. */
    public static String in(Node place, String sentence) {
        return KeyBindings.around(place).map(bindings -> in(bindings, sentence)).orElse(sentence);
    }

    /** Rewrites the text that a label has now, whenever keys change. */
    public static <T extends Labeled> T follow(T label) {
        follow(label, label.getText(), label::setText);
        return label;
    }

    /** Hands over a sentence when a node comes into the window, and again whenever keys change. */
    public static void follow(Node place, String sentence, Consumer<String> show) {
        if (CHORD.matcher(sentence).find()) {
            place.sceneProperty()
                    .map(scene -> KeyBindings.around(place).orElse(null))
                    .flatMap(bindings -> bindings.changes().map(count -> in(bindings, sentence)))
                    .orElse(sentence)
                    .subscribe(show);
        }
    }

    /** A sentence as it is to be shown now, among some commands. */
    public static String in(KeyBindings bindings, String sentence) {
        return CHORD.matcher(sentence)
                .replaceAll(found ->
                        Matcher.quoteReplacement(ownerOf(found.group(), sentence.substring(0, found.start()), bindings)
                                .map(action -> action.keys().isEmpty() ? "“" + action.title() + "”" : action.keys())
                                .orElse(found.group())));
    }

    private static Optional<Action> ownerOf(String keys, String before, KeyBindings bindings) {
        // A Mac has Command for most keys with Ctrl, and Control for the rest.
        return Stream.of(keys.replace("Ctrl", "Shortcut"), keys)
                .map(usual -> Chord.of(Keyboard.current().keysFor(usual).get(0)))
                .flatMap(chord ->
                        bindings.actions().filter(action -> action.usualChords().contains(chord)))
                .min(Comparator.comparing(action -> !before.endsWith(action.title() + " (")));
    }
}
