package nuthatch.debugger.agent;

import static java.nio.charset.StandardCharsets.ISO_8859_1;

import com.google.gson.JsonObject;
import java.io.BufferedInputStream;
import java.io.BufferedOutputStream;
import java.io.EOFException;
import java.io.IOException;
import java.io.InputStream;
import java.io.OutputStream;
import java.net.Socket;
import java.time.Duration;
import java.util.concurrent.BlockingQueue;
import java.util.concurrent.LinkedBlockingQueue;
import java.util.concurrent.TimeUnit;
import java.util.concurrent.atomic.AtomicLong;
import nuthatch.debugger.attach.Messages;
import org.jspecify.annotations.Nullable;

/**
 * The socket of one client. Threads of its own read and write it, so the host's thread only ever touches two queues. A
 * client that lets either grow too long is dropped.
 */
final class AgentConnection {
    private static final int LONGEST_REQUEST = 1 << 20;
    private static final long MOST_WAITING = 32 << 20;

    /** Past this, the client is better off without more of what the host prints. */
    private static final long CONGESTED = MOST_WAITING / 8;

    /** What a line costs in a queue, beside its bytes. */
    private static final int OVERHEAD = 64;

    /** How long the last messages may take to leave. */
    private static final Duration LINGER = Duration.ofMillis(500);

    /** Follows the last message. */
    private static final String END = "";

    private final Socket socket;
    private final InputStream in;
    private final BlockingQueue<String> requests = new LinkedBlockingQueue<>();
    private final BlockingQueue<String> unsent = new LinkedBlockingQueue<>();
    private final AtomicLong requestBytes = new AtomicLong();
    private final AtomicLong unsentBytes = new AtomicLong();
    private volatile @Nullable Thread writer;

    AgentConnection(Socket socket, Duration patience) throws IOException {
        this.socket = socket;
        socket.setSoTimeout((int) patience.toMillis());
        socket.setTcpNoDelay(true);
        in = new BufferedInputStream(socket.getInputStream());
    }

    static Thread startThread(String name, Runnable work) {
        Thread thread = new Thread(work, "Nuthatch agent " + name);
        thread.setDaemon(true);
        thread.start();
        return thread;
    }

    // On the threads of the connection

    String readLine(int longest) throws IOException {
        StringBuilder line = new StringBuilder();
        for (int next = in.read(); next != '\n'; next = in.read()) {
            if (next < 0 || line.length() == longest) {
                throw new EOFException();
            }
            line.append((char) next);
        }
        return line.toString();
    }

    /** Queues requests until the connection is over. The callback hears of each, and of the end. */
    void readRequests(Runnable onNews) {
        try {
            while (requestBytes.get() <= MOST_WAITING) {
                String line = readLine(LONGEST_REQUEST);
                if (line.equals("0\tping")) {
                    // These come for as long as the host is idle, and must not pile up.
                    reply(0, new JsonObject());
                } else {
                    requestBytes.addAndGet(line.length() + OVERHEAD);
                    requests.add(line);
                    onNews.run();
                }
            }
        } catch (IOException goneOrSilent) {
            // The host runs on.
        }
        drop();
        onNews.run();
    }

    void startWriting() {
        writer = startThread("writer", this::write);
    }

    private void write() {
        try (OutputStream out = new BufferedOutputStream(socket.getOutputStream())) {
            for (String line = unsent.take(); !line.equals(END); line = unsent.take()) {
                out.write(line.getBytes(ISO_8859_1));
                unsentBytes.addAndGet(-line.length() - OVERHEAD);
                if (unsent.isEmpty()) {
                    out.flush();
                }
            }
        } catch (IOException | InterruptedException over) {
            drop();
        }
    }

    // On any thread

    boolean isOver() {
        return socket.isClosed();
    }

    int waitingRequests() {
        return requests.size();
    }

    /** Null if none comes in time. A thread that is interrupted has to go on, so that drops the client. */
    @Nullable
    AgentRequest nextRequest(Duration longest) {
        try {
            String line = longest.isZero() ? requests.poll() : requests.poll(longest.toNanos(), TimeUnit.NANOSECONDS);
            if (line == null) {
                return null;
            }
            requestBytes.addAndGet(-line.length() - OVERHEAD);
            return new AgentRequest(line);
        } catch (InterruptedException wanted) {
            Thread.currentThread().interrupt();
            drop();
            return null;
        }
    }

    /** How many more bytes of output the client can take. */
    long roomForOutput() {
        return Math.max(0, CONGESTED - unsentBytes.get());
    }

    void tell(Record event) {
        send(Messages.event(event));
    }

    void reply(int number, JsonObject answer) {
        answer.addProperty("reply", number);
        send(answer);
    }

    private void send(JsonObject message) {
        String line = message + "\n";
        if (unsentBytes.getAndAdd(line.length() + OVERHEAD) > MOST_WAITING) {
            drop();
        } else if (!isOver()) {
            unsent.add(line);
        }
    }

    /** Ends it, after a moment for what is still to be sent. */
    void close() {
        unsent.add(END);
        Thread writing = writer;
        try {
            if (writing != null && !isOver()) {
                writing.join(LINGER.toMillis());
            }
        } catch (InterruptedException wanted) {
            Thread.currentThread().interrupt();
        }
        drop();
    }

    /** Ends it at once. */
    void drop() {
        unsent.add(END);
        try {
            socket.close();
        } catch (IOException closedAllTheSame) {
            // The socket is of no more use either way.
        }
    }
}
