package nuthatch.ide;

import static java.nio.charset.StandardCharsets.UTF_8;
import static javafx.scene.input.KeyCode.B;
import static javafx.scene.input.KeyCode.DOWN;
import static javafx.scene.input.KeyCode.END;
import static javafx.scene.input.KeyCode.F9;
import static javafx.scene.input.KeyCode.O;
import static javafx.scene.input.KeyCode.R;
import static javafx.scene.input.KeyCode.S;
import static javafx.scene.input.KeyCode.SHIFT;
import static javafx.scene.input.KeyCode.SHORTCUT;
import static javafx.scene.input.KeyCode.W;
import static org.assertj.core.api.Assertions.assertThat;
import static org.assertj.core.api.Assertions.within;

import java.io.IOException;
import java.io.InputStream;
import java.nio.charset.Charset;
import java.nio.file.Files;
import java.nio.file.Path;
import javafx.scene.Node;
import nuthatch.ide.debugging.breakpoints.Breakpoint;
import nuthatch.ide.debugging.breakpoints.BreakpointRule;
import nuthatch.ide.debugging.breakpoints.StopPoint;
import nuthatch.ide.model.document.Document;
import nuthatch.ide.model.document.Origin;
import nuthatch.vm.analysis.text.Position;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.CsvSource;

class RestartTest extends WindowFixture {
    private static final BreakpointRule RULE = new BreakpointRule(true, "a > 1", "3", "a is {a}");

    @Test
    void tabsLayoutThemeAndBreakpointsComeBack() throws IOException {
        Path first = open("a.nut", "one()\ntwo()\n");
        press(DOWN);
        press(F9);
        run(() -> workbench.breakpoints.put(new Breakpoint(new Origin.OnDisk(first), 1, RULE)));
        press(SHORTCUT, W);
        run(() -> workbench.workspace.files().rename(first, folder.resolve("renamed.nut")));
        open("b.nut", "b\n".repeat(300) + "b");
        press(SHORTCUT, END);
        press(SHORTCUT, B);
        click("View");
        click("Dark Theme");

        restart();

        expectShown("Ln 301, Col 2");
        eventually(() -> {
            assertThat(gutterRow(301)).isNotNull();
            assertThat(workbench.breakpoints.all())
                    .containsExactly(new Breakpoint(new Origin.OnDisk(folder.resolve("renamed.nut")), 1, RULE));
            assertThat(shown("#files")).isEmpty();
            assertThat(stage.getScene().getStylesheets()).anyMatch(sheet -> sheet.endsWith("dark.css"));
        });
    }

    @Test
    void foldsAndDividersComeBack() throws IOException {
        open("a.nut", "f({\n  one\n})\ng({\n  two\n})");
        click(() -> gutterRow(4).lookup(".foldable"));
        double usual = get(this::heightOfFiles);
        robot.drag(get(() -> shown(".split-pane-divider").get(0).localToScreen(100, 0)))
                .dropBy(0, -80);
        eventually(() -> assertThat(heightOfFiles()).isCloseTo(usual - 80, within(3.0)));

        restart();

        expectText("f({\n  one\n})\ng({\n})");
        eventually(() -> assertThat(heightOfFiles()).isCloseTo(usual - 80, within(6.0)));
    }

    private double heightOfFiles() {
        return shown("#files").get(0).getLayoutBounds().getHeight();
    }

    @Test
    void anEarlierProjectIsOfferedAndOpensWithItsTabs() throws IOException {
        open("a.nut", "first");
        picker.willAnswer(Files.createDirectory(folder.resolve("other")));
        press(SHORTCUT, SHIFT, O);
        eventually(
                () -> assertThat(texts(".recent")).contains(folder.getFileName().toString()));

        press(SHORTCUT, R);
        type("\n");

        expectText("first");
    }

    /** The samples are as the first release wrote them. Never change them: add others for a later format. */
    @Test
    void theFilesOfVersionOneAreUnderstood() throws IOException {
        stop();
        Path main = Files.writeString(folder.resolve("main.nut"), "\uFEFFone()\r\ntwo()\r\n");
        Files.writeString(folder.resolve("menu.nut"), "\n// меню", Charset.forName("windows-1251"));
        install("settings.json", folders.settings().resolve("settings.json"));
        install("state.json", folders.state().resolve("state.json"));
        install("unsaved.json", folders.state().resolve("unsaved/3f2b8c1e-7a54-4d09-9b6e-0c1d2e3f4a5b.1.json"));

        start();

        expectText("// é\none()\ntwo()\n");
        eventually(() -> {
            Document menu = workbench.workspace.documents().get(1);
            assertThat(menu.text()).hasToString("\n// меню");
            assertThat(menu.caretProperty().get()).isEqualTo(new Position(1, 4));
            assertThat(workbench.breakpoints.all()).containsExactly(new Breakpoint(new Origin.OnDisk(main), 2, RULE));
            assertThat(workbench.breakpoints.withoutLine())
                    .containsExactly(new StopPoint.OnCall("update", BreakpointRule.ALWAYS.enabled(false)));
            assertThat(workbench.breakpoints.throwFilters().get()).hasSize(2);
            assertThat(stage.getScene().getStylesheets()).anyMatch(sheet -> sheet.endsWith("dark.css"));
            assertThat(stage.getWidth()).isEqualTo(1200);
            assertThat(shown("#search")).hasSize(1);
            Node files = shown("#files").get(0);
            assertThat(files.localToScene(files.getLayoutBounds()).getWidth()).isEqualTo(320 * 1.25);
            assertThat(shown(".notice")).hasSize(1);
        });
        press(SHORTCUT, S);
        eventually(() -> assertThat(Files.readString(main)).isEqualTo("\uFEFF// é\r\none()\r\ntwo()\r\n"));
    }

    @ParameterizedTest
    @CsvSource({"Finish, fresh, fresh", "Take Back, old, old", "Leave as It Is, fresh, old"})
    void aRenameThatWasCutShortIsOfferedUntilTheUserChooses(String choice, String inFile, String inTab)
            throws IOException {
        stop();
        Charset cyrillic = Charset.forName("windows-1251");
        Path tab = Files.writeString(folder.resolve("lib.nut"), "return { old = 1 } // é");
        Path file = Files.writeString(folder.resolve("menu.nut"), "lib.fresh // я", cyrillic);
        install("journal.json", folders.state().resolve("journal/3f2b8c1e-7a54-4d09-9b6e-0c1d2e3f4a5b.1.json"));
        start();
        expectShown("A rename in " + folder + " was cut short, so only some of its 2 files may have been changed.");

        click(choice);

        eventually(() -> {
            assertThat(folders.state().resolve("journal")).isDirectoryNotContaining("glob:**.json");
            assertThat(texts("#notices").toString()).doesNotContain("cut short");
        });
        assertThat(Files.readString(file, cyrillic)).isEqualTo("lib." + inFile + " // я");
        assertThat(Files.readString(tab)).isEqualTo("return { " + inTab + " = 1 } // é");
    }

    /** The samples' project is {@code /game}. */
    private void install(String sample, Path target) throws IOException {
        try (InputStream in = RestartTest.class.getResourceAsStream("version-1/" + sample)) {
            Files.createDirectories(target.getParent());
            Files.writeString(
                    target,
                    new String(in.readAllBytes(), UTF_8)
                            .replace("/game", folder.toString().replace('\\', '/')));
        }
    }
}
