package nuthatch.vm.embed;

import java.io.IOException;
import java.util.ArrayDeque;
import java.util.Deque;
import java.util.HashMap;
import java.util.LinkedHashSet;
import java.util.Map;
import java.util.Optional;
import java.util.Set;
import nuthatch.vm.modules.ScriptResolver;
import nuthatch.vm.runtime.ScriptError;
import nuthatch.vm.syntax.ByteStrings;
import nuthatch.vm.syntax.Source;
import org.jspecify.annotations.Nullable;

/** Tries a name beside the requiring script and then at the top of the host's loader, which no name can lead out of. */
final class LoaderResolver implements ScriptResolver {
    /** What has been found, by path. A module that is loaded is required again without asking the loader. */
    private final Map<String, String> sourceNames = new HashMap<>();

    private @Nullable ModuleLoader loader;

    void setLoader(ModuleLoader loader) {
        this.loader = loader;
        sourceNames.clear();
    }

    @Override
    public Result resolve(String module, @Nullable Found requirer) {
        String written = module.stripTrailing().replace('\\', '/');
        Set<String> paths = new LinkedHashSet<>();
        if (requirer != null && !written.startsWith("%") && !written.startsWith("/")) {
            String folder = requirer.key().substring(0, requirer.key().lastIndexOf('/') + 1);
            normalized(folder + written).ifPresent(paths::add);
        }
        normalized(written).ifPresent(paths::add);
        for (String path : paths) {
            String known = sourceNames.get(path);
            if (known != null) {
                return new Found(path, known, () -> load(path).orElseThrow(() -> gone(path)));
            }
            Source source = load(path).orElse(null);
            if (source != null) {
                String name = ByteStrings.toText(source.name());
                sourceNames.put(path, name);
                return new Found(path, name, () -> source);
            }
        }
        return new Missing(written, true, () -> explain(written, paths));
    }

    /** Empty if it is absolute, or leads above the top. */
    private static Optional<String> normalized(String path) {
        Deque<String> parts = new ArrayDeque<>();
        for (String part : path.split("/", -1)) {
            if (part.equals("..")) {
                if (parts.pollLast() == null) {
                    return Optional.empty();
                }
            } else if (!part.isEmpty() && !part.equals(".")) {
                parts.add(part);
            }
        }
        return path.startsWith("/") || parts.isEmpty() ? Optional.empty() : Optional.of(String.join("/", parts));
    }

    private Optional<Source> load(String path) {
        try {
            return loader == null ? Optional.empty() : loader.load(path).map(found -> found.source);
        } catch (IOException failure) {
            throw new ScriptError(ByteStrings.fromText(String.valueOf(failure.getMessage())), failure);
        }
    }

    private static ScriptError gone(String path) {
        return new ScriptError(ByteStrings.fromText("the loader no longer has " + path));
    }

    private String explain(String module, Set<String> paths) {
        String natives = module.endsWith(".nut") ? "" : "The host has added no native module of that name. ";
        if (loader == null) {
            return natives + "The host has set no module loader.";
        }
        return natives
                + (paths.isEmpty()
                        ? "The name leads outside what the host's loader has."
                        : "The host's loader was asked for " + String.join(" and ", paths) + ".");
    }
}
