package nuthatch.vm.dagor;

import nuthatch.vm.dagor.binding.Host;
import nuthatch.vm.dagor.blk.DataBlockModule;
import nuthatch.vm.dagor.files.FsModule;
import nuthatch.vm.dagor.files.HashModule;
import nuthatch.vm.dagor.files.LocalizeModule;
import nuthatch.vm.dagor.files.VromModule;
import nuthatch.vm.dagor.frames.AsyncModule;
import nuthatch.vm.dagor.frames.EventBusModule;
import nuthatch.vm.dagor.frames.FramesModule;
import nuthatch.vm.dagor.frames.WorkcycleModule;
import nuthatch.vm.dagor.frp.FrpModule;
import nuthatch.vm.dagor.json.Base64Module;
import nuthatch.vm.dagor.json.JsonModule;
import nuthatch.vm.dagor.json.JwtModule;
import nuthatch.vm.dagor.math.DagorMathModule;
import nuthatch.vm.dagor.math.RandomModule;
import nuthatch.vm.dagor.system.LeftOutModules;
import nuthatch.vm.dagor.system.LogModule;
import nuthatch.vm.dagor.system.MeasuringModules;
import nuthatch.vm.dagor.system.PlatformModule;
import nuthatch.vm.dagor.system.ProcessModule;
import nuthatch.vm.dagor.text.Regexp2Module;
import nuthatch.vm.dagor.text.Utf8Module;
import nuthatch.vm.dagor.time.Iso8601Module;
import nuthatch.vm.dagor.time.TimeModule;
import nuthatch.vm.runtime.Fiber;

/** The engine's modules. The classes behind one are loaded only when a script asks for it. */
enum DagorModule {
    ASYNC("async"),
    CSQ("csq"),
    SYSTEM("dagor.system"),
    DEBUG("dagor.debug"),
    MEMTRACE("dagor.memtrace"),
    PERF("dagor.perf"),
    PLATFORM("platform"),
    FRP("frp"),
    WORKCYCLE("dagor.workcycle"),
    EVENTBUS("eventbus"),
    FS("dagor.fs"),
    FS_VROM("dagor.fs.vrom"),
    UTF8("utf8"),
    DATA_BLOCK("DataBlock"),
    JSON("json"),
    MATH("dagor.math"),
    RANDOM("dagor.random"),
    HASH("hash"),
    REGEXP2("regexp2"),
    TIME("dagor.time"),
    ISO8601("dagor.iso8601"),
    JWT("jwt"),
    BASE64("base64"),
    LOCALIZE("dagor.localize"),
    HTTP("dagor.http"),
    CLIPBOARD("dagor.clipboard"),
    SHELL("dagor.shell"),
    FRAMES("nuthatch.frames");

    final String scriptName;

    DagorModule(String scriptName) {
        this.scriptName = scriptName;
    }

    Object exports(Fiber fiber, Host host) {
        return switch (this) {
            case ASYNC -> AsyncModule.exports(fiber, host);
            case CSQ -> LeftOutModules.csq(fiber);
            case SYSTEM -> ProcessModule.exports(fiber, host);
            case DEBUG -> LogModule.exports(fiber, host);
            case MEMTRACE -> MeasuringModules.memtrace(fiber);
            case PERF -> MeasuringModules.perf(fiber);
            case PLATFORM -> PlatformModule.exports(fiber, host);
            case FRP -> FrpModule.exports(fiber, host);
            case WORKCYCLE -> WorkcycleModule.exports(fiber, host);
            case EVENTBUS -> EventBusModule.exports(fiber, host);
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
            case HTTP -> LeftOutModules.http(fiber);
            case CLIPBOARD -> LeftOutModules.clipboard(fiber);
            case SHELL -> LeftOutModules.shell(fiber);
            case FRAMES -> FramesModule.exports(fiber, host);
        };
    }
}
