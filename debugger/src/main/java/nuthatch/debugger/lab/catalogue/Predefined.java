package nuthatch.debugger.lab.catalogue;

import java.util.Arrays;
import java.util.Map;
import nuthatch.debugger.lab.syntax.CppParser;
import nuthatch.debugger.lab.syntax.DataType;
import nuthatch.debugger.lab.syntax.TypeTable;
import nuthatch.vm.Quirrel;
import org.jspecify.annotations.Nullable;

/** What the headers define beside the functions of the {@link Catalogue}: macros, and structs that no function takes. */
public final class Predefined {
    /** As on a 64-bit machine. None names an operating system. */
    private static final String MACROS = """
        #define __cplusplus 201703L
        #define _SQ64
        #define _PRINT_INT_FMT "%ld"
        #define PRId64 "ld"
        #define PRIu64 "lu"
        #define PRIx64 "lx"
        #define EXIT_SUCCESS 0
        #define EXIT_FAILURE 1
        #define M_PI 3.14159265358979323846
        """;

    private static final String VERSION_MACROS = """
        #define SQUIRREL_VERSION "$0"
        #define SQUIRREL_VERSION_NUMBER_MAJOR $1
        #define SQUIRREL_VERSION_NUMBER_MINOR $2
        #define SQUIRREL_VERSION_NUMBER_PATCH $3
        """;

    /** The declarations of the entries in a table of natives, by name. */
    public static final Map<String, String> STRUCTS = Map.of(
            "SQRegFunctionFromStr",
            "struct SQRegFunctionFromStr { SQFUNCTION f; const char *declstring; const char *docstring; };",
            "SQRegFunction",
            "struct SQRegFunction { const char *name; SQFUNCTION f; SQInteger nparamscheck; const char *typemask;"
                    + " const char *docstring; bool pure; bool nodiscard; };");

    private Predefined() {}

    /** Parses a program's byte string with all that the headers define. */
    public static CppParser.File parse(String code) {
        TypeTable types = CppParser.parse(
                        String.join("\n", STRUCTS.values()),
                        Catalogue.standard().types())
                .types();
        return CppParser.parse(code, types, macros(), name -> libraryFunction(name) != null);
    }

    /** A macro that the checker expands stands for itself here, so that {@code #ifdef} knows of it. */
    private static String macros() {
        StringBuilder lines = new StringBuilder(MACROS).append("#define NULL NULL\n");
        lines.append(Quirrel.VERSION.replaceFirst("(\\d+)\\.(\\d+)\\.(\\d+)", VERSION_MACROS));
        Constants.all().stream()
                .filter(constant -> constant.type() == DataType.Basic.INT)
                .forEach(constant -> lines.append("#define %s (%s)\n".formatted(constant.name(), constant.value())));
        Arrays.stream(CLibrary.values())
                .filter(CLibrary::isMacro)
                .forEach(macro -> lines.append("#define %1$s %1$s\n".formatted(macro.cName())));
        return lines.toString();
    }

    /** The function of that name. Each maths function has a second one, which ends in f. */
    public static @Nullable CLibrary libraryFunction(String name) {
        CLibrary twin =
                name.endsWith("f") ? Catalogue.standard().libraryFunction(name.substring(0, name.length() - 1)) : null;
        return twin != null && twin.isMaths() ? twin : Catalogue.standard().libraryFunction(name);
    }
}
