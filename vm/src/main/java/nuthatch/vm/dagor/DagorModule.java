package nuthatch.vm.dagor;

import nuthatch.vm.dagor.binding.Host;
import nuthatch.vm.dagor.blk.DataBlockModule;
import nuthatch.vm.dagor.files.FsModule;
import nuthatch.vm.dagor.files.HashModule;
import nuthatch.vm.dagor.files.LocalizeModule;
import nuthatch.vm.dagor.files.VromModule;
import nuthatch.vm.dagor.json.Base64Module;
import nuthatch.vm.dagor.json.JsonModule;
import nuthatch.vm.dagor.json.JwtModule;
import nuthatch.vm.dagor.math.DagorMathModule;
import nuthatch.vm.dagor.math.RandomModule;
import nuthatch.vm.dagor.text.Regexp2Module;
import nuthatch.vm.dagor.text.Utf8Module;
import nuthatch.vm.dagor.time.Iso8601Module;
import nuthatch.vm.dagor.time.TimeModule;
import nuthatch.vm.modules.Modules;
import nuthatch.vm.runtime.Fiber;
import nuthatch.vm.stdlib.Builtin;
import nuthatch.vm.stdlib.NativeModule;
import nuthatch.vm.stdlib.async.AsyncLibrary;
import nuthatch.vm.stdlib.modules.DagorDebugModule;
import nuthatch.vm.stdlib.modules.StandardModule;

/** The engine's modules. The classes behind one are loaded only when a script asks for it. */
public enum DagorModule {
    ASYNC("async", ""),
    DEBUG("dagor.debug", "sqrat_bind_dagor_logsys"),
    FS("dagor.fs", "register_dagor_fs"),
    FS_VROM("dagor.fs.vrom", "register_dagor_fs_vrom"),
    UTF8("utf8", "register_utf8"),
    DATA_BLOCK("DataBlock", "sqrat_bind_datablock_module"),
    JSON("json", "register_json"),
    MATH("dagor.math", "sqrat_bind_dagor_math_module"),
    RANDOM("dagor.random", "sqrat_bind_dagor_math_module"),
    HASH("hash", "sqrat_bind_dagor_math_module"),
    REGEXP2("regexp2", "register_reg_exp"),
    TIME("dagor.time", "register_dagor_time_module"),
    ISO8601("dagor.iso8601", "register_dagor_iso8601_module"),
    JWT("jwt", "register_jwt"),
    BASE64("base64", "register_base64"),
    LOCALIZE("dagor.localize", "register_localization");

    private record InHost(DagorModule module, Host host) implements NativeModule {
        @Override
        public Object create(Fiber fiber) {
            return module.exports(fiber, host);
        }
    }

    private final String scriptName;
    final String key;

    DagorModule(String scriptName, String key) {
        this.scriptName = scriptName;
        this.key = key;
    }

    public static void addAll(Modules modules, Host host) {
        for (StandardModule module : StandardModule.values()) {
            modules.add(module.scriptName(), module.in(host.world()));
        }
        for (DagorModule module : values()) {
            modules.add(module.scriptName, new InHost(module, host));
        }
    }

    private Object exports(Fiber fiber, Host host) {
        return switch (this) {
            case ASYNC -> AsyncLibrary.exports(fiber);
            case DEBUG -> Builtin.table(fiber.vm().heap(), new DagorDebugModule(host.world()).functions());
            case FS -> FsModule.exports(fiber, host);
            case FS_VROM -> VromModule.exports(fiber, host);
            case UTF8 -> Utf8Module.exports(fiber, host);
            case DATA_BLOCK -> DataBlockModule.exports(fiber, host);
            case JSON -> JsonModule.exports(fiber, host);
            case MATH -> DagorMathModule.exports(fiber, host);
            case RANDOM -> RandomModule.exports(fiber, host);
            case HASH -> HashModule.exports(fiber, host);
            case REGEXP2 -> Regexp2Module.exports(fiber, host);
            case TIME -> TimeModule.exports(fiber, host);
            case ISO8601 -> Iso8601Module.exports(fiber, host);
            case JWT -> JwtModule.exports(fiber, host);
            case BASE64 -> Base64Module.exports(fiber, host);
            case LOCALIZE -> LocalizeModule.exports(fiber, host);
        };
    }
}
