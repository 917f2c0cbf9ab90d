package nuthatch.vm.analysis.model;

import java.util.Arrays;
import java.util.EnumMap;
import java.util.List;
import java.util.Map;
import java.util.Objects;
import java.util.Set;
import java.util.stream.Collectors;
import java.util.stream.Stream;
import nuthatch.vm.project.Config;

/** What the name of a function says about it: Quirrel's customs, and what a project's {@code .sqconfig} adds. */
public final class Conventions {
    @SuppressWarnings("ImmutableEnumChecker") // Set.of gives an immutable set.
    public enum Custom {
        FORBIDDEN("forbidden_function", ""),
        MAY_RETURN_NULL("function_can_return_null", "indexof findindex findvalue require_optional"),
        RETURNS_STRING(
                "function_can_return_string",
                "subst concat tostring toupper tolower slice trim join format replace loc"),
        ONLY_RETURNS(
                "function_result_must_be_utilized",
                "__merge indexof findindex findvalue len reduce tostring tointeger tofloat slice tolower toupper"),
        BOOLEAN_PREFIX(
                "function_should_return_bool_prefix",
                "has Has have Have should Should need Need is Is was Was will Will contains match startswith endswith"),
        RESULT_PREFIX("function_should_return_something_prefix", "get Get"),
        NO_PARENT_FOLDER("function_forbidden_parent_dir", "require require_optional"),
        MODIFIES_RECEIVER(
                "function_modifies_object",
                "extend append __update insert apply clear sort sort_reversed sortby sortby_reversed reverse resize rawdelete rawset remove"),
        TOP_LEVEL_ONLY("function_must_be_called_from_root", "keepref"),
        NEEDS_CALLBACK_RESULT(
                "function_requires_result_from_callback",
                "filter findindex findvalue map reduce sort sort_reversed sortby sortby_reversed apply modify"),
        IGNORES_CALLBACK_RESULT("function_ignores_callback_result", "each mutate");

        private final String key;
        private final Set<String> standard;

        Custom(String key, String standard) {
            this.key = key;
            this.standard = standard.isEmpty() ? Set.of() : Set.of(standard.split(" ", -1));
        }

        /** The key that adds names to it in a {@code .sqconfig}. */
        public String key() {
            return key;
        }
    }

    private final Map<Custom, Set<String>> names = new EnumMap<>(Custom.class);
    private final boolean reportsMissingModules;

    public Conventions(Config config) {
        for (Custom custom : Custom.values()) {
            List<String> added = config.values(custom.key);
            names.put(
                    custom,
                    added.isEmpty()
                            ? custom.standard
                            : Stream.concat(custom.standard.stream(), added.stream())
                                    .flatMap(line -> Arrays.stream(line.split("\\s+")))
                                    .filter(name -> !name.isEmpty())
                                    .collect(Collectors.toSet()));
        }
        reportsMissingModules = config.values("report_missing_modules").stream()
                .reduce((earlier, later) -> later)
                .filter(value -> value.matches("(?i)yes|true|on|1"))
                .isPresent();
    }

    public boolean says(Custom custom, String name) {
        Set<String> listed = Objects.requireNonNull(names.get(custom));
        return (custom == Custom.BOOLEAN_PREFIX || custom == Custom.RESULT_PREFIX)
                ? listed.stream().anyMatch(prefix -> beginsWithWord(name, prefix))
                : listed.contains(name);
    }

    public boolean reportsMissingModules() {
        return reportsMissingModules;
    }

    /** {@code isOpen} and {@code is_open} begin with the word {@code is}, and {@code island} does not. */
    private static boolean beginsWithWord(String name, String word) {
        if (!name.startsWith(word)) {
            return false;
        }
        char next = name.length() == word.length() ? '_' : name.charAt(word.length());
        return next == '_' || Character.isUpperCase(next);
    }
}
