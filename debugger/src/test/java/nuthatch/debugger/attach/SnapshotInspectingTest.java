package nuthatch.debugger.attach;

import static nuthatch.debugger.attach.OpenSnapshot.await;
import static org.assertj.core.api.Assertions.assertThat;
import static org.assertj.core.api.Assertions.assertThatThrownBy;

import java.io.IOException;
import java.nio.file.Path;
import nuthatch.debugger.session.DebugVariable;
import nuthatch.debugger.session.KnownName;
import nuthatch.debugger.session.Matches;
import nuthatch.debugger.session.PartialName;
import nuthatch.debugger.session.Session;
import nuthatch.debugger.session.ValueLiteral;
import org.junit.jupiter.api.AfterEach;
import org.junit.jupiter.api.BeforeEach;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.api.io.TempDir;

/** What every session can do with values, on a target that only sends pages of them. */
class SnapshotInspectingTest {
    private static final String SCRIPT = """
            from "async" import Future
            class Unit { hp = 3 }
            function wave() { yield 1 }
            let limit = 7
            function fail(unit, reply, spawner, squad, numbers) {
              throw "stop"
            }
            let reply = Future()
            reply.resolve(5)
            fail(Unit(), reply, wave(), { name = "a", at = [1.5, null] }, array(1500).map(@(_, i) i))
            """;

    private OpenSnapshot snapshot;

    @BeforeEach
    void open(@TempDir Path folder) throws IOException {
        snapshot = OpenSnapshot.ofRun(SCRIPT, folder);
    }

    @AfterEach
    void close() {
        snapshot.close();
    }

    private DebugVariable local(String name) {
        DebugVariable locals =
                await(snapshot.session().scopes(Session.CURRENT_FRAME)).locals();
        return snapshot.children(locals).stream()
                .filter(each -> each.name().equals(name))
                .findFirst()
                .orElseThrow();
    }

    @Test
    void valuesSayWhatTheyAre() {
        assertThat(local("unit").value()).isEqualTo("Unit { hp = 3 }");
        assertThat(local("reply").value()).isEqualTo("Future (fulfilled) { (value) = 5 }");
        assertThat(local("spawner").value()).isEqualTo("generator wave (suspended at main.nut:3)");
        assertThatThrownBy(() -> await(snapshot.session().peek("limit", Session.CURRENT_FRAME)))
                .hasMessageContaining("'limit' was not captured");
    }

    @Test
    void theyAreCopiedFilteredAndCompleted() {
        Session session = snapshot.session();
        assertThat(await(ValueLiteral.of(session, local("squad"))))
                .isIn("{ name = \"a\", at = [1.5, null] }", "{ at = [1.5, null], name = \"a\" }");

        Matches first = await(session.filter(local("numbers"), "11", 0, 2));
        assertThat(first.items()).extracting(DebugVariable::value).containsExactly("11", "110");
        assertThat(first.next()).isEqualTo(111);

        assertThat(await(new PartialName("", "sq").completions(session, Session.CURRENT_FRAME)))
                .containsExactly(new KnownName("squad", "table"));
        assertThat(await(new PartialName("unit", "").completions(session, Session.CURRENT_FRAME)))
                .containsExactly(new KnownName("hp", "integer"));
    }
}
