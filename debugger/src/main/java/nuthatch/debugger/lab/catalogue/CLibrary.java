package nuthatch.debugger.lab.catalogue;

import java.util.Locale;
import nuthatch.vm.syntax.Type;
import org.jspecify.annotations.Nullable;

/** The little of C's own library, and the macros of Quirrel's, that host programs can use. */
public enum CLibrary {
    PRINTF("stdio.h", "int printf(const char *format, ...)", "Prints its arguments as the format says."),
    FPRINTF("stdio.h", "int fprintf(FILE *stream, const char *format, ...)", "As `printf`, to `stdout` or `stderr`."),
    VPRINTF("stdio.h", "int vprintf(const char *format, va_list arguments)", "As `printf`, for a print function."),
    VFPRINTF(
            "stdio.h",
            "int vfprintf(FILE *stream, const char *format, va_list arguments)",
            "As `vprintf`, to `stdout` or `stderr`."),
    PUTS("stdio.h", "int puts(const char *text)", "Prints a string and ends the line."),
    STRLEN("string.h", "size_t strlen(const char *text)", "Gives the number of bytes before the NUL."),
    STRCMP(
            "string.h",
            "int strcmp(const char *left, const char *right)",
            "Gives 0 for equal strings, and a negative number if the left one sorts first."),
    VA_START("stdarg.h", "void va_start(va_list arguments, ...)", "Takes the arguments after the last named one."),
    VA_END("stdarg.h", "void va_end(va_list arguments)", "Ends what `va_start` began."),
    ASSERT("assert.h", "void assert(bool condition)", "Ends the run if the condition is false."),
    TYPE("squirrel.h", "SQObjectType sq_type(HSQOBJECT object)", "Gives the type of the value in a handle."),
    IS_NUMERIC("squirrel.h", "bool sq_isnumeric(HSQOBJECT object)", "Whether a handle holds an integer or a float."),
    IS_NULL(Type.NULL),
    IS_BOOL(Type.BOOL),
    IS_INTEGER(Type.INTEGER),
    IS_FLOAT(Type.FLOAT),
    IS_STRING(Type.STRING),
    IS_TABLE(Type.TABLE),
    IS_ARRAY(Type.ARRAY),
    IS_CLOSURE(Type.CLOSURE),
    IS_NATIVE_CLOSURE(Type.NATIVE_CLOSURE),
    IS_GENERATOR(Type.GENERATOR),
    IS_USERDATA(Type.USERDATA),
    IS_USERPOINTER(Type.USERPOINTER),
    IS_THREAD(Type.THREAD),
    IS_CLASS(Type.CLASS),
    IS_INSTANCE(Type.INSTANCE),
    IS_WEAKREF(Type.WEAKREF),
    FAILED("squirrel.h", "bool SQ_FAILED(SQRESULT result)", "Whether the result of a call is negative."),
    SUCCEEDED("squirrel.h", "bool SQ_SUCCEEDED(SQRESULT result)", "Whether the result of a call is not negative."),
    DOC(
            "squirrel.h",
            "const char *SQ_DOC(const char *text)",
            "Wraps a docstring, so that a release build can drop the text. A real host defines this macro itself.");

    private final String header;
    private final String signature;
    private final String about;
    private final @Nullable Type testedType;

    CLibrary(String header, String signature, String about) {
        this.header = header;
        this.signature = signature;
        this.about = about;
        testedType = null;
    }

    /** A macro that tests the type of the value in a handle. */
    CLibrary(Type type) {
        String word = type.name().replace("_", "");
        header = "squirrel.h";
        signature = "bool sq_is" + word.toLowerCase(Locale.ROOT) + "(HSQOBJECT object)";
        about = "Whether the value in a handle has the type `OT_" + word + "`.";
        testedType = type;
    }

    public boolean testsFor(Type type) {
        return type == testedType;
    }

    public String header() {
        return header;
    }

    public String signature() {
        return signature;
    }

    public String about() {
        return about;
    }

    public String cName() {
        return signature.replaceAll(".*?(\\w+)\\(.*", "$1");
    }

    public boolean isMacro() {
        return header.equals("squirrel.h") || header.equals("stdarg.h") || this == ASSERT;
    }
}
