package nuthatch.vm;

import java.util.LinkedHashMap;
import java.util.Map;
import nuthatch.vm.runtime.Vm;
import nuthatch.vm.stdlib.BaseLibrary;
import nuthatch.vm.stdlib.CoreModules;
import nuthatch.vm.stdlib.DataModules;
import nuthatch.vm.stdlib.NativeModule;
import nuthatch.vm.stdlib.World;
import nuthatch.vm.stdlib.async.AsyncLibrary;

/** Opens VMs and hands them their libraries. */
public final class Quirrel {
    /** The version of the language that this VM follows. */
    public static final String VERSION = "4.38.0";

    private static final long JAVA_STACK_BYTES = 64 << 20;

    private Quirrel() {}

    /** A VM with the type methods, async functions, and the base library in its root table. */
    public static Vm open() {
        Vm vm = new Vm();
        BaseLibrary.install(vm);
        AsyncLibrary.install(vm);
        return vm;
    }

    /** The modules that scripts can import without a file. */
    public static Map<String, NativeModule> standardModules(World world) {
        Map<String, NativeModule> modules = new LinkedHashMap<>(CoreModules.all(world));
        modules.putAll(DataModules.all(world));
        modules.put("async", AsyncLibrary::exports);
        return modules;
    }

    /** A daemon thread, not yet started, whose Java stack holds all that the VM's limits allow. */
    public static Thread newThread(String name, Runnable work) {
        Thread thread = new Thread(null, work, name, JAVA_STACK_BYTES);
        thread.setDaemon(true);
        return thread;
    }
}
