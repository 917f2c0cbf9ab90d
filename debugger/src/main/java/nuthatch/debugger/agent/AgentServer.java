package nuthatch.debugger.agent;

import static java.nio.charset.StandardCharsets.ISO_8859_1;

import java.io.IOException;
import java.net.ServerSocket;
import java.nio.file.Files;
import java.nio.file.Path;
import java.security.MessageDigest;
import java.security.SecureRandom;
import java.time.Duration;
import java.util.HexFormat;
import java.util.List;
import java.util.Optional;
import java.util.Queue;
import java.util.concurrent.ConcurrentLinkedQueue;
import java.util.concurrent.Semaphore;
import java.util.concurrent.TimeUnit;
import java.util.concurrent.atomic.AtomicReference;
import java.util.concurrent.locks.LockSupport;
import nuthatch.debugger.attach.Announcement;
import nuthatch.debugger.attach.Messages;
import nuthatch.debugger.session.RequestRefused;
import nuthatch.vm.project.SourceFiles;
import org.jspecify.annotations.Nullable;

/** Listens on the loopback interface, and lets in one debugger at a time, if it knows the token. */
final class AgentServer {
    /** A debugger that says nothing for so long is dropped. A live one sends {@code ping} far more often. */
    static final Duration PATIENCE = Duration.ofSeconds(10);

    private static final List<String> CAPABILITIES =
            List.of(Messages.BYTECODE, Messages.DATA, Messages.PARSER, Messages.TEXT);
    private static final int TOKEN_BYTES = 16;
    private static final int LONGEST_GREETING = 256;
    private static final int MOST_STRANGERS = 8;

    /** A debugger that has just detached may be back before its old connection is seen to end. */
    private static final Duration HANDOVER = Duration.ofMillis(500);

    private final String token = newToken();
    private final Duration patience;
    private final Runnable wakeHost;
    private final ServerSocket listener;
    private final Path announcement;

    /** Those that have yet to greet, oldest first. */
    private final Queue<AgentConnection> strangers = new ConcurrentLinkedQueue<>();

    private final Semaphore vacancy = new Semaphore(1);

    /** The debugger that has been let in, until the host's thread takes it. */
    private final AtomicReference<@Nullable AgentConnection> admitted = new AtomicReference<>();

    /** The callback is told, on any thread, whenever there is something for the host's thread to do. */
    AgentServer(String name, Path agents, Duration patience, Runnable wakeHost) throws IOException {
        this.patience = patience;
        this.wakeHost = wakeHost;
        listener = new ServerSocket(0, 0, Announcement.address());
        long pid = ProcessHandle.current().pid();
        String folder = Path.of("").toAbsolutePath().toString();
        try {
            announcement = new Announcement(
                            Messages.VERSION, pid, name, folder, listener.getLocalPort(), token, CAPABILITIES)
                    .publish(agents);
        } catch (IOException failure) {
            listener.close();
            throw new IOException(
                    "cannot announce the agent in " + agents + ": " + SourceFiles.cause(failure), failure);
        }
        AgentConnection.startThread("listener", this::accept);
    }

    private static String newToken() {
        byte[] bytes = new byte[TOKEN_BYTES];
        new SecureRandom().nextBytes(bytes);
        return HexFormat.of().formatHex(bytes);
    }

    private void accept() {
        while (!listener.isClosed()) {
            try {
                AgentConnection stranger = new AgentConnection(listener.accept(), patience);
                strangers.add(stranger);
                if (strangers.size() > MOST_STRANGERS || listener.isClosed()) {
                    Optional.ofNullable(strangers.poll()).ifPresent(AgentConnection::drop);
                }
                AgentConnection.startThread("reader", () -> attend(stranger));
            } catch (IOException closedOrOutOfFiles) {
                LockSupport.parkNanos(HANDOVER.toNanos());
            }
        }
    }

    private void attend(AgentConnection stranger) {
        try {
            AgentRequest greeting = new AgentRequest(stranger.readLine(LONGEST_GREETING));
            if (greeting.word().equals("hello") && isToken(greeting.word()) && strangers.remove(stranger)) {
                answer(stranger, greeting.word());
            }
        } catch (IOException | RequestRefused | InterruptedException noDebugger) {
            // It is told nothing.
        } finally {
            strangers.remove(stranger);
            stranger.close();
        }
    }

    /** It takes the same time however much of it is right. */
    private boolean isToken(String given) {
        return MessageDigest.isEqual(given.getBytes(ISO_8859_1), token.getBytes(ISO_8859_1));
    }

    private void answer(AgentConnection client, String version) throws InterruptedException {
        if (!version.equals(Integer.toString(Messages.VERSION))) {
            refuse(client, "its agent speaks another version of the protocol");
        } else if (!vacancy.tryAcquire(HANDOVER.toMillis(), TimeUnit.MILLISECONDS)) {
            refuse(client, "another debugger is attached to it");
        } else {
            // By the time that the welcome arrives, the next script to run will take notice.
            client.tell(new Messages.Welcome(CAPABILITIES));
            admitted.set(client);
            wakeHost.run();
            client.startWriting();
            if (!listener.isClosed()) {
                client.readRequests(wakeHost);
            }
            admitted.set(null);
            vacancy.release();
        }
    }

    private static void refuse(AgentConnection client, String reason) {
        client.tell(new Messages.Refused(reason));
        client.startWriting();
    }

    /** Gives a debugger that has been let in, once. */
    @Nullable
    AgentConnection takeClient() {
        return admitted.getAndSet(null);
    }

    void close() {
        try (listener) {
            Files.deleteIfExists(announcement);
        } catch (IOException leftBehind) {
            // Debuggers delete the file once this process has ended.
        }
        strangers.forEach(AgentConnection::drop);
        Optional.ofNullable(takeClient()).ifPresent(AgentConnection::drop);
    }
}
