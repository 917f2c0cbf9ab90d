package nuthatch.debugger.attach;

import com.google.gson.JsonObject;
import java.util.concurrent.atomic.AtomicLong;

/** The events that wait for a session's thread. A game is never slowed down by a listener, so output may be dropped. */
final class EventBacklog {
    private static final long MOST_WAITING_BYTES = 8 << 20;
    private static final int BYTES_PER_EVENT = 256;

    private final RequestThread thread;
    private final AtomicLong waitingBytes = new AtomicLong();
    private final AtomicLong droppedBytes = new AtomicLong();

    EventBacklog(RequestThread thread) {
        this.thread = thread;
    }

    void add(String kind, JsonObject event, Runnable handler) {
        long text = event.has("text") ? event.get("text").getAsString().length() : 0;
        boolean isOutput = kind.equals("output") || kind.equals("logged");
        if (isOutput && waitingBytes.get() > MOST_WAITING_BYTES) {
            droppedBytes.addAndGet(text);
            return;
        }
        waitingBytes.addAndGet(text + BYTES_PER_EVENT);
        thread.later(() -> {
            waitingBytes.addAndGet(-text - BYTES_PER_EVENT);
            handler.run();
        });
    }

    /** How many bytes have been dropped since the last call. */
    long takeDropped() {
        return droppedBytes.getAndSet(0);
    }
}
