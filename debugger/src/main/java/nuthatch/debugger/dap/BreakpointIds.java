package nuthatch.debugger.dap;

import java.util.Map;
import java.util.concurrent.ConcurrentHashMap;
import nuthatch.debugger.session.Columns;
import org.jspecify.annotations.Nullable;

/**
 * The ids by which the client knows the breakpoints of one session. Usually they are the session's own ids. But if the
 * session has taken over from another, the breakpoints that were handed over keep their earlier ids, and new ones get
 * unused ids.
 */
final class BreakpointIds {
    private static final int PAST_ALL_EARLIER = 1 << 30;

    private final int offset;
    private final Map<Integer, Integer> handedOver = new ConcurrentHashMap<>();

    /** For each breakpoint that has a column, those of the text in which the client has set it. */
    private final Map<Integer, Columns> columns = new ConcurrentHashMap<>();

    private BreakpointIds(int offset) {
        this.offset = offset;
    }

    static BreakpointIds ofInitialSession() {
        return new BreakpointIds(0);
    }

    static BreakpointIds afterHandover() {
        return new BreakpointIds(PAST_ALL_EARLIER);
    }

    void keep(int inSession, int forClient) {
        handedOver.put(inSession, forClient);
    }

    int forClient(int inSession) {
        return handedOver.getOrDefault(inSession, inSession + offset);
    }

    void setColumns(int inSession, Columns ofText) {
        columns.put(inSession, ofText);
    }

    @Nullable
    Columns columnsOf(int inSession) {
        return columns.get(inSession);
    }
}
