package nuthatch.vm.stdlib;

import java.util.LinkedHashMap;
import java.util.Map;

/** The standard modules that stay inside the VM. */
public final class CoreModules {
    private CoreModules() {}

    /** The class of a module is not initialized until a script asks for it. */
    public static Map<String, NativeModule> all(World world) {
        Map<String, NativeModule> modules = new LinkedHashMap<>();
        modules.put("types", fiber -> TypesModule.exports(fiber.vm()));
        modules.put("math", fiber -> MathModule.exports(fiber.vm(), world));
        modules.put("debug", fiber -> Builtin.table(fiber.vm().heap(), DebugModule.FUNCTIONS));
        return modules;
    }
}
