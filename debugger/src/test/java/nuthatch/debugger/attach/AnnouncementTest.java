package nuthatch.debugger.attach;

import static org.assertj.core.api.Assertions.assertThat;

import java.io.IOException;
import java.nio.file.Files;
import java.nio.file.Path;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.api.io.TempDir;

class AnnouncementTest {
    private static final long OURS = ProcessHandle.current().pid();

    @TempDir
    private Path agents;

    @Test
    void onlyWholeAnnouncementsOfRunningGamesAreListed() throws IOException {
        announce(OURS + "-1.json", OURS);
        announce("." + OURS + "-2.json", OURS);
        Path crashed = announce("9-3.json", Integer.MAX_VALUE);
        Files.writeString(agents.resolve("9-4.json"), "{\"pid\":");
        Files.writeString(agents.resolve("9-5.json"), "{}");
        Files.writeString(agents.resolve("9-6.json"), "");

        assertThat(Announcement.in(agents)).containsExactly(new Announcement(1, OURS, "я", "/game", 1, "secret"));
        assertThat(crashed).doesNotExist();
        assertThat(Announcement.in(agents).toString()).doesNotContain("secret");
        assertThat(Announcement.in(agents.resolve("absent"))).isEmpty();
    }

    private Path announce(String file, long pid) throws IOException {
        return Files.writeString(agents.resolve(file), """
                {"version":1,"pid":%d,"name":"\\u00d1\\u008f","folder":"/game","port":1,"token":"secret"}
                """.formatted(pid));
    }
}
