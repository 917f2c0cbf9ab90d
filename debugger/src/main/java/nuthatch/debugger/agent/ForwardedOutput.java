package nuthatch.debugger.agent;

import java.util.List;
import nuthatch.debugger.attach.Messages;
import nuthatch.vm.runtime.Output;
import nuthatch.vm.syntax.ByteStrings;

/** Sends the debugger a copy of what scripts print, or as much as it can take. */
final class ForwardedOutput {
    private final AgentConnection client;
    private long dropped;

    ForwardedOutput(AgentConnection client) {
        this.client = client;
    }

    /** An output that also writes to the host's own. */
    Output beside(Output own) {
        return new Output() {
            @Override
            public void print(String bytes) {
                own.print(bytes);
                send(bytes, false);
            }

            @Override
            public void error(String bytes) {
                own.error(bytes);
                send(bytes, true);
            }

            @Override
            public void warn(String bytes) {
                own.warn(bytes);
                send(bytes, true);
            }

            @Override
            public void note(String bytes) {
                own.note(bytes);
            }
        };
    }

    private void send(String bytes, boolean error) {
        int kept = (int) Math.min(bytes.length(), client.roomForOutput());
        if (kept > 0) {
            client.tell(new Messages.Output(bytes.substring(0, kept), error, dropped));
            dropped = 0;
        }
        dropped += bytes.length() - kept;
    }

    /** Sends what a log point has to say. */
    void log(int breakpoint, List<String> values) {
        if (client.roomForOutput() == 0) {
            dropped += values.stream().mapToInt(String::length).sum();
            return;
        }
        client.tell(new Messages.Logged(
                breakpoint,
                values.stream()
                        .map(text -> new Messages.Result(Messages.Value.of("string", ByteStrings.fromText(text)), null))
                        .toList()));
    }
}
