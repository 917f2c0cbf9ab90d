package nuthatch.vm.stdlib.modules;

import java.util.ArrayList;
import java.util.List;
import java.util.concurrent.TimeUnit;
import nuthatch.vm.runtime.Array;
import nuthatch.vm.runtime.NativeCall;
import nuthatch.vm.runtime.Nil;
import nuthatch.vm.runtime.Operators;
import nuthatch.vm.runtime.ScriptError;
import nuthatch.vm.runtime.Values;
import nuthatch.vm.runtime.Vm;
import nuthatch.vm.stdlib.Builtin;
import nuthatch.vm.stdlib.CallStacks;
import nuthatch.vm.stdlib.World;
import nuthatch.vm.syntax.ByteStrings;

/**
 * A stand-in for {@code dagor.debug}, the game engine's logging, which many game scripts cannot load without. Every log
 * goes to the script's output, and what would stop the game is thrown.
 */
public record DagorDebugModule(World world) {
    /** Names an array of the monitors, each an array of its function and then its tags. */
    private static final String MONITORS_KEY = "dagor.debug.monitors";

    public List<Builtin> functions() {
        return List.of(
                printer("debug", "Prints a line, which in the game would go to its log."),
                printer("screenlog", "Prints a line, which in the game would be shown on the screen."),
                printer("console_print", "Prints a line, which in the game would go to its console."),
                new Builtin(
                        "logerr(...)",
                        "Writes a line to the error output and tells the monitors of it. The script goes on.",
                        this::logError),
                new Builtin("fatal(...)", "Throws the message, where the game would end.", call -> {
                    throw new ScriptError(message(call, 2));
                }),
                new Builtin("assertf(condition, ...)", "Throws the message if the condition is false.", call -> {
                    if (!call.isTrue(2)) {
                        throw new ScriptError(call.top() > 2 ? message(call, 3) : "assertion failed");
                    }
                    return 0;
                }),
                new Builtin("debug_dump_stack()", "Prints the call stack with its variables.", call -> {
                    call.vm().output().print(CallStacks.dump(call.fiber()));
                    return 0;
                }),
                new Builtin(
                        "register_logerr_monitor(tags: array, monitor: function)",
                        "Has a function called for each logerr message that contains one of the tags. It gets that"
                                + " tag, the message, and the milliseconds that the script has been running.",
                        DagorDebugModule::addMonitor),
                new Builtin("clear_logerr_interceptors()", "Removes all the monitors of logerr.", call -> {
                    call.vm().internals().remove(MONITORS_KEY);
                    return 0;
                }));
    }

    private static Builtin printer(String name, String documentation) {
        return new Builtin(name + "(...)", documentation, call -> {
            call.vm().output().print(message(call, 2) + "\n");
            return 0;
        });
    }

    /** The arguments from an index on, with spaces between them. */
    private static String message(NativeCall call, int first) {
        List<String> parts = new ArrayList<>();
        for (int index = first; index <= call.top(); index++) {
            parts.add(ByteStrings.beforeNul(Operators.toString(call.fiber(), call.get(index))));
        }
        return String.join(" ", parts);
    }

    private static int addMonitor(NativeCall call) {
        Array tags = call.array(2);
        Array monitor = new Array(call.heap());
        monitor.add(call.get(3));
        for (int index = 0; index < tags.size(); index++) {
            if (!(Values.plain(tags.get(index)) instanceof String tag)) {
                throw new ScriptError("the tags of a logerr monitor must be strings");
            }
            monitor.add(tag);
        }
        Array monitors = copyOfMonitors(call.vm());
        monitors.add(monitor);
        call.vm().internals().put(MONITORS_KEY, monitors);
        return 0;
    }

    private int logError(NativeCall call) {
        String message = message(call, 2);
        call.vm().output().error(message + "\n");
        call.push(copyOfMonitors(call.vm()));
        return tellMonitors(call, message, 0);
    }

    /** The monitors are on top of the stack. */
    private int tellMonitors(NativeCall call, String message, int first) {
        Array monitors = call.array(-1);
        for (int index = first; index < monitors.size(); index++) {
            Array monitor = (Array) monitors.get(index);
            for (int tag = 1; tag < monitor.size(); tag++) {
                if (message.contains((String) monitor.get(tag))) {
                    long now = TimeUnit.NANOSECONDS.toMillis(world.effect(world::runningNanoseconds));
                    List.of(monitor.get(0), Nil.NULL, monitor.get(tag), message, now)
                            .forEach(call::push);
                    int next = index + 1;
                    return call.callThen(4, told -> {
                        told.pop();
                        return tellMonitors(told, message, next);
                    });
                }
            }
        }
        return 0;
    }

    private static Array copyOfMonitors(Vm vm) {
        return vm.internals().get(MONITORS_KEY) instanceof Array monitors ? monitors.copy() : new Array(vm.heap());
    }
}
