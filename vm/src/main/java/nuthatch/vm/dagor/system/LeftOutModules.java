package nuthatch.vm.dagor.system;

import java.util.List;
import nuthatch.vm.dagor.binding.Sqrat;
import nuthatch.vm.runtime.Fiber;
import nuthatch.vm.runtime.Table;
import nuthatch.vm.stdlib.Builtin;

/** The modules of {@code csq} whose work Nuthatch does not do. Scripts can import them, so that the rest of a script runs. */
public final class LeftOutModules {
    private static final String NO_NETWORK = "which opens no connections";
    private static final String NO_CLIPBOARD = "whose scripts cannot reach the clipboard";

    private LeftOutModules() {}

    public static Object http(Fiber fiber) {
        Table exports = table(
                fiber,
                Sqrat.leftOut("httpRequest(params: table): int", NO_NETWORK),
                Sqrat.leftOut("httpFetch(params: table): instance", NO_NETWORK),
                Sqrat.leftOut("httpDownload(params: table): int", NO_NETWORK),
                Sqrat.leftOut("httpAbort(request_id: int)", NO_NETWORK),
                Sqrat.leftOut("poll()", NO_NETWORK));
        List<String> statuses = List.of("HTTP_SUCCESS", "HTTP_FAILED", "HTTP_ABORTED", "HTTP_SHUTDOWN");
        statuses.forEach(name -> exports.put(name, (long) statuses.indexOf(name)));
        return exports;
    }

    public static Object clipboard(Fiber fiber) {
        return table(
                fiber,
                Sqrat.leftOut("get_clipboard_text(): string", NO_CLIPBOARD),
                Sqrat.leftOut("set_clipboard_text(text: string)", NO_CLIPBOARD));
    }

    public static Object shell(Fiber fiber) {
        return table(
                fiber, Sqrat.leftOut("shell_execute(params: table)", "whose scripts cannot open other applications"));
    }

    /** The cycle of {@code csq} serves only the engine's own jobs, of which there are none here. */
    public static Object csq(Fiber fiber) {
        return table(
                fiber,
                Sqrat.function(
                        "dagor_work_cycle()",
                        "Does nothing that a script can see, as in csq. To run a frame, use nuthatch.frames.",
                        call -> 0));
    }

    private static Table table(Fiber fiber, Builtin... functions) {
        return Builtin.table(fiber.vm().heap(), List.of(functions));
    }
}
