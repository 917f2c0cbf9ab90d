package nuthatch.vm.stdlib.modules;

import java.io.IOException;
import java.nio.file.Files;
import java.nio.file.Path;
import java.nio.file.StandardCopyOption;
import java.util.HashMap;
import java.util.List;
import java.util.Map;
import java.util.Optional;
import nuthatch.vm.runtime.NativeCall;
import nuthatch.vm.runtime.ScriptError;
import nuthatch.vm.runtime.Table;
import nuthatch.vm.runtime.Vm;
import nuthatch.vm.stdlib.Builtin;
import nuthatch.vm.stdlib.ScriptPaths;
import nuthatch.vm.stdlib.World;
import nuthatch.vm.syntax.ByteStrings;

/** The {@code system} module. What a script sets in the environment holds for its VM and the commands it runs. */
record SystemModule(World world) {
    private interface FileChange {
        void make() throws IOException;
    }

    private static final String SETTINGS_KEY = "system.environment";

    List<Builtin> functions() {
        return List.of(
                new Builtin(
                        "getenv(name: string): string|null",
                        "Gives an environment variable, or null if it is not set.",
                        this::getVariable),
                new Builtin(
                        "setenv(name: string, value: string)",
                        "Sets an environment variable, for this script and the commands that it runs.",
                        SystemModule::setVariable),
                new Builtin(
                        "system(cmd: string): int",
                        "Runs a shell command with no input, waits for it, and gives 0 if it succeeds. As in C, the"
                                + " result is 256 times its exit status, except on Windows.",
                        this::runCommand),
                new Builtin("remove(path: string)", "Deletes a file or an empty folder, or throws.", this::remove),
                new Builtin(
                        "rename(old: string, new: string)",
                        "Moves a file or folder within one file system, replacing a file that is in the way; or throws.",
                        this::rename));
    }

    private int getVariable(NativeCall call) {
        String name = ByteStrings.beforeNul(call.string(2));
        Object set = settings(call.vm()).get(name);
        if (set != null) {
            return call.returns(set);
        }
        Optional<String> inherited = world.query(() -> world.environment().get(ByteStrings.toText(name)));
        return inherited.isPresent() ? call.returns(ByteStrings.fromText(inherited.get())) : 0;
    }

    private static int setVariable(NativeCall call) {
        String name = ByteStrings.beforeNul(call.string(2));
        if (name.isEmpty() || name.contains("=")) {
            throw new ScriptError("setenv() failed");
        }
        settings(call.vm()).put(name, ByteStrings.beforeNul(call.string(3)));
        return 0;
    }

    private int runCommand(NativeCall call) {
        Table settings = settings(call.vm());
        Map<String, String> environment = new HashMap<>();
        for (int position = settings.next(0); position >= 0; position = settings.next(position + 1)) {
            environment.put(ByteStrings.toText((String) settings.keyAt(position)), ByteStrings.toText((String)
                    settings.valueAt(position)));
        }
        String command = ByteStrings.toText(ByteStrings.beforeNul(call.string(2)));
        return call.returnsInteger(ShellCommand.run(call.vm(), world, command, environment));
    }

    private static Table settings(Vm vm) {
        if (vm.internals().get(SETTINGS_KEY) instanceof Table known) {
            return known;
        }
        Table created = new Table(vm.heap());
        vm.internals().put(SETTINGS_KEY, created);
        return created;
    }

    private int remove(NativeCall call) {
        String complaint = "remove() failed";
        Path path = ScriptPaths.resolve(world, call.string(2), complaint);
        return change(() -> Files.delete(path), complaint);
    }

    private int rename(NativeCall call) {
        String complaint = "rename() failed";
        Path from = ScriptPaths.resolve(world, call.string(2), complaint);
        Path to = ScriptPaths.resolve(world, call.string(3), complaint);
        return change(() -> Files.move(from, to, StandardCopyOption.ATOMIC_MOVE), complaint);
    }

    private int change(FileChange change, String complaint) {
        return world.effect(() -> {
            try {
                change.make();
                return 0;
            } catch (IOException failure) {
                throw new ScriptError(complaint);
            }
        });
    }
}
