package nuthatch.vm.stdlib.modules;

import java.util.LinkedHashMap;
import java.util.Map;
import nuthatch.vm.stdlib.Builtin;
import nuthatch.vm.stdlib.NativeModule;
import nuthatch.vm.stdlib.World;
import nuthatch.vm.stdlib.async.AsyncLibrary;
import nuthatch.vm.stdlib.streams.IoModule;
import nuthatch.vm.stdlib.streams.IoStreamModule;

/** The list of the standard modules. */
public final class StandardModules {
    private StandardModules() {}

    /** By the name that scripts import. These are lambdas so that a module's class is loaded only if one does. */
    public static Map<String, NativeModule> all(World world) {
        Map<String, NativeModule> modules = new LinkedHashMap<>();
        modules.put("types", fiber -> TypesModule.exports(fiber.vm()));
        modules.put("math", fiber -> MathModule.exports(fiber.vm(), world));
        modules.put("debug", fiber -> DebugModule.exports(fiber.vm()));
        modules.put("string", fiber -> StringModule.exports(fiber));
        modules.put("system", fiber -> Builtin.table(fiber.vm().heap(), new SystemModule(world).functions()));
        modules.put("iostream", fiber -> IoStreamModule.exports(fiber));
        modules.put("io", fiber -> IoModule.exports(fiber, world));
        modules.put("datetime", fiber -> Builtin.table(fiber.vm().heap(), new DateTimeModule(world).functions()));
        modules.put("dagor.debug", fiber -> Builtin.table(fiber.vm().heap(), new DagorDebugModule(world).functions()));
        modules.put("async", fiber -> AsyncLibrary.exports(fiber));
        return modules;
    }
}
