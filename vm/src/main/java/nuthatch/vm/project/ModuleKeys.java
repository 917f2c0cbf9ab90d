package nuthatch.vm.project;

import java.util.ArrayList;
import java.util.Collections;
import java.util.List;
import java.util.Map;

/** The keys of a {@code .sqconfig} that switch native modules on and off, as {@code csq} spells them. */
final class ModuleKeys {
    /** What holds for each of the others if it is absent. */
    static final String DEFAULT = "use_libs_by_default";

    /** A module is on if any of its keys is. One that is not listed is always on. */
    private static final Map<String, List<String>> MODULES_BY_KEY = Map.ofEntries(
            key("sqstd_register_base_libs", "math", "string", "iostream", "debug"),
            key("sqstd_register_debug_lib", "debug"),
            key("sqstd_register_io_lib", "io", "iostream"),
            key("sqstd_register_system_lib", "system"),
            key("sqstd_register_datetime_lib", "datetime"),
            key("sqrat_bind_dagor_logsys", "dagor.debug", "dagor.memtrace", "dagor.perf"),
            key("sqrat_bind_dagor_math_module", "dagor.math", "dagor.random", "hash"),
            key("sqrat_bind_datablock_module", "DataBlock"),
            key("register_base64", "base64"),
            key("register_clipboard", "dagor.clipboard"),
            key("register_dagor_fs", "dagor.fs"),
            key("register_dagor_fs_vrom", "dagor.fs.vrom"),
            key("register_dagor_http", "dagor.http"),
            key("register_dagor_iso8601_module", "dagor.iso8601"),
            key("register_dagor_shell_module", "dagor.shell"),
            key("register_dagor_time_module", "dagor.time"),
            key("register_dagor_workcycle", "dagor.workcycle"),
            key("register_eventbus", "eventbus"),
            key("register_frp", "frp"),
            key("register_json", "json"),
            key("register_jwt", "jwt"),
            key("register_localization", "dagor.localize"),
            key("register_platform_module", "platform"),
            key("register_reg_exp", "regexp2"),
            key("register_utf8", "utf8"));

    private ModuleKeys() {}

    private static Map.Entry<String, List<String>> key(String key, String... modules) {
        return Map.entry(key, List.of(modules));
    }

    static boolean isKey(String key) {
        return key.equals(DEFAULT) || MODULES_BY_KEY.containsKey(key);
    }

    /** Those that can switch a module on, in alphabetical order. */
    static List<String> of(String module) {
        List<String> keys = new ArrayList<>();
        for (Map.Entry<String, List<String>> key : MODULES_BY_KEY.entrySet()) {
            if (key.getValue().contains(module)) {
                keys.add(key.getKey());
            }
        }
        Collections.sort(keys);
        return keys;
    }
}
