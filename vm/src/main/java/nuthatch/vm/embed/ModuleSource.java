package nuthatch.vm.embed;

import java.nio.charset.StandardCharsets;
import nuthatch.vm.syntax.ByteStrings;
import nuthatch.vm.syntax.Source;

/** A script's code, with the name by which errors and the debugger call it. */
public final class ModuleSource {
    final Source source;

    ModuleSource(Source source) {
        this.source = source;
    }

    public static ModuleSource of(String name, String text) {
        return of(name, text.getBytes(StandardCharsets.UTF_8));
    }

    /** Quirrel's strings are bytes, so those in the file stay as they are. */
    public static ModuleSource of(String name, byte[] file) {
        return new ModuleSource(Source.ofFile(ByteStrings.fromText(name), file));
    }
}
