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
    FPUTS("stdio.h", "int fputs(const char *text, FILE *stream)", "Prints a string, and does not end the line."),
    PUTCHAR("stdio.h", "int putchar(int character)", "Prints one byte."),
    FFLUSH("stdio.h", "int fflush(FILE *stream)", "Has a stream write what it has buffered. The Lab buffers nothing."),
    SNPRINTF(
            "stdio.h",
            "int snprintf(char *buffer, size_t size, const char *format, ...)",
            "As `printf`, into a buffer: what fits, and a NUL. It gives the length of the whole text."),
    VSNPRINTF(
            "stdio.h",
            "int vsnprintf(char *buffer, size_t size, const char *format, va_list arguments)",
            "As `snprintf`, for a print function."),
    SPRINTF(
            "stdio.h",
            "int sprintf(char *buffer, const char *format, ...)",
            "As `snprintf`, with no check that it fits."),
    STRLEN("string.h", "size_t strlen(const char *text)", "Gives the number of bytes before the NUL."),
    STRCMP(
            "string.h",
            "int strcmp(const char *left, const char *right)",
            "Gives 0 for equal strings, and a negative number if the left one sorts first."),
    STRNCMP(
            "string.h",
            "int strncmp(const char *left, const char *right, size_t count)",
            "As `strcmp`, for at most `count` bytes."),
    STRCPY("string.h", "char *strcpy(char *target, const char *source)", "Copies a string with its NUL."),
    STRNCPY(
            "string.h",
            "char *strncpy(char *target, const char *source, size_t count)",
            "Writes exactly `count` bytes: the string, and then NULs if there is room for any."),
    STRCAT("string.h", "char *strcat(char *target, const char *source)", "Adds a string to the end of another."),
    STRDUP("string.h", "char *strdup(const char *text)", "Copies a string into memory from `malloc`."),
    MEMSET("string.h", "void *memset(void *target, int value, size_t count)", "Gives `count` bytes one value."),
    MEMCPY(
            "string.h",
            "void *memcpy(void *target, const void *source, size_t count)",
            "Copies `count` bytes to a place that does not overlap them."),
    MALLOC("stdlib.h", "void *malloc(size_t size)", "Allocates bytes, with no value yet. They last until `free`."),
    CALLOC(
            "stdlib.h",
            "void *calloc(size_t count, size_t size)",
            "As `malloc`, for `count` elements that are all zero."),
    FREE("stdlib.h", "void free(void *memory)", "Gives back what `malloc` has allocated. A null pointer does nothing."),
    ABS("stdlib.h", "int abs(int x)", "Gives a number without its sign."),
    FABS("fabs(double x)", "`x` without its sign"),
    SQRT("sqrt(double x)", "the square root of `x`"),
    POW("pow(double x, double y)", "`x` to the power of `y`"),
    HYPOT("hypot(double x, double y)", "the length of the vector (`x`, `y`)"),
    EXP("exp(double x)", "e to the power of `x`"),
    LOG("log(double x)", "the natural logarithm of `x`"),
    LOG10("log10(double x)", "the logarithm of `x` to the base 10"),
    SIN("sin(double x)", "the sine of an angle in radians"),
    COS("cos(double x)", "the cosine of an angle in radians"),
    TAN("tan(double x)", "the tangent of an angle in radians"),
    ASIN("asin(double x)", "the angle whose sine is `x`"),
    ACOS("acos(double x)", "the angle whose cosine is `x`"),
    ATAN("atan(double x)", "the angle whose tangent is `x`"),
    ATAN2("atan2(double y, double x)", "the angle of the vector (`x`, `y`)"),
    FLOOR("floor(double x)", "`x` rounded down"),
    CEIL("ceil(double x)", "`x` rounded up"),
    TRUNC("trunc(double x)", "`x` rounded toward zero"),
    ROUND("round(double x)", "`x` rounded to the nearest whole number, and a half away from zero"),
    FMOD("fmod(double x, double y)", "the remainder of `x / y`, with the sign of `x`"),
    FMIN("fmin(double x, double y)", "the lesser of two numbers"),
    FMAX("fmax(double x, double y)", "the greater of two numbers"),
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

    /** A maths function. It has a twin for floats, whose name ends in f. */
    CLibrary(String prototype, String result) {
        this("math.h", "double " + prototype, "Gives " + result + ".");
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

    public boolean isMaths() {
        return header.equals("math.h");
    }
}
