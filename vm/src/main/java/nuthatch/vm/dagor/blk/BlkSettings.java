package nuthatch.vm.dagor.blk;

import nuthatch.vm.runtime.Table;
import nuthatch.vm.runtime.Vm;
import org.jspecify.annotations.Nullable;

/** What scripts have set for all the reading and writing of BLK text in their VM. */
record BlkSettings(Vm vm) {
    private static final String KEY = "dagor.blk.";
    private static final String ROOT = KEY + "root";

    /** All are off at first. */
    enum Flag {
        KEEP_INCLUDES("ParseIncludesAsParams", "an include becomes a parameter `@include` and is not followed"),
        KEEP_OVERRIDES("ParseOverridesNotApply", "directives such as `@override:name` become ordinary entries"),
        IGNORE_OVERRIDES("ParseOverridesIgnored", "directives such as `@override:name` are skipped"),
        KEEP_COMMENTS("ParseCommentsAsParams", "comments become entries, and are written out again");

        final String scriptName;
        final String effect;

        Flag(String scriptName, String effect) {
            this.scriptName = scriptName;
            this.effect = effect;
        }
    }

    boolean has(Flag flag) {
        return values().getRaw(KEY + flag.scriptName) instanceof Boolean on && on;
    }

    void set(Flag flag, boolean on) {
        values().put(KEY + flag.scriptName, on);
    }

    /** The folder that {@code #} stands for in an include. */
    @Nullable
    String root() {
        return (String) values().getRaw(ROOT);
    }

    void setRoot(String folder) {
        values().put(ROOT, folder.isEmpty() ? "." : folder);
    }

    private Table values() {
        return vm.internals();
    }
}
