package nuthatch.vm.syntax;

import java.util.HashMap;
import java.util.HashSet;
import java.util.Map;
import java.util.Optional;
import java.util.Set;

/**
 * All that differs between Quirrel 4.38 and 4.53. Code asks {@link LanguageVersion#has}.
 *
 * <p>An entry may list library names that exist only where it does. A base function, a module or a C function is
 * written as its name, what a module exports as {@code module.name}, and a type's method as {@code type.name}, with the
 * name that {@code typeof} gives; {@code string} is the type. The names of an entry that is {@code CHANGED} exist in
 * both versions, and are those that it changes.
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
    NEWER_LIBRARY(Kind.ADDED, "this name", """
            deep debug.get_const_eval_pos array.sortby array.sortby_reversed array.sort_reversed
            function.getarity class.getarity instance.getarity"""),
    OLDER_LIBRARY(Kind.REMOVED, "this name", "modules.reset_static_memos table.getfuncinfos userdata.getfuncinfos"),
    STABLE_SORT(Kind.CHANGED, "a stable `sort`"),
    /** {@code map}, {@code apply}, {@code filter} and {@code reduce} stop where a callback has cut the array off. */
    LOOPS_END_WITH_THE_ARRAY(Kind.CHANGED, "stopping at the array's new end"),
    EXTRA_CALLBACK_PARAMETERS(Kind.CHANGED, "leaving a callback's further parameters to their defaults"),
    /** {@code map} and {@code totable} reserve one more slot than they fill, which shows in the order. */
    SPARE_SLOT_IN_RESULTS(Kind.CHANGED, "this order of a table"),
    DOCSTRING_SLOTS_IN_BUILD_INFO(Kind.CHANGED, "`docstring_registry_slots`"),
    MORE_PURE_FUNCTIONS(Kind.CHANGED, "this being pure", """
            freeze string.strip string.lstrip string.rstrip string.escape string.startswith string.endswith"""),
    MORE_CALLS_IN_CONSTANTS(Kind.ADDED, "calling this function in a constant"),
    IMPURE_CLOCK(Kind.CHANGED, "this not being pure", "datetime.clock"),
    CLOCK_IN_CONSTANTS(Kind.REMOVED, "calling `clock` in a constant"),
    MORE_FAST_CALLS(Kind.CHANGED, "this being `fastcall`", "type types.classof"),
    /** They give floats in both versions, but 4.38 declares a {@code number}. */
    FLOAT_RESULTS(Kind.CHANGED, "this declared result", """
            math.sqrt math.sin math.cos math.tan math.asin math.acos math.atan math.atan2 math.log math.log10 math.exp
            math.pow math.floor math.ceil math.round"""),
    NODISCARD_FUNCTIONS(Kind.CHANGED, "this being `nodiscard`", """
            integer.clone integer.weakref float.clone float.weakref bool.clone bool.weakref userdata.is_frozen
            string.clone string.weakref string.split_by_chars weakref.clone weakref.weakref weakref.tostring weakref.ref
            array.clone array.weakref array.tostring array.is_frozen array.map array.filter array.reduce array.top
            array.slice array.contains
            table.clone table.weakref table.tostring table.is_frozen table.map table.filter table.reduce table.topairs
            function.clone function.weakref function.tostring function.getfuncinfos function.getarity function.bindenv
            function.getfreevar
            generator.clone generator.weakref generator.tostring generator.getstatus
            thread.clone thread.weakref thread.tostring thread.getstatus thread.getstackinfos
            class.weakref class.tostring class.is_frozen class.getfuncinfos class.getarity class.getmetamethod
            class.instance
            instance.clone instance.weakref instance.tostring instance.is_frozen instance.getfuncinfos instance.getarity
            instance.getmetamethod"""),

    // The C API
    NEWER_API(Kind.ADDED, "this function", "sq_getconstevalpos"),
    DELEGATES(Kind.REMOVED, "a delegate", "sq_setdelegate sq_getdelegate"),
    /** {@code sq_setbyhandle} refuses a frozen object. */
    CHECKED_MEMBER_HANDLES(Kind.CHANGED, "checking a write through a member handle");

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

    /** The library names of what modules export in one version only, by their last part. */
    private static final Map<String, String> EXPORTS = new HashMap<>();

    static {
        Set<String> types = new HashSet<>();
        for (Type type : Type.values()) {
            types.add(type.scriptName());
        }
        for (VersionDifference difference : values()) {
            for (String name : difference.kind == Kind.CHANGED ? Set.<String>of() : difference.libraryNames) {
                BY_LIBRARY_NAME.put(name, difference);
                int dot = name.lastIndexOf('.');
                if (dot > 0 && !types.contains(name.substring(0, dot))) {
                    EXPORTS.put(name.substring(dot + 1), name);
                }
            }
        }
    }

    private final Kind kind;
    private final String subject;

    @SuppressWarnings("ImmutableEnumChecker") // It comes from Set.of.
    private final Set<String> libraryNames;

    /** The subject is what a hint calls it, before "needs Quirrel 4.53". */
    VersionDifference(Kind kind, String subject) {
        this(kind, subject, "");
    }

    /** The library names have a space or a line end between them. */
    VersionDifference(Kind kind, String subject, String libraryNames) {
        this.kind = kind;
        this.subject = subject;
        this.libraryNames = libraryNames.isEmpty()
                ? Set.of()
                : Set.of(libraryNames.replace('\n', ' ').split(" ", -1));
    }

    /** The library name that a script may mean by a member of a value. A table may be a module's exports. */
    public static String libraryName(Type owner, String member) {
        String export = owner == Type.TABLE ? EXPORTS.get(member) : null;
        return export != null ? export : owner.scriptName() + "." + member;
    }

    static Optional<VersionDifference> ofLibraryName(String name) {
        return Optional.ofNullable(BY_LIBRARY_NAME.get(name));
    }

    public Set<String> libraryNames() {
        return libraryNames;
    }

    public boolean concerns(String libraryName) {
        return libraryNames.contains(libraryName);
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
