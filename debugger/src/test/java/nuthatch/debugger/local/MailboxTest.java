package nuthatch.debugger.local;

import static org.assertj.core.api.Assertions.assertThat;
import static org.assertj.core.api.Assertions.assertThatThrownBy;

import java.util.concurrent.CompletableFuture;
import org.junit.jupiter.api.Test;

class MailboxTest {
    @Test
    void anErrorInARequestFailsOnlyThatRequest() {
        var mailbox = new Mailbox();
        CompletableFuture<String> faulty = mailbox.ask(() -> {
            throw new StackOverflowError();
        });
        CompletableFuture<String> next = mailbox.ask(() -> "served");
        mailbox.serveWaiting();
        assertThatThrownBy(() -> faulty.getNow("unanswered")).hasCauseInstanceOf(StackOverflowError.class);
        assertThat(next).isCompletedWithValue("served");
    }
}
