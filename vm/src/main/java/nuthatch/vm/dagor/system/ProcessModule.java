package nuthatch.vm.dagor.system;

import java.util.List;
import java.util.Objects;
import nuthatch.vm.dagor.binding.Host;
import nuthatch.vm.dagor.binding.Sqrat;
import nuthatch.vm.dagor.blk.DataBlockModule;
import nuthatch.vm.heap.Heap;
import nuthatch.vm.runtime.Array;
import nuthatch.vm.runtime.Exit;
import nuthatch.vm.runtime.Fiber;
import nuthatch.vm.runtime.NativeCall;
import nuthatch.vm.runtime.Nil;
import nuthatch.vm.runtime.Table;
import nuthatch.vm.runtime.Values;
import nuthatch.vm.stdlib.Builtin;

/** The module {@code dagor.system}, as in a development build. */
public final class ProcessModule {
    private static final String SETTINGS_KEY = "dagor.system.settings";
    private static final String BACKGROUND_KEY = "dagor.system.runsInBackground";
    private static final long MESSAGE_BOX_FAILED = -1;

    private final Host host;

    private ProcessModule(Host host) {
        this.host = host;
    }

    public static Object exports(Fiber fiber, Host host) {
        Table exports = Builtin.table(fiber.vm().heap(), new ProcessModule(host).functions());
        exports.put("argv", Values.freeze(arrayOf(fiber.vm().heap(), host.commandLine())));
        exports.put("DBGLEVEL", 1L);
        exports.put("SANITIZER", Nil.NULL);
        exports.put("ARCH_BITS", (long) Long.SIZE);
        putSeries(
                exports, 0, 1, "OK OK_CANCEL YES_NO RETRY_CANCEL ABORT_RETRY_IGNORE YES_NO_CANCEL CANCEL_TRY_CONTINUE");
        putSeries(exports, 0, 0x10, "DEF_BUTTON_1 DEF_BUTTON_2 DEF_BUTTON_3");
        putSeries(exports, 0x100, 0x100, "ICON_ERROR ICON_WARNING ICON_QUESTION ICON_INFORMATION");
        putSeries(exports, 0x1000, 0x1000, "TOPMOST FOREGROUND");
        putSeries(exports, 0x4000, 0, "NATIVE_DLG");
        putSeries(exports, MESSAGE_BOX_FAILED, 1, "FAIL CLOSE BUTTON_1 BUTTON_2 BUTTON_3");
        return exports;
    }

    /** Adds constants of the message box whose values are evenly spaced. */
    private static void putSeries(Table exports, long first, long step, String names) {
        long value = first;
        for (String name : names.split(" ", -1)) {
            exports.put(("MB_" + name).intern(), value);
            value += step;
        }
    }

    private static Array arrayOf(Heap heap, List<String> strings) {
        Array array = new Array(heap);
        strings.forEach(array::add);
        return array;
    }

    private List<Builtin> functions() {
        CommandLine commandLine = new CommandLine(host.commandLine());
        return List.of(
                Sqrat.function(
                        "exit(status: int)",
                        "Ends the program at once. No task, event or unload handler runs after it.",
                        call -> {
                            throw new Exit((int) call.integer(2));
                        }),
                Sqrat.function(
                        "get_arg_value_by_name(name: string): string|null",
                        "Gives the value of the first argument written as -name:value, or null if there is none.",
                        call -> {
                            List<String> values = commandLine.valuesOf(Sqrat.cString(call, 2));
                            return values.isEmpty() ? 0 : call.returns(values.get(0));
                        }),
                new Builtin(
                        "get_all_arg_values_by_name(name: string): array|null",
                        "Gives the values of all the arguments written as -name:value.",
                        call -> call.returns(arrayOf(call.heap(), commandLine.valuesOf(Sqrat.cString(call, 2))))),
                Sqrat.function(
                        "dgs_get_settings(): instance",
                        "Gives the DataBlock of a game's settings, which here is empty.",
                        this::settings),
                Sqrat.function(
                        "get_log_directory(): string",
                        "Gives the folder of a game's logs. There is none here, so it is empty.",
                        call -> call.returns("")),
                Sqrat.function(
                        "set_run_in_background(runs: bool)",
                        "Chooses whether a game keeps running while its window is in the background.",
                        call -> {
                            call.vm().internals().put(BACKGROUND_KEY, call.isTrue(2));
                            return 0;
                        }),
                Sqrat.function(
                        "get_run_in_background(): bool",
                        "Tells whether a game keeps running while its window is in the background.",
                        call -> call.returns(
                                Objects.requireNonNullElse(call.vm().internals().get(BACKGROUND_KEY), true))),
                Sqrat.function(
                        "set_app_window_title(title: string)",
                        "Names a game's window. There is none here, so it does nothing.",
                        call -> 0),
                new Builtin(
                        "message_box(text: string, caption: string, [flags: int]): int",
                        "Asks the player a question. There is nobody to ask here, so it gives MB_FAIL.",
                        call -> call.returnsInteger(MESSAGE_BOX_FAILED)),
                Sqrat.leftOut("get_primary_screen_info(): table", "whose scripts have no screen"));
    }

    private int settings(NativeCall call) {
        Object known = call.vm().internals().get(SETTINGS_KEY);
        if (known != null) {
            return call.returns(known);
        }
        call.push(DataBlockModule.exports(call.fiber(), host));
        call.push(Nil.NULL);
        return call.callThen(1, made -> {
            made.vm().internals().put(SETTINGS_KEY, made.get(-1));
            return 1;
        });
    }
}
