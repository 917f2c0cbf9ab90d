package nuthatch.vm.dagor.system;

import java.util.ArrayList;
import java.util.List;
import nuthatch.vm.dagor.binding.ErrorLog;
import nuthatch.vm.dagor.binding.Host;
import nuthatch.vm.dagor.binding.LogListeners;
import nuthatch.vm.dagor.binding.Sqrat;
import nuthatch.vm.runtime.Array;
import nuthatch.vm.runtime.Exit;
import nuthatch.vm.runtime.Fiber;
import nuthatch.vm.runtime.NativeCall;
import nuthatch.vm.runtime.Operators;
import nuthatch.vm.runtime.ScriptError;
import nuthatch.vm.runtime.Unwinder;
import nuthatch.vm.runtime.Values;
import nuthatch.vm.stdlib.Builtin;
import nuthatch.vm.stdlib.CallStacks;
import nuthatch.vm.syntax.ByteStrings;
import nuthatch.vm.syntax.Type;

/** The module {@code dagor.debug}. As in {@code csq}, every log goes to the standard output. */
public final class LogModule {
    private static final int FATAL_STATUS = 1;

    private final LogListeners listeners;

    private LogModule(LogListeners listeners) {
        this.listeners = listeners;
    }

    public static Object exports(Fiber fiber, Host host) {
        return Builtin.table(fiber.vm().heap(), new LogModule(LogListeners.of(fiber.vm(), host)).functions());
    }

    private List<Builtin> functions() {
        return List.of(
                printer("debug", "[SQ]: ", "Prints a line, which in a game would go to its log."),
                printer("screenlog", "SCREENLOG: ", "Prints a line, which in a game would be shown on the screen."),
                Sqrat.function(
                        "console_print(message: string)",
                        "Writes a line to a game's own console. There is none here, so it prints nothing.",
                        call -> 0),
                new Builtin(
                        "logerr(msg: string): null",
                        "Prints an error with the call stack. The script goes on, but its status will be 1.",
                        call -> {
                            print(call, "[SQ] Error: ");
                            ErrorLog.addWithCallStack(call.fiber(), "[SQ]: ", Sqrat.cString(call, 2));
                            return 0;
                        }),
                Sqrat.function(
                        "fatal(message: string)",
                        "Prints an error with the call stack, and ends the program. No try catches that.",
                        LogModule::fail),
                new Builtin("debug_dump_stack(): null", "Prints the call stack with its variables.", call -> {
                    call.vm().output().print(CallStacks.dump(call.fiber()));
                    return 0;
                }),
                Sqrat.function(
                        "get_log_filename(): string",
                        "Gives the path of a game's log. There is none here, so it is empty.",
                        call -> call.returns("")),
                Sqrat.function(
                        "register_logerr_monitor(tags: array, monitor: function)",
                        "Has a function called in the frame after each logged error that contains one of the tags. It"
                                + " gets the tag, the text and the time. Where no frames run, it is never called.",
                        call -> listen(call, false)),
                Sqrat.function(
                        "register_logerr_interceptor(tags: array, interceptor: function)",
                        "As register_logerr_monitor, but the errors that the function gets stay out of the log.",
                        call -> listen(call, true)),
                Sqrat.function(
                        "unregister_logerr_interceptor(listener: function)",
                        "Removes a monitor or an interceptor.",
                        call -> {
                            listeners.removeIf(function -> Values.equal(function, call.get(2)));
                            return 0;
                        }),
                new Builtin("clear_logerr_interceptors(): null", "Removes all monitors and interceptors.", call -> {
                    listeners.removeIf(function -> true);
                    return 0;
                }));
    }

    private static Builtin printer(String name, String prefix, String documentation) {
        return Sqrat.function(name + "(message: string)", documentation, call -> {
            print(call, prefix);
            return 0;
        });
    }

    private static void print(NativeCall call, String prefix) {
        call.vm().output().print(prefix + Sqrat.cString(call, 2) + "\n");
    }

    private static int fail(NativeCall call) {
        String message = Sqrat.cString(call, 2);
        Unwinder.announce(call.fiber(), new ScriptError(message), () -> false);
        print(call, "SQ_FATAL: ");
        call.vm()
                .output()
                .print(CallStacks.dump(call.fiber()) + "\nFatal error: [SQ]: Fatal error:\n" + message + "\n");
        throw new Exit(FATAL_STATUS);
    }

    private int listen(NativeCall call, boolean intercepts) {
        List<String> tags = new ArrayList<>();
        for (int index = 0; call.plain(2) instanceof Array given && index < given.size(); index++) {
            tags.add(ByteStrings.beforeNul(Operators.toString(call.fiber(), given.get(index))));
        }
        if (call.type(3) != Type.NULL) {
            listeners.add(call.get(3), List.copyOf(tags), intercepts);
        }
        return 0;
    }
}
