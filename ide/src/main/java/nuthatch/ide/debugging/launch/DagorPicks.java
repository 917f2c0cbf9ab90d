package nuthatch.ide.debugging.launch;

import java.time.Duration;
import java.util.List;
import java.util.function.Consumer;
import java.util.regex.Matcher;
import java.util.regex.Pattern;
import nuthatch.debugger.attach.dagor.DagorGame;
import nuthatch.debugger.session.RequestRefused;
import nuthatch.icons.Icon;
import nuthatch.ide.model.task.Tasks;
import nuthatch.ide.shell.pick.Pick;
import nuthatch.ide.shell.pick.QuickPick;

/** The rows by which a Dagor game is chosen, on this machine or on a host that the user names. */
final class DagorPicks {
    private static final Duration BETWEEN_LOOKS = Duration.ofSeconds(1);
    private static final Pattern ADDRESS = Pattern.compile("([^:]+)(?::(\\d{1,5}))?");

    private final List<Integer> ports;
    private final QuickPick picks;
    private final Tasks tasks;
    private final Consumer<DagorGame> attach;
    private List<DagorGame> here = List.of();
    private boolean looking;
    private String lastAddress = "";

    DagorPicks(List<Integer> ports, QuickPick picks, Tasks tasks, Consumer<DagorGame> attach) {
        this.ports = ports;
        this.picks = picks;
        this.tasks = tasks;
        this.attach = attach;
    }

    /** Forgets the games of an earlier list. */
    void reset() {
        here = List.of();
    }

    /** The games that the last look has found. A look may take a second, so the list does not wait for the next. */
    List<Pick> games() {
        if (!looking) {
            looking = true;
            Tasks.forget(tasks.inBackground(() -> DagorGame.on(DagorGame.LOOPBACK, ports))
                    .thenAccept(found -> {
                        here = found;
                        tasks.after(BETWEEN_LOOKS, () -> looking = false);
                    }));
        }
        return here.stream().map(this::rowOf).toList();
    }

    Pick anotherHost() {
        return new Pick(
                null,
                "Dagor Game on Another Host…",
                "by its name or address",
                () -> picks.ask("A host, or host:port", lastAddress, typed -> List.of(rowOf(typed.strip()))));
    }

    private Pick rowOf(DagorGame game) {
        return new Pick(Icon.DEBUG, game.name(), game.host() + ":" + game.port(), () -> attach.accept(game));
    }

    /** Nothing is sent to a host until Enter is pressed. */
    private Pick rowOf(String typed) {
        Matcher address = ADDRESS.matcher(typed);
        if (!address.matches()) {
            return Pick.note("Type a host's name or IPv4 address, and a port if it is not the usual one.");
        }
        List<Integer> asked = address.group(2) == null ? ports : List.of(Integer.parseInt(address.group(2)));
        return new Pick(null, "Look for games on " + typed, "", () -> {
            lastAddress = typed;
            picks.choose("Choose a VM", tasks.inBackground(() -> rowsOn(address.group(1), asked)));
        });
    }

    private List<Pick> rowsOn(String host, List<Integer> asked) {
        try {
            List<Pick> rows =
                    DagorGame.on(host, asked).stream().map(this::rowOf).toList();
            return rows.isEmpty() ? List.of(Pick.note("No Dagor game answers on " + host + ".")) : rows;
        } catch (RequestRefused malformed) {
            return List.of(Pick.note("That is no address: " + malformed.getMessage() + "."));
        }
    }
}
