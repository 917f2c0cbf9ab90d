package nuthatch.ide.shell.action;

import static org.assertj.core.api.Assertions.assertThat;

import java.io.IOException;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.ArrayList;
import java.util.List;
import java.util.stream.Stream;
import javafx.scene.input.KeyCode;
import nuthatch.ide.model.state.Folders;
import nuthatch.ide.model.state.UserStorage;
import nuthatch.ide.model.task.ManualTasks;
import nuthatch.ide.model.task.Tasks;
import nuthatch.ide.shell.action.KeyBindings.Command;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.api.io.TempDir;

class KeyBindingsTest {
    private static final Chord F2 = Chord.parse("F2");
    private static final Chord F5 = Chord.parse("F5");
    private static final Chord F6 = Chord.parse("F6");

    private final ManualTasks tasks = new ManualTasks();
    private final List<String> told = new ArrayList<>();

    @TempDir
    Path folder;

    /** The keys of one running window. */
    private final class Instance {
        final Action debug = new Action("Debug", () -> {}).shortcut("F5");
        final Action resume = new Action("Continue", () -> {}).shortcut("F5");
        final Action pane = new Action("Next Pane", () -> {}).shortcut("F6");
        final Action symbol =
                new Action("Rename Symbol…", () -> {}).shortcut("F2").within("editor");
        final Action file = new Action("Rename File…", () -> {}).shortcut("F2").within("files");
        final Keymap keymap;
        final KeyBindings bindings;

        Instance(Action... more) {
            var storage = new UserStorage(new Folders(folder, folder), tasks);
            storage.onTrouble(told::add);
            keymap = new Keymap(storage.settings());
            bindings = new KeyBindings(
                    Stream.concat(Stream.of(debug, resume, pane, symbol, file), Stream.of(more))
                            .map(action -> new Command(action, ""))
                            .toList(),
                    keymap);
        }

        void catchUp() {
            Tasks.forget(keymap.catchUp());
            tasks.settle();
        }
    }

    @Test
    void keysConflictOnlyWhereBothWork() {
        var window = new Instance();
        assertThat(window.bindings.conflicts(window.symbol, F2)).isEmpty();
        assertThat(window.bindings.conflicts(window.pane, F2)).containsExactly(window.symbol, window.file);
        assertThat(window.bindings.conflicts(window.symbol, F6)).containsExactly(window.pane);
    }

    @Test
    void aKeyThatIsTakenGoesBackWhenItIsFreeAgain() {
        var window = new Instance();
        window.bindings.assign(window.debug, List.of(F6), false);
        assertThat(window.pane.chords()).isEmpty();
        assertThat(window.resume.chords()).containsExactly(F5);

        window.bindings.reset(window.pane);
        assertThat(window.pane.chords()).isEmpty();
        window.bindings.reset(window.debug);
        assertThat(window.pane.chords()).containsExactly(F6);
        assertThat(window.debug.chords()).containsExactly(F5);
    }

    @Test
    void aChosenKeyCanBeTakenOrShared() {
        var window = new Instance();
        window.bindings.assign(window.debug, List.of(F5, F6), true);
        assertThat(List.of(window.resume.keys(), window.pane.keys())).containsExactly("F5", "F6");

        window.bindings.assign(window.resume, List.of(F6), false);
        assertThat(window.debug.chords()).containsExactly(F5);
        assertThat(window.pane.chords()).isEmpty();
    }

    @Test
    void choicesOutliveARenamedLabelAndWinOverANewCommand() {
        var first = new Instance(new Action("Save As…", () -> {}));
        first.bindings.assign(first.bindings.commands().get(5).action(), List.of(Chord.parse("F9")), false);
        first.bindings.assign(first.pane, List.of(), false);
        tasks.settle();

        Action renamed = new Action("Save Under Another Name…", () -> {}).id("save-as");
        Action added = new Action("New", () -> {}).shortcut("F9", "F4");
        assertThat(new Instance(renamed, added).pane.chords()).isEmpty();
        assertThat(List.of(renamed.keys(), added.keys())).containsExactly("F9", "F4");
    }

    @Test
    void anotherWindowFollowsAndKeepsWhatItHasNotWrittenYet() {
        var first = new Instance();
        var second = new Instance();
        first.bindings.assign(first.debug, List.of(Chord.parse("F9")), false);
        tasks.settle();
        second.bindings.assign(second.pane, List.of(Chord.parse("F7")), false);
        second.catchUp();
        assertThat(second.pane.keys()).isEqualTo("F7");

        for (Instance window : List.of(first, second)) {
            window.catchUp();
            assertThat(List.of(window.debug.keys(), window.pane.keys())).containsExactly("F9", "F7");
        }
        first.bindings.resetAll();
        tasks.settle();
        second.catchUp();
        assertThat(second.debug.keys()).isEqualTo("F5");
    }

    @Test
    void aBadEntryIsNamedAndAFileThatIsBeingEditedIsLeftAlone() throws IOException {
        Path file = Files.writeString(folder.resolve("settings.json"), """
                {"version": 1, "keys": {"debug": {"keys": ["Ctrl+Nothing"]}, "next-pane": {"keys": ["F7"]}}}""");
        var window = new Instance();
        tasks.settle();
        assertThat(List.of(window.debug.keys(), window.pane.keys())).containsExactly("F5", "F7");
        assertThat(told).singleElement().asString().contains("keys: debug");

        Files.writeString(file, "{\"version\": 1, \"ke");
        window.catchUp();
        assertThat(window.pane.keys()).isEqualTo("F7");
        assertThat(file).hasContent("{\"version\": 1, \"ke");
    }

    @Test
    void everyKeyCanBeStored() {
        assertThat(Stream.of(KeyCode.values())
                        .flatMap(key -> Chord.of(new Chord(key, true, true, false, false).press()).stream()))
                .hasSizeGreaterThan(200)
                .allSatisfy(chord -> assertThat(Chord.parse(chord.name())).isEqualTo(chord));
    }

    @Test
    void aKeyThatTypesIsRefused() {
        var window = new Instance();
        assertThat(window.bindings.objection(window.debug, Chord.parse("Shift+Comma")))
                .isPresent();
        assertThat(window.bindings.objection(window.debug, Chord.parse("Ctrl+Comma")))
                .isEmpty();
    }

    @Test
    void aSentenceNamesTheKeysThatWork() {
        var window = new Instance();
        window.bindings.assign(window.debug, List.of(F6), false);
        assertThat(KeyNames.in(window.bindings, "F5, Continue (F5), F6, Shift+F5, F55 and 0xF5"))
                .isEqualTo("F6, Continue (F5), “Next Pane”, Shift+F5, F55 and 0xF5");
    }
}
