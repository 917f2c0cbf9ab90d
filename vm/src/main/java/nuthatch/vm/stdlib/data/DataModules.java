package nuthatch.vm.stdlib.data;

import java.util.LinkedHashMap;
import java.util.Map;
import nuthatch.vm.stdlib.Builtin;
import nuthatch.vm.stdlib.NativeModule;
import nuthatch.vm.stdlib.World;
import nuthatch.vm.stdlib.streams.IoModule;
import nuthatch.vm.stdlib.streams.IoStreamModule;

/** The standard modules for text, streams and the outside world. */
public final class DataModules {
    private DataModules() {}

    /** The class of a module is not initialized until a script asks for it. */
    public static Map<String, NativeModule> all(World world) {
        Map<String, NativeModule> modules = new LinkedHashMap<>();
        modules.put("string", fiber -> StringModule.exports(fiber));
        modules.put("system", fiber -> Builtin.table(fiber.vm().heap(), new SystemModule(world).functions()));
        modules.put("iostream", fiber -> IoStreamModule.exports(fiber));
        modules.put("io", fiber -> IoModule.exports(fiber, world));
        modules.put("datetime", fiber -> Builtin.table(fiber.vm().heap(), new DateTimeModule(world).functions()));
        modules.put("dagor.debug", fiber -> Builtin.table(fiber.vm().heap(), new DagorDebugModule(world).functions()));
        return modules;
    }
}
