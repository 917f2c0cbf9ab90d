package nuthatch.debugger.attach.dagor;

import static java.nio.charset.StandardCharsets.ISO_8859_1;

import java.io.BufferedReader;
import java.io.IOException;
import java.io.InputStreamReader;
import java.net.InetAddress;
import java.net.ServerSocket;
import java.net.Socket;
import java.net.URLDecoder;
import java.util.ArrayDeque;
import java.util.Base64;
import java.util.Deque;
import java.util.List;
import java.util.concurrent.BlockingQueue;
import java.util.concurrent.CopyOnWriteArrayList;
import java.util.concurrent.LinkedBlockingQueue;
import nuthatch.vm.Quirrel;
import nuthatch.vm.api.HostVm;

/**
 * Answers as a Dagor game does, on a free loopback port. It stops wherever a test has queued a stop, each time that it is
 * running, and evaluates on our own VM.
 */
public final class MockDagorGame implements AutoCloseable {
    static final String SOURCE = "main.nut";

    /**
     * @param stack as the game sends it
     * @param variables a script that returns what the dump lists, in a table
     */
    record MockStop(String state, String stack, boolean midLine, String dump, String variables) {
        static MockStop at(int line, int depth) {
            String stack = "f%" + SOURCE + "%" + line + ("%caller%" + SOURCE + "%1").repeat(depth - 1);
            return new MockStop("1%" + SOURCE + "%" + line, stack, false, "[this] NULL\n".repeat(depth), "return {}");
        }

        MockStop inMidLine() {
            return new MockStop(state, stack, true, dump, variables);
        }

        MockStop throwing(String message) {
            String encoded = Base64.getEncoder().encodeToString(message.getBytes(ISO_8859_1));
            return new MockStop("2" + state.substring(1) + "%" + encoded, stack, true, dump, variables);
        }

        MockStop with(String newDump, String script) {
            return new MockStop(state, stack, midLine, newDump, script);
        }
    }

    /** Every request's target, as it comes. */
    final BlockingQueue<String> requests = new LinkedBlockingQueue<>();

    /** The commands that have sent it on from a stop. */
    final List<String> resumes = new CopyOnWriteArrayList<>();

    /** What would have harmed a real game. */
    final List<String> faults = new CopyOnWriteArrayList<>();

    final List<String> breakpoints = new CopyOnWriteArrayList<>();
    volatile String sources = SOURCE;
    volatile boolean hasVm = true;
    volatile boolean attached;
    volatile MockStop stop;

    private final Deque<MockStop> queued = new ArrayDeque<>();
    private final ServerSocket server = new ServerSocket(0, 16, InetAddress.getLoopbackAddress());

    public MockDagorGame() throws IOException {
        Quirrel.newThread("mock Dagor game", this::serve).start();
    }

    public int port() {
        return server.getLocalPort();
    }

    synchronized void queue(MockStop... stops) {
        queued.addAll(List.of(stops));
    }

    public void queueThrow(String message) {
        queue(MockStop.at(2, 1).throwing(message));
    }

    private void serve() {
        while (!server.isClosed()) {
            try (Socket client = server.accept()) {
                BufferedReader in = new BufferedReader(new InputStreamReader(client.getInputStream(), ISO_8859_1));
                String target = in.readLine().split(" ", -1)[1];
                while (!in.readLine().isEmpty()) {}
                client.getOutputStream().write(respond(target).getBytes(ISO_8859_1));
                requests.add(target);
            } catch (IOException closed) {
                // The loop's condition tells whose socket it was.
            }
        }
    }

    private String respond(String target) {
        String status = "200 OK";
        String body = "";
        if (target.equals("/")) {
            body = "<title>moon.exe - Web UI</title><a href=\"shaders\"></a><a href=\"sqdebug_game\"></a>"
                    + "<a href=\"sqdebug_overlay_ui\"></a>";
        } else if (target.startsWith("/sqdebug_game?")) {
            body = answer(List.of(target.substring(target.indexOf('?') + 1).split("[&=]", -1)).stream()
                    .map(word -> URLDecoder.decode(word, ISO_8859_1))
                    .toList());
        } else {
            status = target.startsWith("/sqdebug_moved?") ? "302 Found\r\nLocation: /sqdebug_game?state" : "404 No";
        }
        return "HTTP/1.1 " + status + "\r\nConnection: close\r\nContent-Length: " + body.length() + "\r\n\r\n" + body;
    }

    private synchronized String answer(List<String> words) {
        String command = words.get(0);
        return switch (command) {
            case "state" -> {
                stop = stop == null && attached ? queued.poll() : stop;
                yield stop == null ? "0" : stop.state;
            }
            case "sources" -> sources;
            // Lines 2, 3, 5 and 6 have code.
            case "get_coverage" -> "1%1%1%1%2%0%4%0%0";
            case "stack" -> stop.stack;
            case "locals" -> stop.dump;
            case "disasm" ->
                !hasVm
                        ? ""
                        : stop == null
                                ? "It is running."
                                : "[line-002]%s[op 000] _OP_CALL\n[line-002]%s[op 001] _OP_ADD\n"
                                        .formatted(stop.midLine ? " " : ">", stop.midLine ? ">" : " ");
            case "immediate" -> evaluate(decoded(words.get(3)).replace("%s", decoded(words.get(1))));
            default -> {
                obey(command, words);
                yield "";
            }
        };
    }

    private void obey(String command, List<String> words) {
        switch (command) {
            case "attach", "detach" -> {
                if (!hasVm || (command.equals("detach") && stop != null && stop.state.startsWith("1"))) {
                    faults.add(command);
                }
                attached = command.equals("attach");
                stop = attached ? stop : null;
            }
            case "breakpoint_set" -> breakpoints.add(words.get(1) + ":" + words.get(3));
            case "breakpoint_remove" -> breakpoints.remove(words.get(1) + ":" + words.get(3));
            case "breakpoint_remove_all" -> breakpoints.clear();
            case "run", "step_into", "step_over", "step_out" -> {
                resumes.add(command);
                stop = null;
            }
            case "pause" -> {}
            default -> faults.add(command);
        }
    }

    private static String decoded(String base64) {
        return new String(Base64.getDecoder().decode(base64), ISO_8859_1);
    }

    private String evaluate(String expression) {
        try (HostVm v = Quirrel.openHost()) {
            v.compile(stop.variables, "variables", false);
            v.pushRootTable();
            v.call(1, true, false);
            if (!v.compile("return (" + expression + ")", "interactive", false, v.getStackObject(-1))) {
                return "ERROR: it does not compile";
            }
            v.pushRootTable();
            String printed = v.call(1, true, false) ? "\"" + v.getString(-1).orElseThrow() + "\"\n" : "";
            return printed.substring(0, Math.min(printed.length(), 8191));
        }
    }

    @Override
    public void close() throws IOException {
        server.close();
    }
}
