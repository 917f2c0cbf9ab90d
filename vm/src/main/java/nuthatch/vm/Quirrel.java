package nuthatch.vm;

import nuthatch.vm.api.CFunction;
import nuthatch.vm.api.HostOptions;
import nuthatch.vm.api.HostVm;
import nuthatch.vm.compiler.Bindings;
import nuthatch.vm.compiler.Compiler;
import nuthatch.vm.runtime.Vm;
import nuthatch.vm.stdlib.BaseLibrary;
import nuthatch.vm.stdlib.async.AsyncLibrary;
import nuthatch.vm.syntax.Feature;
import nuthatch.vm.syntax.LanguageVersion;
import nuthatch.vm.syntax.Parser;
import nuthatch.vm.syntax.Script;
import nuthatch.vm.syntax.Source;

/** Opens VMs and hands them their libraries. */
public final class Quirrel {
    /** The version of the language that this VM follows. */
    public static final String VERSION = Vm.LANGUAGE_VERSION;

    private static final long JAVA_STACK_BYTES = 64 << 20;
    private static final int USUAL_STACK_SIZE = 1024;

    private Quirrel() {}

    public static Vm open() {
        return open(LanguageVersion.UNSTATED);
    }

    /** A VM with the type methods, async functions, and the base library in its root table. */
    public static Vm open(LanguageVersion version) {
        Vm vm = new Vm(version);
        BaseLibrary.install(vm);
        AsyncLibrary.install(vm);
        return vm;
    }

    /**
     * Has the JVM load the parser and the compiler. That takes as long as opening the first VM does, so a thread with
     * nothing else to do can save another the time.
     */
    public static void preload() {
        // The parser comes first, because the other thread is loading the classes of a VM by now.
        Script script = Parser.parse(new Source("", "let f = @(x) x.y(1, \"\")"), Feature.DEFAULTS);
        Vm bare = new Vm();
        Compiler.of(bare).compile(bare.mainFiber(), script, Bindings.NONE, false);
    }

    /** A VM for a host to drive through the stack API. It prints to the standard output and error. */
    public static HostVm openHost() {
        return openHost(USUAL_STACK_SIZE, HostOptions.DEFAULT);
    }

    @CFunction(c = "HSQUIRRELVM sq_open(SQInteger stacksize)", about = """
                Makes a VM with an empty stack that has room for `stacksize` values, and a root table with the base \
                functions. Free it with `sq_close`.""", done = "Opened a VM. Its stack is empty.")
    public static HostVm openHost(int stackSize, HostOptions options) {
        HostVm v = HostVm.embed(open(options.version()), stackSize, options);
        v.setPrintFunctions((thread, text) -> System.out.print(text), (thread, text) -> System.err.print(text));
        return v;
    }

    /** A daemon thread, not yet started, whose Java stack holds all that the VM's limits allow. */
    public static Thread newThread(String name, Runnable work) {
        Thread thread = new Thread(null, work, name, JAVA_STACK_BYTES);
        thread.setDaemon(true);
        return thread;
    }
}
