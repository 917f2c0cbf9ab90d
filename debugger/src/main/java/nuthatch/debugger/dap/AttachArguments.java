package nuthatch.debugger.dap;

import static java.util.stream.Collectors.joining;

import java.io.IOException;
import java.nio.file.Path;
import java.util.List;
import java.util.Map;
import nuthatch.debugger.attach.Announcement;
import nuthatch.debugger.attach.RemoteSession;
import nuthatch.debugger.attach.dagor.DagorGame;
import nuthatch.debugger.attach.dagor.DagorSession;
import nuthatch.debugger.dap.Targets.Target;
import nuthatch.debugger.session.RequestRefused;

/**
 * What a client's {@code attach} names: a running game by its {@code pid} or {@code name}, or the only one; a {@code
 * snapshot}; or a VM of a {@code dagor} game.
 */
record AttachArguments(Map<String, Object> given) {
    Target target(Path agents) {
        if (given.get("snapshot") instanceof String file) {
            return snapshot(file);
        } else if (given.containsKey("dagor")) {
            DagorSession session = new DagorSession(dagorGame(), folder("."));
            return new Target(session, null, session::start);
        }
        Announcement game = game(Announcement.in(agents));
        RemoteSession session = RemoteSession.to(game, folder(game.folder()));
        return new Target(session, null, session::start);
    }

    private Target snapshot(String file) {
        try {
            Path folder = folder(".");
            RemoteSession session =
                    RemoteSession.ofSnapshot(folder.resolve(ClientConventions.pathFromClient(file)), folder);
            return new Target(session, null, session::start);
        } catch (IOException unreadable) {
            throw new RequestRefused(String.valueOf(unreadable.getMessage()));
        }
    }

    private DagorGame dagorGame() {
        String vm = String.valueOf(given.get("dagor"));
        String host = String.valueOf(given.getOrDefault("host", DagorGame.LOOPBACK));
        if (given.get("port") instanceof Number port) {
            return new DagorGame(host, port.intValue(), vm, "");
        } else if (given.containsKey("port")) {
            throw new RequestRefused("`port` must be a number");
        }
        return DagorGame.only(vm, host, DagorGame.USUAL_PORTS);
    }

    private Path folder(String otherwise) {
        return ClientConventions.pathFromClient(given.get("cwd") instanceof String folder ? folder : otherwise);
    }

    private Announcement game(List<Announcement> running) {
        List<Announcement> named = running.stream().filter(this::names).toList();
        // Editors send the name of the launch configuration as `name` too, so one that fits no game is ignored.
        List<Announcement> matching = named.isEmpty() && !given.containsKey("pid") ? running : named;
        if (matching.size() == 1) {
            return matching.get(0);
        } else if (running.isEmpty()) {
            throw new RequestRefused("no game with Nuthatch's agent is running");
        }
        throw new RequestRefused("choose one by its `pid` or `name`: "
                + (matching.isEmpty() ? running : matching)
                        .stream().map(Announcement::toString).collect(joining(", ")));
    }

    /** An editor's list of processes gives the id as a string. */
    private boolean names(Announcement game) {
        Object pid = given.get("pid") instanceof Number number ? number.longValue() : given.get("pid");
        return pid != null
                ? pid.toString().equals(Long.toString(game.pid()))
                : game.name().equals(given.get("name"));
    }
}
