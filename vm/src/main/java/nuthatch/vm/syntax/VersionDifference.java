package nuthatch.vm.syntax;

import java.util.HashMap;
import java.util.List;
import java.util.Map;
import java.util.Optional;

/**
 * All that differs between Quirrel 4.38 and 4.53. Code asks {@link LanguageVersion#has}.
 *
 * <p>An entry may list library names that exist only where it does. A base function or a module is written as its name,
 * what a module exports as {@code module.name}, and a type's method as {@code type.name}, with the name that {@code
 * typeof} gives.
 */
public enum VersionDifference {
    // The language
    SPREAD(Kind.ADDED, "spread"),

    // Miscompilations that are mended
    BLOCK_GIVES_NULL(Kind.CHANGED, "null from a block expression without `return`"),
    BINDINGS_CAPTURED_BY_VALUE(Kind.CHANGED, "capturing a binding by value"),

    // The library
    NEWER_LIBRARY(Kind.ADDED, "this name");

    /** Which versions have something. */
    private enum Kind {
        /** 4.53 accepts it and 4.38 does not. It is accepted if no version is stated. */
        ADDED,
        /** 4.38 accepts it and 4.53 does not. It is accepted if no version is stated. */
        REMOVED,
        /** 4.53 behaves so, and 4.38 otherwise. It holds only if 4.53 is stated. */
        CHANGED
    }

    private static final Map<String, VersionDifference> BY_LIBRARY_NAME = new HashMap<>();

    static {
        for (VersionDifference difference : values()) {
            difference.libraryNames.forEach(name -> BY_LIBRARY_NAME.put(name, difference));
        }
    }

    private final Kind kind;
    private final String subject;

    @SuppressWarnings("ImmutableEnumChecker") // It comes from List.of.
    private final List<String> libraryNames;

    /** The subject is what a hint calls it, before "needs Quirrel 4.53". */
    VersionDifference(Kind kind, String subject, String... libraryNames) {
        this.kind = kind;
        this.subject = subject;
        this.libraryNames = List.of(libraryNames);
    }

    static Optional<VersionDifference> ofLibraryName(String name) {
        return Optional.ofNullable(BY_LIBRARY_NAME.get(name));
    }

    public List<String> libraryNames() {
        return libraryNames;
    }

    String subject() {
        return subject;
    }

    /** The stated version that has it. */
    LanguageVersion version() {
        return kind == Kind.REMOVED ? LanguageVersion.V4_38 : LanguageVersion.V4_53;
    }

    boolean isIn(LanguageVersion version) {
        return version == LanguageVersion.UNSTATED ? kind != Kind.CHANGED : version == version();
    }
}
