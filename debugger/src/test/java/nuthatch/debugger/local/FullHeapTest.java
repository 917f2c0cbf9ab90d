package nuthatch.debugger.local;

import static java.nio.charset.StandardCharsets.UTF_8;
import static org.assertj.core.api.Assertions.assertThat;

import java.nio.file.Path;
import java.util.List;
import java.util.Map;
import java.util.concurrent.CompletableFuture;
import java.util.concurrent.TimeUnit;
import nuthatch.debugger.session.EditorBuffer;
import nuthatch.debugger.session.Mode;
import nuthatch.debugger.session.Session;
import nuthatch.debugger.session.SessionListener;
import nuthatch.debugger.session.Stop;
import org.junit.jupiter.api.Test;

/** Each script fills the small heap of a JVM of its own. */
class FullHeapTest {
    private static final int PATIENCE_SECONDS = 120;

    @Test
    void theScriptStopsWhereItRanOutAndThereIsRoomToLook() throws Exception {
        assertThat(transcriptOf("let all = []\nwhile (true) all.append(array(100))"))
                .startsWith("stopped: out of memory; true")
                .contains("exited: 1");
    }

    @Test
    void aScriptThatCatchesTheErrorAndGoesOnIsEnded() throws Exception {
        assertThat(transcriptOf("let all = []\nwhile (true) try { while (true) all.append(array(100)) } catch (_) {}"))
                .contains("Error [out of memory]", "exited: 1");
    }

    private static String transcriptOf(String code) throws Exception {
        String java = Path.of(System.getProperty("java.home"), "bin", "java").toString();
        Process process = new ProcessBuilder(
                        java, "-Xmx96m", "-cp", System.getProperty("java.class.path"), Child.class.getName(), code)
                .redirectErrorStream(true)
                .start();
        try {
            assertThat(process.waitFor(PATIENCE_SECONDS, TimeUnit.SECONDS)).isTrue();
            return new String(process.getInputStream().readAllBytes(), UTF_8);
        } finally {
            process.destroyForcibly();
        }
    }

    static final class Child implements SessionListener {
        private final LocalSession session = new LocalSession(this);
        private final CompletableFuture<Integer> status = new CompletableFuture<>();

        public static void main(String[] arguments) {
            Child child = new Child();
            Path script = Path.of("fill.nut");
            EditorBuffer code = () -> arguments[0].getBytes(UTF_8);
            child.session.start(new Launch(script, List.of(), Path.of(""), Map.of(script, code)), Mode.DEBUG);
            System.out.println("exited: " + child.status.join());
        }

        @Override
        public void stopped(Stop stop) {
            session.peek("array(100000).len() > 0 && all.len() > 1000", Session.CURRENT_FRAME)
                    .thenAccept(room -> System.out.println("stopped: " + stop.description() + "; " + room.value()))
                    .thenCompose(printed -> session.resume())
                    .exceptionally(failure -> {
                        status.completeExceptionally(failure);
                        return null;
                    });
        }

        @Override
        public void output(Channel channel, String text) {
            System.out.print(text);
        }

        @Override
        public void exited(int exitStatus, Ending ending) {
            status.complete(exitStatus);
        }
    }
}
