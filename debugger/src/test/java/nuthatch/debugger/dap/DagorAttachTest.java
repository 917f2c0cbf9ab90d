package nuthatch.debugger.dap;

import static org.assertj.core.api.Assertions.assertThat;

import java.io.IOException;
import nuthatch.debugger.attach.dagor.MockDagorGame;
import org.junit.jupiter.api.Test;

class DagorAttachTest extends AdapterFixture {
    @Test
    void attachNamesTheVmAndThePort() throws IOException {
        try (MockDagorGame game = new MockDagorGame()) {
            client.request("initialize", "adapterID", "quirrel");
            assertThat(client.refusal("attach", "dagor", "game", "port", "any")).contains("`port`");
            client.request("attach", "dagor", "game", "port", game.port(), "cwd", folder.toString());
            client.request("configurationDone");
            game.queueThrow("out of mana");
            assertThat(text(stoppedFrame("exception"), "name")).isEqualTo("f");
        }
    }
}
