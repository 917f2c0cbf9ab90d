package nuthatch.vm.modules;

import java.io.IOException;
import nuthatch.vm.project.ModuleFinder;
import nuthatch.vm.project.ModuleLocation;
import nuthatch.vm.runtime.ScriptError;
import nuthatch.vm.stdlib.World;
import nuthatch.vm.syntax.ByteStrings;
import nuthatch.vm.syntax.Source;
import org.jspecify.annotations.Nullable;

/** Finds scripts among the files of a project. */
public record FileResolver(ModuleFinder finder, SourceReader reader, World world) implements ScriptResolver {
    @Override
    public Result resolve(String module, @Nullable Found requirer) {
        ModuleLocation location = world.query(() -> finder.find(module, requirer == null ? null : requirer.name()));
        if (location instanceof ModuleLocation.Missing missing) {
            return new Missing(missing.name(), missing.isSurelyAbsent(), missing::explanation);
        }
        return scriptAt((ModuleLocation.Found) location);
    }

    public Found scriptAt(ModuleLocation.Found file) {
        return new Found(file.path().toString(), file.name(), () -> world.query(() -> read(file)));
    }

    private Source read(ModuleLocation.Found file) {
        try {
            return reader.read(file.path(), file.name());
        } catch (IOException failure) {
            throw new ScriptError(ByteStrings.fromText(String.valueOf(failure.getMessage())));
        }
    }
}
