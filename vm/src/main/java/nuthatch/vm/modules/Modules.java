package nuthatch.vm.modules;

import java.util.ArrayList;
import java.util.HashSet;
import java.util.LinkedHashMap;
import java.util.List;
import java.util.Map;
import java.util.Objects;
import java.util.Set;
import java.util.stream.IntStream;
import java.util.stream.Stream;
import nuthatch.vm.heap.Heap;
import nuthatch.vm.heap.HeapObject;
import nuthatch.vm.project.Config;
import nuthatch.vm.project.ModuleFinder;
import nuthatch.vm.runtime.Array;
import nuthatch.vm.runtime.Callable;
import nuthatch.vm.runtime.ErrorContinuation;
import nuthatch.vm.runtime.Fiber;
import nuthatch.vm.runtime.NativeCall;
import nuthatch.vm.runtime.NativeFunction;
import nuthatch.vm.runtime.Nil;
import nuthatch.vm.runtime.ScriptError;
import nuthatch.vm.runtime.Table;
import nuthatch.vm.runtime.UserPointer;
import nuthatch.vm.runtime.Values;
import nuthatch.vm.runtime.Vm;
import nuthatch.vm.stdlib.BaseLibrary;
import nuthatch.vm.stdlib.Builtin;
import nuthatch.vm.stdlib.NativeModule;
import nuthatch.vm.stdlib.VersionedBuiltins;
import nuthatch.vm.stdlib.World;
import nuthatch.vm.syntax.ByteStrings;
import nuthatch.vm.syntax.Source;
import org.jspecify.annotations.Nullable;

/** A VM's modules: the native ones it offers, and the scripts that it has loaded or is loading. */
public final class Modules {
    /** A name that can be required, though not imported. It gives an array of the names of the native modules. */
    private static final String LIST_OF_MODULES = "quirrel.native_modules";

    private final Vm vm;
    private final Map<String, NativeModule> offered = new LinkedHashMap<>();
    private final Set<String> fallbacks = new HashSet<>();
    private final Config config;
    private final ScriptResolver resolver;

    // What changes is kept in the VM's heap, to be traced and rewound with it.

    /** Exports by the name of a native module. */
    private final Table created;

    /** Exports by the key of a script. */
    final Table loaded;

    /** The scripts being loaded, outermost first, each a pointer to its file. */
    private final Array loading;

    /** The top-level closure of every script that has been started. */
    final Array started;

    final Array unloadHandlers;

    /** The functions that every script has, each as a closure of its own. */
    private final List<Builtin> common;

    /** With the scripts of a project's files. */
    public Modules(Vm vm, Config config, SourceReader reader, World world) {
        this(vm, config, new FileResolver(new ModuleFinder(world.workingFolder(), config), reader, world));
    }

    public Modules(Vm vm, Config config, ScriptResolver resolver) {
        this.vm = vm;
        this.config = config;
        this.resolver = resolver;
        Heap heap = vm.heap();
        created = new Table(heap);
        loaded = new Table(heap);
        loading = new Array(heap);
        started = new Array(heap);
        unloadHandlers = new Array(heap);
        ModuleFunctions functions = new ModuleFunctions(this);
        common = new ArrayList<>(BaseLibrary.functions(vm.version()));
        common.addAll(functions.requires());
        add("modules", fiber -> VersionedBuiltins.table(vm, "modules", functions.exports()));
        for (HeapObject state : List.of(created, loaded, loading, started, unloadHandlers)) {
            vm.internals().put(state, true);
        }
        vm.internals().put(new UserPointer(Modules.class), new UserPointer(this));
    }

    /** Null for a VM that has none. */
    public static @Nullable Modules of(Vm vm) {
        return vm.internals().get(new UserPointer(Modules.class)) instanceof UserPointer pointer
                ? (Modules) pointer.target()
                : null;
    }

    /**
     * What an import in a script would give, if that needs no script to run; else null. Both names are byte strings.
     */
    public @Nullable Object availableExports(Fiber fiber, String module, Source importer) {
        String name = ByteStrings.toText(importer.name());
        if (prohibitionOf(module) != null) {
            return null;
        } else if (offered.containsKey(module) && !isHiddenByFile(module)) {
            return nativeModule(fiber, module);
        }
        return resolver.resolve(ByteStrings.toText(module), new ScriptResolver.Found(name, name, () -> importer))
                        instanceof ScriptResolver.Found found
                ? loaded.get(keyOf(found))
                : null;
    }

    /** The names of the scripts that have been read, and have not run to their end. They are text. */
    public List<String> namesBeingLoaded() {
        return IntStream.range(0, loading.size())
                .mapToObj(index -> loadingAt(index).name())
                .toList();
    }

    /** Offers scripts a native module, in place of any earlier one of that name. It wins over a file of that name. */
    public void add(String name, NativeModule module) {
        offered.put(name, module);
        fallbacks.remove(name);
        created.remove(name);
    }

    /** Offers one of Quirrel's own modules if the VM's version has it. One that only 4.53 has may give way to a file. */
    public void addStandard(String name, NativeModule module) {
        if (!vm.version().lacks(name)) {
            add(name, module);
        }
        if (vm.version().givesWay(name)) {
            fallbacks.add(name);
        }
    }

