package nuthatch.vm.stdlib.streams;

import java.util.List;
import java.util.Map;
import nuthatch.vm.runtime.Fiber;
import nuthatch.vm.runtime.Instance;
import nuthatch.vm.runtime.NativeCall;
import nuthatch.vm.runtime.ScriptClass;
import nuthatch.vm.runtime.ScriptError;
import nuthatch.vm.runtime.Table;
import nuthatch.vm.runtime.Vm;
import nuthatch.vm.stdlib.Builtin;
import nuthatch.vm.stdlib.NativeClass;
import nuthatch.vm.stdlib.ScriptPaths;
import nuthatch.vm.stdlib.World;
import nuthatch.vm.syntax.ByteStrings;

/** The {@code io} module of one VM: the class {@code file} and the standard streams. */
public final class IoModule {
    private static final NativeClass<FileStream> FILE = new NativeClass<>("file", FileStream.class);
    private static final String DEVICES = "/dev/";

    private final World world;

    /** By name. They are the script's own, never the process's, which may be carrying a debug protocol. */
    private final Map<String, Stream> standardStreams;

    private IoModule(Vm vm, World world) {
        this.world = world;
        standardStreams = Map.of(
                "stdin", new StandardInput(vm, world),
                "stdout", new StandardOutput(vm.heap(), bytes -> vm.output().print(bytes)),
                "stderr", new StandardOutput(vm.heap(), bytes -> vm.output().error(bytes)));
    }

    public static Table exports(Fiber fiber, World world) {
        IoModule module = new IoModule(fiber.vm(), world);
        ScriptClass file = FILE.create(fiber, StreamClass.of(fiber), module.fileMethods());
        Table exports = new Table(fiber.vm().heap());
        exports.put("file", file);
        for (String name : List.of("stdout", "stdin", "stderr")) {
            Instance instance = file.instantiate(fiber);
            instance.setHostData(module.standardStreams.get(name));
            exports.put(name, instance);
        }
        return exports;
    }

    private List<Builtin> fileMethods() {
        return List.of(
                new Builtin(
                        "constructor(path: string|userpointer, mode: string|int|null): instance",
                        "Opens a file to read (\"r\"), to write from empty (\"w\") or to append (\"a\"). With \"+\" it"
                                + " can be both read and written; \"b\" and \"t\" make no difference.",
                        this::open),
                new Builtin("instance._typeof(): string", "Makes typeof give \"file\".", call -> call.returns("file")),
                new Builtin(
                        "instance.close()",
                        "Closes the file, after which it cannot be used. The standard streams stay open.",
                        IoModule::close));
    }

    private int open(NativeCall call) {
        if (!(call.plain(2) instanceof String name && call.plain(3) instanceof String letters)) {
            throw new ScriptError("wrong parameter");
        }
        Instance instance = FILE.instance(call.get(1));
        FileMode mode = FileMode.parse(ByteStrings.beforeNul(letters));
        Stream stream = name.startsWith(DEVICES) ? standardStreams.get(name.substring(DEVICES.length())) : null;
        if (stream == null) {
            stream = FileStream.open(call.vm(), world, ScriptPaths.resolve(world, name, FileStream.CANNOT_OPEN), mode);
        }
        instance.setHostData(stream);
        return 0;
    }

    private static int close(NativeCall call) {
        FileStream file = FILE.payloadOf(call.get(1));
        if (file != null) {
            file.close();
        }
        return 0;
    }
}
