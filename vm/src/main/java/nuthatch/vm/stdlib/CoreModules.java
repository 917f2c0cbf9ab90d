package nuthatch.vm.stdlib;

import java.util.LinkedHashMap;
import java.util.Map;

/** The standard modules that stay inside the VM. */
public final class CoreModules {
    private CoreModules() {}

    public static Map<String, NativeModule> all(World world) {
        return new LinkedHashMap<>();
    }
}
