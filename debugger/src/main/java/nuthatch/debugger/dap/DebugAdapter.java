package nuthatch.debugger.dap;

import java.io.InputStream;
import java.io.OutputStream;
import java.util.List;

/** Serves the Debug Adapter Protocol to one client. */
public final class DebugAdapter {
    private DebugAdapter() {}

    /** Returns when the client has disconnected or closed its end, and the script has been stopped. */
    public static void serve(InputStream in, OutputStream out, Targets targets) {
        Wire wire = new Wire(in, out);
        Dialect dialect = new Dialect();
        Events events = new Events(wire, dialect);
        try (CurrentSession session = new CurrentSession(targets.initialSession(), wire, events)) {
            References references = new References(session, events);
            Texts texts = new Texts();
            wire.serve(List.of(
                    new RunRequests(session, targets, wire, dialect, events),
                    new BreakpointRequests(session, dialect, events, references, texts),
                    new FrameRequests(session, dialect, events, texts),
                    new VariableRequests(session, events, references)));
        }
        events.awaitExit();
    }
}
