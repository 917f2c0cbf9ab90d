package nuthatch.debugger.attach.dagor;

import static java.util.stream.Collectors.joining;

import java.io.IOException;
import java.util.List;
import java.util.concurrent.CompletableFuture;
import java.util.regex.Matcher;
import java.util.regex.Pattern;
import java.util.stream.IntStream;
import nuthatch.debugger.session.RequestRefused;
import nuthatch.vm.syntax.ByteStrings;

/**
 * The debugger of one VM of a Dagor game.
 *
 * @param vm such as {@code game}, {@code darg} or {@code overlay_ui}
 * @param program the name of the game's executable, if that is known; else empty
 */
public record DagorGame(String host, int port, String vm, String program) {
    public static final String LOOPBACK = "127.0.0.1";

    /** A game takes the first free port from 23456 upward. */
    public static final List<Integer> USUAL_PORTS =
            IntStream.range(23456, 23456 + 16).boxed().toList();

    private static final int PATIENCE_MILLIS = 1000;
    private static final Pattern LINK = Pattern.compile("href=\"sqdebug_(\\w+)\"");
    private static final Pattern TITLE = Pattern.compile("<title>([^<]{1,100}) - Web UI<");

    /** Throws a {@link RequestRefused} if the parts make no address. */
    public DagorGame {
        requireAddress(host, port);
        if (!vm.matches("\\w+")) {
            throw new RequestRefused("`" + vm + "` is no name of a VM, as `game`, `darg` and `overlay_ui` are");
        }
    }

    private static void requireAddress(String host, int port) {
        // The game listens on IPv4 only.
        if (!host.matches("[\\w.-]+")) {
            throw new RequestRefused("`" + host + "` is neither a host's name nor an IPv4 address");
        } else if (port < 1 || port > 65535) {
            throw new RequestRefused("a port must be from 1 to 65535");
        }
    }

    /**
     * The debuggers that answer on some ports, within a second or two. It reads only each game's index page, which
     * involves neither the VM nor whoever may be debugging it.
     *
     * @throws RequestRefused if the host or a port is malformed
     */
    public static List<DagorGame> on(String host, List<Integer> ports) {
        ports.forEach(port -> requireAddress(host, port));
        List<CompletableFuture<List<DagorGame>>> answers = ports.stream()
                .map(port -> CompletableFuture.supplyAsync(() -> on(host, port), DagorClient.REQUESTS))
                .toList();
        return answers.stream().flatMap(answer -> answer.join().stream()).toList();
    }

    /** Throws a {@link RequestRefused} unless exactly one game on those ports has the VM. */
    public static DagorGame only(String vm, String host, List<Integer> ports) {
        List<DagorGame> running = on(host, ports);
        List<DagorGame> matching =
                running.stream().filter(game -> game.vm.equals(vm)).toList();
        if (matching.size() == 1) {
            return matching.get(0);
        } else if (running.isEmpty()) {
            throw new RequestRefused("no Dagor game answers on " + host);
        }
        throw new RequestRefused("choose one by its VM and `port`: "
                + running.stream().map(DagorGame::toString).collect(joining("; ")));
    }

    private static List<DagorGame> on(String host, int port) {
        try {
            String index = DagorClient.get(host, port, "/", PATIENCE_MILLIS, PATIENCE_MILLIS);
            Matcher title = TITLE.matcher(index);
            String program = title.find() ? ByteStrings.toText(title.group(1)) : "";
            return LINK.matcher(index)
                    .results()
                    .map(link -> new DagorGame(host, port, link.group(1), program))
                    .toList();
        } catch (IOException noGame) {
            return List.of();
        }
    }

    public String name() {
        return (program.isEmpty() ? "Dagor" : program) + ", " + vm + " VM";
    }

    @Override
    public String toString() {
        return name() + " (" + host + ":" + port + ")";
    }
}
