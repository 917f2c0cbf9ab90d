package nuthatch.debugger.dap;

import java.nio.file.Path;
import java.util.List;
import java.util.Map;
import nuthatch.debugger.session.RequestRefused;
import nuthatch.debugger.session.Session;
import org.jspecify.annotations.Nullable;

/**
 * Turns a client's {@code launch} or {@code attach} into something to debug. The adapter closes each session that it
 * is given.
 */
public interface Targets {
    /** The arguments of {@code launch}. */
    record LaunchArguments(
            @Nullable String program,
            @Nullable List<String> args,
            @Nullable String cwd,
            @Nullable Map<String, @Nullable String> env,
            @Nullable Boolean stopOnEntry,
            @Nullable Boolean noDebug,
            @Nullable Long frames,
            @Nullable String iterSeed) {}

    /**
     * Something to debug.
     *
     * @param program the script that will be loaded first; null for a target that is running already
     * @param start lets it run, once the client has set its breakpoints
     */
    record Target(Session session, @Nullable Path program, Runnable start) {
        boolean isAttached() {
            return program == null;
        }
    }

    /** A client asks for capabilities, and may set breakpoints, before it names a target. This session answers until then. */
    Session initialSession();

    /** Throws a {@link RequestRefused} if the arguments will not do. */
    Target launch(LaunchArguments arguments);

    /** Throws a {@link RequestRefused} if the arguments will not do. */
    default Target attach(Map<String, Object> arguments) {
        throw new RequestRefused("`attach` is not supported");
    }
}
