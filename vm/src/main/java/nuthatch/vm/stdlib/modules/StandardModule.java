package nuthatch.vm.stdlib.modules;

import java.util.Locale;
import nuthatch.vm.runtime.Fiber;
import nuthatch.vm.runtime.Table;
import nuthatch.vm.stdlib.Builtin;
import nuthatch.vm.stdlib.VersionedBuiltins;
import nuthatch.vm.stdlib.World;
import nuthatch.vm.stdlib.streams.IoModule;
import nuthatch.vm.stdlib.streams.IoStreamModule;

/** The modules of Quirrel's standard library. The classes behind one are loaded only when a script asks for it. */
public enum StandardModule {
    TYPES,
    MATH,
    DEBUG,
    STRING,
    SYSTEM,
    IOSTREAM,
    IO,
    DATETIME,
    DEEP;

    /** The name that scripts import. */
    public String scriptName() {
        return name().toLowerCase(Locale.ROOT);
    }

    public Table exports(Fiber fiber, World world) {
        return switch (this) {
            case TYPES -> TypesModule.exports(fiber.vm());
            case MATH -> MathModule.exports(fiber.vm(), world);
            case DEBUG -> DebugModule.exports(fiber.vm());
            case STRING -> StringModule.exports(fiber);
            case SYSTEM -> Builtin.table(fiber.vm().heap(), new SystemModule(world).functions());
            case IOSTREAM -> IoStreamModule.exports(fiber);
            case IO -> IoModule.exports(fiber, world);
            case DATETIME -> VersionedBuiltins.table(fiber.vm(), scriptName(), new DateTimeModule(world).functions());
            case DEEP -> DeepModule.exports(fiber.vm());
        };
    }
}
