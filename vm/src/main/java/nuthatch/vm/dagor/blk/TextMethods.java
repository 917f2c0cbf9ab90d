package nuthatch.vm.dagor.blk;

import static nuthatch.vm.dagor.blk.DataBlockModule.argument;

import java.util.ArrayList;
import java.util.List;
import nuthatch.vm.dagor.binding.ErrorLog;
import nuthatch.vm.dagor.binding.GamePaths;
import nuthatch.vm.dagor.binding.Host;
import nuthatch.vm.dagor.binding.Sqrat;
import nuthatch.vm.dagor.blk.Printer.Layout;
import nuthatch.vm.runtime.NativeCall;
import nuthatch.vm.runtime.ScriptError;
import nuthatch.vm.runtime.Table;
import nuthatch.vm.runtime.Values;
import nuthatch.vm.stdlib.Builtin;

/** The methods of {@code DataBlock} that read and write BLK text, and its settings for that. */
record TextMethods(Host host) {
    List<Builtin> all() {
        List<Builtin> methods = new ArrayList<>(List.of(
                new Builtin(
                        "instance.loadFromText(text: string, [text_length: int]): bool",
                        "Replaces its contents by those of BLK text, or of so many of its bytes. A syntax error"
                                + " throws; a parameter whose value is invalid is skipped.",
                        this::loadText),
                new Builtin(
                        "instance.load(path: string): bool",
                        "Replaces its contents by those of a text BLK file, whose `.blk` may be left off. Throws if"
                                + " that is missing or has a syntax error.",
                        call -> load(call, false)),
                new Builtin(
                        "instance.tryLoad(path: string, [robust: bool]): bool",
                        "Like `load`, but gives false and changes nothing if the file is missing. With `robust`, a"
                                + " syntax error gives false too.",
                        call -> load(call, true)),
                new Builtin(
                        "instance.saveToTextFile(path: string): bool",
                        "Writes it as BLK text with CRLF line ends, and says whether that worked. Floats keep six digits.",
                        call -> save(call, Layout.FILE)),
                new Builtin(
                        "instance.saveToTextFileCompact(path: string): bool",
                        "Writes it as BLK text without indents and blank lines, and says whether that worked.",
                        call -> save(call, Layout.COMPACT_FILE)),
                new Builtin(
                        "instance.formatAsString([opts: table|number, max_level_depth: int, max_out_line_num: int]): string",
                        "Its BLK text, cut off at a depth or a count of lines. `opts` is the first indent, or a table"
                                + " with any of `init_indent`, `max_level_depth` and `max_out_line_num`.",
                        TextMethods::format),
                Sqrat.function(
                        "set_root(folder: string): null",
                        "Sets the folder that a leading `#` stands for in the path of an include.",
                        call -> {
                            new BlkSettings(call.vm()).setRoot(Sqrat.cString(call, 2));
                            return 0;
                        })));
        for (BlkSettings.Flag flag : BlkSettings.Flag.values()) {
            methods.add(Sqrat.function(
                    "get" + flag.scriptName + "(): bool",
                    "Whether, in all BLK text that is read, " + flag.effect + ".",
                    call -> call.returns(new BlkSettings(call.vm()).has(flag))));
            methods.add(Sqrat.function(
                    "set" + flag.scriptName + "(on: bool): null",
                    "Sets whether, in all BLK text that is read, " + flag.effect + ".",
                    call -> {
                        new BlkSettings(call.vm()).set(flag, call.isTrue(2));
                        return 0;
                    }));
        }
        return methods;
    }

    private int loadText(NativeCall call) {
        Loader loader = new Loader(call.fiber(), host, argument(call, 1));
        String text = call.string(2);
        long length = call.top() > 2 ? call.integer(3) : text.length();
        if (length < 0) {
            throw new ScriptError("the length of the text is negative");
        } else if (!loader.loadText(text.substring(0, (int) Math.min(length, text.length())))) {
            throw new ScriptError("Failed to load BLK\n" + loader.errors());
        }
        return call.returns(true);
    }

    private int load(NativeCall call, boolean mayBeMissing) {
        Loader loader = new Loader(call.fiber(), host, argument(call, 1));
        String name = GamePaths.checked(call.fiber(), host, Sqrat.cString(call, 2));
        if (mayBeMissing && !loader.exists(name)) {
            return call.returns(false);
        } else if (loader.loadFile(name)) {
            return call.returns(true);
        }
        String message = "Failed to load '" + name + "':\n" + loader.errors();
        if (call.top() < 3 || !call.isTrue(3)) {
            throw new ScriptError(message);
        }
        ErrorLog.warn(call.fiber(), message.stripTrailing());
        return call.returns(false);
    }

    private int save(NativeCall call, Layout layout) {
        String text = Printer.print(call.vm(), argument(call, 1), layout);
        String name = GamePaths.checked(call.fiber(), host, Sqrat.cString(call, 2));
        return call.returns(host.world().effect(() -> GamePaths.write(host, name, text)));
    }

    private static int format(NativeCall call) {
        Layout layout = new Layout(
                "\n",
                option(call, 2, "init_indent"),
                option(call, 3, "max_level_depth"),
                option(call, 4, "max_out_line_num"));
        return call.returns(Printer.print(call.vm(), argument(call, 1), layout));
    }

    /** A number that is either an argument or in the table of options; else 0. */
    private static int option(NativeCall call, int index, String key) {
        Object given = index <= call.top() ? call.plain(index) : null;
        if (!(given instanceof Number) && call.top() > 1 && call.plain(2) instanceof Table options) {
            given = options.get(key);
        }
        return given != null && Values.plain(given) instanceof Number number ? number.intValue() : 0;
    }
}
