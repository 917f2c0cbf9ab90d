package nuthatch.vm.stdlib;

import java.util.LinkedHashMap;
import java.util.Map;

/** The standard modules for text, streams and the outside world. */
public final class DataModules {
    private DataModules() {}

    public static Map<String, NativeModule> all(World world) {
        return new LinkedHashMap<>();
    }
}
