package nuthatch.debugger.attach;

import com.google.gson.JsonObject;
import java.util.List;
import java.util.function.Consumer;

/** The way to an agent, or to what stands in for one. The words of a request are byte strings, or numbers. */
interface AgentLink extends AutoCloseable {
    /**
     * Starts it. Both callbacks may come on any thread, in order, and must not block.
     *
     * @param onEnd hears once why the link has ended, as a sentence, unless it is closed from this side
     */
    void open(Consumer<JsonObject> onEvent, Consumer<String> onEnd);

    /** False if there is no game behind it, so that nothing can run. */
    default boolean isLive() {
        return true;
    }

    /** Whether the agent has one of the optional parts that {@link Messages} names. */
    default boolean has(String capability) {
        return false;
    }

    /** Sends a request without waiting, since a game that is running answers only when it has the time. */
    void tell(List<?> words);

    /** Waits for the reply. Throws a {@link nuthatch.debugger.session.RequestRefused} if that is an error. */
    JsonObject ask(List<?> words);

    /** Any thread may call this, and it ends a wait in {@link #ask}. */
    @Override
    void close();
}
