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
    // Syntax
    SPREAD(Kind.ADDED, "spread"),
    BASE_AS_NAME(Kind.ADDED, "`base` as a name"),
    BASE_KEYWORD(Kind.REMOVED, "the keyword `base`"),
    CONSTRUCTOR_AS_NAME(Kind.ADDED, "`constructor` as an ordinary name"),
    /** It may be followed by attributes, and must be followed by parameters if it begins a member. */
    CONSTRUCTOR_KEYWORD(Kind.REMOVED, "an attribute after `constructor`"),
    STATIC_OPERATOR(Kind.REMOVED, "the operator `static`"),
    AUTO_FREEZE(Kind.REMOVED, "automatic freezing"),
    TABLE_DOCSTRINGS(Kind.REMOVED, "a table's docstring"),
    LATE_DIRECTIVES(Kind.REMOVED, "a directive below the top of the file"),
    LATE_IMPORTS(Kind.REMOVED, "an import after another statement, which is then ignored,"),
    IMPORTS_AFTER_DOCSTRING(Kind.ADDED, "an import after the file's docstring"),
    /** For {@code delete}, a spread in a class, and an import that neither version allows. */
    NEWER_SYNTAX_MESSAGES(Kind.CHANGED, "this message"),

    // Compiling
    /** Of a {@code foreach} or {@code catch} too. To use one is an error in both versions. */
    PARAMETER_NAMED_AS_FUNCTION(Kind.REMOVED, "an unused variable with its function's name"),
    FUNCTION_NAME_HIDES_OTHERS(Kind.REMOVED, "a function's name that is also one from outside it"),
    PURE_ASYNC(Kind.REMOVED, "a function that is both async and pure"),
    INFERRED_PURITY(Kind.REMOVED, "a function that is pure without `[pure]`"),
    /** The search for such expressions also affects which variables a function captures, and in which order. */
    AUTOMATIC_MEMOS(Kind.REMOVED, "evaluating a costly expression only once"),
    FOLDED_CALLS(Kind.CHANGED, "calling pure functions while compiling"),
    /** {@code TABLE.$len} is the method even if the constant has a slot of that name. */
    TYPE_METHODS_OF_CONSTANTS(Kind.CHANGED, "a constant's hidden type method"),
    /** The first value of a {@code local}, and a default in a pattern, say nothing of the variable's type. */
    TYPES_FROM_LET_ONLY(Kind.CHANGED, "a variable whose first value does not fix its type"),

    // Running
    NULL_AS_ZERO(Kind.REMOVED, "arithmetic on null"),
    /** {@code 1 + x} keeps its order, and {@code x - 1} and {@code x--} subtract. */
    ARITHMETIC_AS_WRITTEN(Kind.CHANGED, "arithmetic as it is written"),
    OPEN_LOCKED_CLASSES(Kind.REMOVED, "changing a method or a static of a locked class"),
    /** To discard the result of a {@code nodiscard} function is no error; the analyzer warns, as for a pure one. */
    DISCARDING_ONLY_WARNS(Kind.CHANGED, "discarding this result"),

    // The analyzer
    CHECKED_LITERAL_PATTERNS(Kind.ADDED, "checking a pattern against a literal"),
    SPREAD_FOR_EMPTY_MERGE(Kind.CHANGED, "the advice to spread instead of merging with nothing"),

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
