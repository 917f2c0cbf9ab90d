package nuthatch.ide.model.state;

import static org.assertj.core.api.Assertions.assertThat;

import java.io.IOException;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.ArrayList;
import java.util.List;
import java.util.Map;
import javafx.beans.property.ObjectProperty;
import nuthatch.ide.model.task.ManualTasks;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.api.io.TempDir;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.ValueSource;

class StoreTest {
    private record Point(int x, List<String> tags) {
        Point {
            tags = List.copyOf(tags);
        }
    }

    private final ManualTasks tasks = new ManualTasks();
    private final List<String> told = new ArrayList<>();

    @TempDir
    Path folder;

    @Test
    void valuesComeBackAndNothingIsWrittenUntilOneChanges() {
        Store store = open().settings();
        ObjectProperty<Point> point = store.property("point", Point.class, new Point(0, List.of()));
        tasks.settle();
        assertThat(folder).isEmptyDirectory();

        point.set(new Point(3, List.of("é <b> \"")));
        tasks.settle();

        assertThat(open().settings()
                        .property("point", Point.class, new Point(0, List.of()))
                        .get())
                .isEqualTo(point.get());
    }

    @Test
    void twoInstancesKeepEachOthersChangesAndWhatNeitherKnows() throws IOException {
        write("{\"version\": 1, \"later\": [1], \"table\": {\"old\": 0}}");
        Store.Table<Integer> first = open().settings().table("table", Integer.class);
        Store.Table<Integer> second = open().settings().table("table", Integer.class);

        first.put("a", 1);
        first.remove("old");
        second.put("b", 2);
        tasks.settle();

        assertThat(open().settings().table("table", Integer.class).entries()).isEqualTo(Map.of("a", 1, "b", 2));
        assertThat(file()).content().contains("later").doesNotContain("old");
    }

    @ParameterizedTest
    @ValueSource(
            strings = {
                "",
                "{\"version\": 1, \"count\": ",
                "[1]",
                "{\"count\": 5}",
                "\0\0\0",
                "{\"version\": 1, \"count\": \"many\"}"
            })
    void aDamagedFileIsSetAside(String content) throws IOException {
        write(content);

        ObjectProperty<Integer> count = open().settings().property("count", Integer.class, 7);
        assertThat(count.get()).isEqualTo(7);
        count.set(8);
        tasks.settle();

        assertThat(folder.resolve("settings.json.damaged")).hasContent(content);
        assertThat(open().settings().property("count", Integer.class, 7).get()).isEqualTo(8);
        assertThat(told).singleElement().asString().contains("settings.json.damaged");
    }

    @Test
    void oneBadEntryCostsOnlyItself() throws IOException {
        write("\uFEFF{\"version\": 1,\r\n\"table\": {\"bad\": {\"x\": 1}, \"good\": {\"x\": 2, \"tags\": []}}}");

        assertThat(open().settings().table("table", Point.class).entries()).containsOnlyKeys("good");
    }

    @Test
    void aLaterFormatIsLeftAlone() throws IOException {
        write("{\"version\": 2, \"count\": 5}");

        open().settings().property("count", Integer.class, 7).set(8);
        tasks.settle();

        assertThat(file()).hasContent("{\"version\": 2, \"count\": 5}");
        assertThat(told).singleElement().asString().contains("later release");
    }

    @Test
    void aFailedWriteIsToldAndTriedAgainAtTheEnd() throws IOException {
        UserStorage userData = open();
        Files.createDirectory(file());
        userData.settings().property("count", Integer.class, 7).set(8);
        tasks.settle();
        assertThat(told).singleElement().asString().contains("cannot use");

        Files.delete(file());
        userData.close();

        assertThat(open().settings().property("count", Integer.class, 7).get()).isEqualTo(8);
    }

    @Test
    void onlyUnwrittenWorkIsWorthAQuestion() throws IOException {
        Store store = open().settings();
        Files.createDirectory(file());

        store.property("count", Integer.class, 7).set(8);
        var afterAChoice = store.flush();
        tasks.settle();
        store.table("texts", String.class, Conflict::mine).put("key", "typed");
        var afterWork = store.flush();
        tasks.settle();

        assertThat(afterAChoice.join()).isEmpty();
        assertThat(afterWork.join()).get().asString().contains("cannot write", "settings.json");
    }

    @Test
    void eachPlatformHasItsUsualFolders() {
        Map<String, String> environment = Map.of(
                "XDG_STATE_HOME",
                folder.resolve("s").toString(),
                "XDG_CONFIG_HOME",
                "",
                "APPDATA",
                folder.resolve("r").toString());

        assertThat(Folders.usual("Linux", folder, environment))
                .isEqualTo(new Folders(folder.resolve(".config/nuthatch"), folder.resolve("s/nuthatch")));
        assertThat(Folders.usual("Windows 11", folder, environment))
                .isEqualTo(new Folders(folder.resolve("r/Nuthatch"), folder.resolve("AppData/Local/Nuthatch")));
        assertThat(Folders.usual("Mac OS X", folder, environment).state())
                .isEqualTo(folder.resolve("Library/Application Support/Nuthatch"));
    }

    private UserStorage open() {
        var userData = new UserStorage(new Folders(folder, folder), tasks);
        userData.onTrouble(told::add);
        return userData;
    }

    private Path file() {
        return folder.resolve("settings.json");
    }

    private void write(String content) throws IOException {
        Files.writeString(file(), content);
    }
}
