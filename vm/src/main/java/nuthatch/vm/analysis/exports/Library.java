package nuthatch.vm.analysis.exports;

import java.util.Collection;
import java.util.EnumSet;
import java.util.HashMap;
import java.util.Map;
import java.util.concurrent.ConcurrentHashMap;
import java.util.function.Function;
import java.util.function.Supplier;
import nuthatch.vm.analysis.exports.Shape.Slots;
import nuthatch.vm.project.Config;
import nuthatch.vm.runtime.Vm;
import nuthatch.vm.syntax.LanguageVersion;
import nuthatch.vm.syntax.Type;
import org.jspecify.annotations.Nullable;

/**
 * What a host offers its scripts, copied out of its VM so that any thread may read it.
 *
 * @param bindings the names that every script has
 * @param modules what each native module exports, which is found out only when asked, and then stays the same shape
 * @param root the root table
 * @param typeMethods those of each type that has any
 * @param versions gives what the host offers in each version; null if it has only this library
 */
public record Library(
        Slots bindings,
        Map<String, Supplier<Shape>> modules,
        Slots root,
        Map<Type, Slots> typeMethods,
        @Nullable Function<LanguageVersion, Library> versions) {
    /**
     * Describes the values of a VM.
     *
     * @param bindings a table, or null
     * @param modules the names of the native modules
     * @param exportsOf describes one of those; it is called once for each, by whichever thread first asks
     */
    public static Library of(Vm vm, Object bindings, Collection<String> modules, Function<String, Shape> exportsOf) {
        Map<String, Shape> described = new ConcurrentHashMap<>();
        Map<String, Supplier<Shape>> exports = new HashMap<>();
        modules.forEach(name -> exports.put(name, () -> described.computeIfAbsent(name, exportsOf)));
        Map<Type, Slots> methods = new HashMap<>();
        for (Type type : EnumSet.complementOf(EnumSet.of(Type.USERPOINTER))) {
            methods.put(type, HostShapes.ofTable(vm.typeClass(type)));
        }
        return new Library(
                HostShapes.ofTable(bindings),
                Map.copyOf(exports),
                HostShapes.ofTable(vm.mainFiber().rootTable()),
                Map.copyOf(methods),
                null);
    }

    /** The same, from a host that has a library for each version. */
    public Library withVersions(Function<LanguageVersion, Library> each) {
        return new Library(bindings, modules, root, typeMethods, each);
    }

    /** All that its host offers a project which states a version. */
    public Library in(LanguageVersion version) {
        return versions == null ? this : versions.apply(version);
    }

    /** The same, without the native modules that a project has switched off. */
    public Library selectedBy(Config config) {
        Map<String, Supplier<Shape>> enabled = new HashMap<>(modules);
        enabled.keySet().removeIf(module -> !config.enables(module));
        return new Library(bindings, enabled, root, typeMethods, null);
    }

    /** The same, with more modules. */
    public Library with(Map<String, Shape> more) {
        if (more.isEmpty()) {
            return this;
        }
        Map<String, Supplier<Shape>> all = new HashMap<>(modules);
        more.forEach((name, exports) -> all.put(name, () -> exports));
        return new Library(bindings, all, root, typeMethods, null);
    }

    public boolean hasModule(String name) {
        return modules.containsKey(name);
    }

    /** What a native module exports; null if there is none of that name. */
    public @Nullable Shape module(String name) {
        Supplier<Shape> exports = modules.get(name);
        return exports == null ? null : exports.get();
    }

    public boolean hasTypeMethod(Type type, String name) {
        Slots methods = typeMethods.get(type);
        return methods != null && !methods.lacks(name);
    }
}
