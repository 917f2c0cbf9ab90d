package nuthatch.debugger.dap;

import java.util.Map;
import java.util.concurrent.ConcurrentHashMap;

/**
 * The numbers by which the client knows the breakpoints of one session. They are the session's own, unless it has taken
 * over from another: then those that were handed over keep their earlier numbers, and new ones get others.
 */
final class BreakpointIds {
    private static final int PAST_ALL_EARLIER = 1 << 30;

    private final int offset;
    private final Map<Integer, Integer> handedOver = new ConcurrentHashMap<>();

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
}
