package nuthatch.debugger.dap;

import java.io.InputStream;
import java.io.OutputStream;
import java.util.List;

/** Serves the Debug Adapter Protocol to one client. */
public final class DebugAdapter {
    private DebugAdapter() {}

    /** Returns when the client has disconnected or closed its end, and the script has been stopped. */
    public static void serve(InputStream in, OutputStream out, Targets targets) {
        ClientConnection connection = new ClientConnection(in, out);
        ClientConventions conventions = new ClientConventions();
        EventForwarder events = new EventForwarder(connection, conventions);
        try (CurrentSession session = new CurrentSession(targets.initialSession(), connection, events)) {
            VariableReferences references = new VariableReferences(session, events);
            SourceReferences texts = new SourceReferences();
            ScanRequests scans = new ScanRequests(session, conventions, events, references);
            connection.serve(List.of(
                    new RunRequests(session, targets, connection, conventions, events),
                    new EditRequests(session),
                    scans,
                    new BreakpointRequests(session, conventions, events, references, texts, scans),
                    new FrameRequests(session, conventions, events, texts),
                    new CompletionRequests(session, conventions),
                    new ExpressionRequests(session, conventions, texts),
                    new VariableRequests(session, events, references)));
        }
        events.awaitExit();
    }
}
