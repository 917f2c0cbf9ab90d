package nuthatch.debugger.lab.catalogue;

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
    FAILED("squirrel.h", "bool SQ_FAILED(SQRESULT result)", "Whether the result of a call is negative."),
    SUCCEEDED("squirrel.h", "bool SQ_SUCCEEDED(SQRESULT result)", "Whether the result of a call is not negative."),
    DOC(
            "squirrel.h",
            "const char *SQ_DOC(const char *text)",
            "Wraps a docstring, so that a release build can drop the text. A real host defines this macro itself.");

    private final String header;
    private final String signature;
    private final String about;

    CLibrary(String header, String signature, String about) {
        this.header = header;
        this.signature = signature;
        this.about = about;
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
        return header.equals("squirrel.h") || header.equals("stdarg.h");
    }
}