    /** Whether the script being loaded means a file by the name of a native module. */
    boolean isHiddenByFile(String name) {
        return fallbacks.contains(name) && find(name) instanceof ScriptResolver.Found;
    }

    /** The exports of a native module, or null if there is none of that name. */
    public @Nullable Object nativeModule(Fiber fiber, String name) {
        NativeModule module = offered.get(name);
        if (module != null && !created.contains(name)) {
            created.put(name, module.create(fiber));
        }
        return created.get(name);
    }

    /** What {@code require} gives without reading a file, or null if the name is not that of a native module. */
    public @Nullable Object requireNative(Fiber fiber, String name) {
        if (name.equals(LIST_OF_MODULES)) {
            return nativeNames();
        }
        ScriptError forbidden = prohibitionOf(name);
        if (forbidden != null) {
            throw forbidden;
        }
        return nativeModule(fiber, name);
    }

    /** The error for a name that the project does not allow; else null. */
    @Nullable
    ScriptError prohibitionOf(String name) {
        return config.allows(name)
                ? null
                : new ScriptError("Module '" + name + "' is forbidden")
                        .withHelp("It is not among the " + Config.ALLOWED_MODULES + " of " + config.file() + ".");
    }

    /** The names of all that {@code require} gives without reading a file. */
    public List<String> requirableNatives() {
        return Stream.concat(offered.keySet().stream(), Stream.of(LIST_OF_MODULES))
                .toList();
    }

    Array nativeNames() {
        Array names = new Array(vm.heap());
        offered.keySet().forEach(names::add);
        return names;
    }

    /** The names that a script has before its imports. Both arguments are byte strings. */
    public Table newBindings(String moduleName, String fileName) {
        Table bindings = Builtin.table(vm.heap(), common);
        ModuleFunctions.addOwn(vm.heap(), bindings);
        bindings.put("__name__", moduleName);
        bindings.put("__filename__", fileName);
        bindings.put("__static_analysis__", false);
        return bindings;
    }

    /**
     * Loads a file as a module, resumably, and continues with its exports pushed.
     *
     * @param requested how the user named it
     * @param moduleName its {@code __name__}
     */
    public int load(
            NativeCall call,
            String requested,
            ScriptResolver.Found file,
            String moduleName,
            NativeFunction then,
            ErrorContinuation onFailure) {
        return new Loading(this, call.top(), then, onFailure).start(call, requested, file, moduleName);
    }

    /** Calls the handlers given to {@code on_module_unload}, resumably, and continues. */
    public int unload(NativeCall call, NativeFunction then) {
        return unload(call, 0, unloadHandlers.size(), then);
    }

    /** Calls the handlers from {@code index} up to {@code end}. Any that they add lie past that, and are not called. */
    private int unload(NativeCall call, int index, int end, NativeFunction then) {
        if (index == end) {
            return then.call(call);
        }
        int top = call.top();
        int count = ((Callable) Values.plain(unloadHandlers.get(index))).parameterCount();
        call.push(unloadHandlers.get(index));
        call.push(Nil.NULL);
        if (count == 2) {
            call.push(true);
        }
        NativeFunction next = resumed -> {
            resumed.setTop(top);
            return unload(resumed, index + 1, end, then);
        };
        return call.callThen(count, true, next, (failed, error) -> next.call(failed));
    }

    /**
     * Finds a module's file. As in Quirrel, a relative name counts from the script that is being loaded, whichever
     * script asks.
     */
    ScriptResolver.Result find(String module) {
        return resolver.resolve(ByteStrings.toText(module), loading.size() == 0 ? null : loadingAt(loading.size() - 1));
    }

    static String keyOf(ScriptResolver.Found file) {
        return ByteStrings.fromText(file.key());
    }

    /** Forgets the scripts that were being loaded when their frames were dropped, so that they can be required again. */
    public void abandonLoading() {
        loading.resize(0, Nil.NULL);
    }

    void beginLoading(ScriptResolver.Found file) {
        loading.add(new UserPointer(file));
    }

    void endLoading() {
        loading.remove(loading.size() - 1);
    }

    void requireNotLoading(String requested, ScriptResolver.Found file) {
        for (int index = 0; index < loading.size(); index++) {
            if (loadingAt(index).key().equals(file.key())) {
                throw circular(requested, file);
            }
        }
    }

    private ScriptError circular(String requested, ScriptResolver.Found file) {
        StringBuilder stack = new StringBuilder();
        for (int index = 0; index < loading.size(); index++) {
            stack.append("\n * ").append(ByteStrings.fromText(loadingAt(index).name()));
        }
        return new ScriptError("Required script " + requested + " (" + ByteStrings.fromText(file.name())
                + ") is currently being executed, possible circular require() call.\nrequire() stack:" + stack);
    }

    private ScriptResolver.Found loadingAt(int index) {
        return (ScriptResolver.Found) Objects.requireNonNull(((UserPointer) loading.get(index)).target());
    }
}
