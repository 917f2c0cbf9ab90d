package nuthatch.debugger.lab;

/** Shorthands for the tests of host programs. */
final class Programs {
    private Programs() {}

    /** In a table of cases, {@code ~~} stands for a line end. */
    static HostProgram of(String code) {
        return HostProgram.of(code.replace(" ~~ ", "\n"));
    }

    /** Lines that run a script, check the call and leave the stack as it was. */
    static String running(String script) {
        return """
            { const char *code = R"nut(%s)nut"; sq_compile(v, code, strlen(code), "test.nut", SQTrue); sq_pushroottable(v); \
            if (SQ_FAILED(sq_call(v, 1, SQFalse, SQTrue))) printf("failed"); sq_pop(v, 1); }
            """.formatted(script);
    }

    /** A line that stores the function {@code f} in the root table, with that many integers as free variables. */
    static String registering(String declaration, int freeVariables) {
        return "sq_pushroottable(v); " + "sq_pushinteger(v, 100); ".repeat(freeVariables)
                + "sq_new_closure_slot_from_decl_string(v, f, " + freeVariables + ", \"" + declaration
                + "\", nullptr); sq_pop(v, 1);\n";
    }
}
