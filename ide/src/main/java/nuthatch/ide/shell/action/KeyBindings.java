package nuthatch.ide.shell.action;

import java.util.HashMap;
import java.util.List;
import java.util.Map;
import java.util.Objects;
import java.util.Optional;
import java.util.stream.Stream;
import javafx.beans.property.IntegerProperty;
import javafx.beans.property.SimpleIntegerProperty;
import javafx.beans.value.ObservableValue;
import javafx.scene.Node;

/**
 * Gives the commands of a window their keys: those that the user has chosen, or else the usual ones. A chosen key wins over
 * the usual key of another command, so a later release cannot take it away.
 */
public final class KeyBindings {
    /** An action, and the menu or the part of the window that it belongs to. */
    public record Command(Action action, String group) {}

    private final List<Command> commands;
    private final Keymap keymap;
    private final IntegerProperty changes = new SimpleIntegerProperty();

    KeyBindings(List<Command> commands, Keymap keymap) {
        this.commands = commands;
        this.keymap = keymap;
        keymap.onChange(this::bind);
        bind();
    }

    /** Those of the part of the window that a node is in. */
    static Optional<KeyBindings> around(Node node) {
        return Stream.iterate(node, Objects::nonNull, Node::getParent)
                .filter(Node::hasProperties)
                .map(each -> (KeyBindings) each.getProperties().get(KeyBindings.class))
                .filter(Objects::nonNull)
                .findFirst();
    }

    void attachTo(Node root) {
        root.getProperties().put(KeyBindings.class, this);
    }

    public List<Command> commands() {
        return commands;
    }

    /** Counts the times that the keys have been given out. */
    public ObservableValue<Number> changes() {
        return changes;
    }

    /** Why an action cannot have a key. */
    public Optional<String> objection(Action action, Chord chord) {
        if (chord.types() && action.usualChords().stream().noneMatch(Chord::types)) {
            return Optional.of("That key types a character. Hold another with it, or use a function key.");
        }
        return Stream.of(MainMenu.values())
                .filter(menu ->
                        Keyboard.current() != Keyboard.MAC && menu.mnemonic().equals(chord))
                .findFirst()
                .map(menu -> chord.text() + " opens the " + menu.label() + " menu.");
    }

    /** The other actions that have a key where this one would have it. */
    public List<Action> conflicts(Action action, Chord chord) {
        return actions()
                .filter(other -> action.competesWith(other) && other.chords().contains(chord))
                .toList();
    }

    /**
     * Gives an action some keys.
     *
     * @param shared whether other actions that have one of them keep it too
     */
    public void assign(Action action, List<Chord> chords, boolean shared) {
        List<Chord> gained = chords.stream()
                .filter(chord -> !action.chords().contains(chord))
                .toList();
        Map<Action, List<Chord>> others = new HashMap<>();
        gained.forEach(chord -> conflicts(action, chord).forEach(other -> others.put(other, other.chords())));
        keymap.choose(action.id(), chords.stream().distinct().toList());
        others.forEach((other, before) -> {
            List<Chord> wanted = before.stream()
                    .filter(chord -> shared || !gained.contains(chord))
                    .toList();
            // One that has only lost a usual key is not stored, and so gets it back when the key is free again.
            if (!other.chords().equals(wanted)) {
                keymap.choose(other.id(), wanted);
            }
        });
    }

    /** Gives an action its usual keys, but for any that the user has chosen for another. */
    public void reset(Action action) {
        keymap.reset(action.id());
    }

    public void resetAll() {
        keymap.resetAll();
    }

    Stream<Action> actions() {
        return commands.stream().map(Command::action);
    }

    private void bind() {
        Map<Action, List<Chord>> chosen = new HashMap<>();
        actions().forEach(action -> keymap.chosenFor(action.id()).ifPresent(keys -> chosen.put(action, keys)));
        actions().forEach(action -> action.setChords(chosen.getOrDefault(action, usualKeysLeft(action, chosen))));
        changes.set(changes.get() + 1);
    }

    private static List<Chord> usualKeysLeft(Action action, Map<Action, List<Chord>> chosen) {
        return action.usualChords().stream()
                .filter(chord -> chosen.entrySet().stream()
                        .noneMatch(other -> other.getValue().contains(chord)
                                && !other.getKey().usualChords().contains(chord)
                                && action.competesWith(other.getKey())))
                .toList();
    }
}
