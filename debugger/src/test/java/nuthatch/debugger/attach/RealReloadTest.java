package nuthatch.debugger.attach;

import static java.nio.charset.StandardCharsets.UTF_8;
import static org.assertj.core.api.Assertions.assertThat;
import static org.assertj.core.api.Assertions.tuple;

import java.io.BufferedReader;
import java.io.InputStreamReader;
import java.net.InetAddress;
import java.net.Socket;
import java.nio.file.Files;
import java.nio.file.Path;
import java.nio.file.attribute.FileTime;
import java.time.Instant;
import java.util.List;
import nuthatch.debugger.session.BreakpointSpec;
import nuthatch.debugger.session.BreakpointSpec.Trigger;
import nuthatch.debugger.session.BreakpointStatus;
import nuthatch.debugger.session.SourceId;
import nuthatch.vm.syntax.Source;
import org.junit.jupiter.api.Test;

/** Files that change while a game on the real VM runs. */
class RealReloadTest extends RealGameFixture {
    private static final String CODE = "::update <- function() {\n  println(1)\n}\n::update()\n";

    @Test
    void aReloadStopsAtOnceAtBreakpointsThatItHasMovedOrMadePossible() throws Exception {
        script(CODE);
        attach();
        assertThat(run()).isEqualTo("1\n");
        String edited = "println(0)\n\n" + CODE;
        answer(session.setLineBreakpoints(
                new SourceId.File(folder.resolve("main.nut")),
                new Source("main.nut", CODE),
                new Source("main.nut", edited),
                List.of(new BreakpointSpec.Line(1, Trigger.ALWAYS), new BreakpointSpec.Line(4, Trigger.ALWAYS))));
        catchUp();
        script(edited);
        launch();
        assertThat(nextStop()).isEqualTo(1);
        answer(session.resume());
        assertThat(nextStop()).isEqualTo(4);
        assertThat(finish()).isEqualTo("0\n1\n");
    }

    @Test
    void aBreakpointBindsInAFunctionThatHasNeverBeenCalled() throws Exception {
        script("::update <- function() {\n\n  println(1)\n}");
        attach();
        run();
        breakAt(Trigger.ALWAYS, 2);
        assertThat(answer(session.setLineBreakpoints(
                        new SourceId.File(folder.resolve("main.nut")),
                        List.of(new BreakpointSpec.Line(2, Trigger.ALWAYS)))))
                .extracting(BreakpointStatus::state, BreakpointStatus::line)
                .containsExactly(tuple(BreakpointStatus.State.BOUND, 3));
    }

    @Test
    void aClientThatDoesNotAnswerHoldsNoReloadForLong() throws Exception {
        script(CODE);
        Announcement game = announcement("first");
        try (Socket mute = new Socket(InetAddress.getByAddress(new byte[] {127, 0, 0, 1}), game.port())) {
            String requests = "hello\t" + game.token() + "\t1\n0\tstart\n7\thold\t1\tmain.nut\n";
            mute.getOutputStream().write(requests.getBytes(UTF_8));
            BufferedReader heard = new BufferedReader(new InputStreamReader(mute.getInputStream(), UTF_8));
            assertThat(heard.lines().anyMatch("{\"reply\":7}"::equals)).isTrue();
            // Were each waited for, the agent would have dropped so silent a client before the last.
            for (int reload = 0; reload < 8; reload++) {
                assertThat(run()).isEqualTo("1\n");
                assertThat(heard.lines().anyMatch(line -> line.contains("\"held\":true")))
                        .isTrue();
            }
        }
    }

    @Test
    void aFileHasChangedOnlyIfItsTextHas() throws Exception {
        Path file = folder.resolve("main.nut");
        script(CODE);
        run();
        script("\uFEFF" + CODE.replace("\n", "\r\n"));
        Files.setLastModifiedTime(file, FileTime.from(Instant.now().plusSeconds(60)));
        attach();
        assertThat(said).isEmpty();
        vanish();
        command("detached");

        script("\n" + CODE);
        Files.setLastModifiedTime(file, FileTime.from(Instant.EPOCH));
        attach();
        assertThat(said).anyMatch(line -> line.contains("main.nut has changed"));
    }
}
