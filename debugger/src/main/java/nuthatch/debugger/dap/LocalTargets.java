package nuthatch.debugger.dap;

import java.io.IOException;
import java.lang.annotation.Target;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.HashMap;
import java.util.List;
import java.util.Map;
import java.util.Optional;
import nuthatch.debugger.attach.Announcement;
import nuthatch.debugger.local.Launch;
import nuthatch.debugger.local.LocalSession;
import nuthatch.debugger.session.Mode;
import nuthatch.debugger.session.RequestRefused;
import nuthatch.debugger.session.Session;
import nuthatch.vm.dagor.frames.MainLoop;
import nuthatch.vm.heap.IterationOrder;
import nuthatch.vm.project.SourceFiles;
import nuthatch.vm.stdlib.Environment;
import org.jspecify.annotations.Nullable;

/** Launches scripts on a VM in this process, and attaches to games on this machine. */
public final class LocalTargets implements Targets {
    private final LocalSession session = new LocalSession();

    @Override
    public Session initialSession() {
        return session;
    }

    @Override
    public Target launch(LaunchArguments configuration) {
        Path program = ClientConventions.pathFromClient(ClientConventions.required(configuration.program(), "program"));
        Path folder = configuration.cwd() == null ? null : ClientConventions.pathFromClient(configuration.cwd());
        Path script = (folder == null ? program : folder.resolve(program)).toAbsolutePath();
        if (folder != null && !Files.isDirectory(folder)) {
            throw new RequestRefused("the working folder " + folder + " does not exist");
        }
        try {
            SourceFiles.read(script, script.toString());
        } catch (IOException unreadable) {
            throw new RequestRefused(String.valueOf(unreadable.getMessage()));
        }

        List<String> arguments = configuration.args() == null ? List.of() : configuration.args();
        arguments.forEach(argument -> ClientConventions.required(argument, "an element of args"));
        long frames = configuration.frames() == null ? 0 : configuration.frames();
        if (frames < 0 || frames > MainLoop.MOST_FRAMES) {
            throw new RequestRefused("`frames` must be from 0 to " + MainLoop.MOST_FRAMES);
        }
        Launch launch = new Launch(script, arguments, folder == null ? script.resolveSibling("") : folder, Map.of())
                .withFrames(frames)
                .withOrder(order(configuration.iterSeed()))
                .withEnvironment(
                        configuration.env() == null ? Environment.INHERITED : environment(configuration.env()));
        Mode mode = isSet(configuration.noDebug())
                ? Mode.RUN
                : isSet(configuration.stopOnEntry()) ? Mode.STOP_ON_ENTRY : Mode.DEBUG;
        return new Target(session, script, () -> session.start(launch, mode));
    }

    @Override
    public Target attach(Map<String, Object> arguments) {
        return new AttachArguments(arguments).target(Announcement.usersFolder());
    }

    private static IterationOrder order(@Nullable String seed) {
        if (seed == null) {
            return IterationOrder.QUIRREL;
        }
        try {
            return seed.equals("random") ? IterationOrder.random() : IterationOrder.ofSeed(Long.parseLong(seed));
        } catch (NumberFormatException neither) {
            throw new RequestRefused("`iterSeed` must be a whole number or \"random\"");
        }
    }

    private static Environment environment(Map<String, @Nullable String> variables) {
        Map<String, Optional<String>> changes = new HashMap<>();
        variables.forEach((name, value) -> {
            if (name.isEmpty() || name.contains("=") || (name + value).contains("\0")) {
                throw new RequestRefused("`env` cannot set `" + name + "`: it needs a name without `=`, and no NUL");
            }
            changes.put(name, Optional.ofNullable(value));
        });
        return new Environment(changes);
    }

    private static boolean isSet(@Nullable Boolean option) {
        return option != null && option;
    }
}
