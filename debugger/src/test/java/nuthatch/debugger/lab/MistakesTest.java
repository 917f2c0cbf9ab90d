package nuthatch.debugger.lab;

import static nuthatch.debugger.lab.Programs.registering;
import static nuthatch.debugger.lab.Programs.running;
import static org.assertj.core.api.Assertions.assertThat;

import nuthatch.debugger.lab.mistakes.Mistake.Kind;
import org.junit.jupiter.api.Test;

class MistakesTest {
    /** Two lines that leave the root table and {@code foo}. */
    private static final String FOO = "sq_pushroottable(v);\nsq_pushstring(v, \"foo\", -1); sq_get(v, -2);\n";

    private static final String ARGUMENTS = "sq_pushinteger(v, 1); sq_pushinteger(v, 2); sq_pushinteger(v, 3);\n";

    private static void assertMistake(String code, Kind kind, int line, String words) {
        assertThat(Programs.of(code).run().mistakes()).singleElement().satisfies(mistake -> {
            assertThat(mistake.kind()).isEqualTo(kind);
            assertThat(mistake.place().line()).isEqualTo(line);
            assertThat(mistake.explanation()).contains(words);
        });
    }

    private static void assertNone(String code) {
        HostRunResult outcome = Programs.of(code).run();
        assertThat(outcome.mistakes()).isEmpty();
        assertThat(outcome.fault()).isNull();
    }

    private static String nativeOf(String body) {
        return "static SQInteger f(HSQUIRRELVM v) { " + body + " }\n";
    }

    @Test
    void aCountThatForgetsThis() {
        String call = "sq_call(v, %d, SQFalse, SQFalse); sq_settop(v, 0);";
        assertMistake(
                FOO + "sq_pushnull(v); " + ARGUMENTS + call.formatted(3), Kind.FORGOT_THIS, 4, "`this` counts: pass 4");
        assertMistake(FOO + ARGUMENTS + call.formatted(3), Kind.FORGOT_THIS, 4, "1 is taken for it");
        assertMistake(FOO + ARGUMENTS + call.formatted(4), Kind.FORGOT_THIS, 4, "only 3 values lie above closure foo");
        assertMistake(
                FOO + "sq_remove(v, 1); " + ARGUMENTS + call.formatted(4), Kind.FORGOT_THIS, 4, "Push `this` first");
        assertNone(FOO + "sq_pushnull(v); if (SQ_FAILED(sq_call(v, 1, SQFalse, SQFalse))) sq_settop(v, 0);");
    }

    @Test
    void valuesLeftBehindAreNamedWithTheirLines() {
        String call = FOO + "sq_pushnull(v); " + ARGUMENTS + "sq_call(v, 4, SQFalse, SQFalse);\n";
        assertMistake(
                call + "sq_close(v);", Kind.LEFT_BEHIND, 5, "the root table from line 1 and closure foo from line 2");
        assertMistake(call, Kind.LEFT_BEHIND, 5, "The code ends");
        assertMistake(
                "for (int i = 0; i < 9; i++) { " + call + "} sq_settop(v, 0);",
                Kind.LEFT_BEHIND,
                4,
                "the root table 3 times from line 1 and closure foo 3 times from line 2");
        assertNone("for (int i = 0; i < 9; i++) { " + call + "sq_pop(v, 2); } sq_close(v);");
        assertNone("sq_newtable(v); sq_pushinteger(v, 1);");
    }

    @Test
    void anIndexOutOfRange() {
        assertMistake("sq_pushnull(v);\nsq_push(v, -2);", Kind.OUT_OF_RANGE, 2, "Index -2 is out of range");
        assertMistake("sq_pushnull(v);\nsq_pop(v, 2);", Kind.OUT_OF_RANGE, 2, "holds only 1 value");
    }

    @Test
    void anIndexOfTheWrongType() {
        assertMistake(
                "sq_newtable(v); sq_pushstring(v, \"k\", -1); sq_pushnull(v);\nsq_newslot(v, -2, SQFalse);",
                Kind.WRONG_TYPE,
                2,
                "The index leads to the key itself");
        assertMistake(
                "sq_pushinteger(v, 1);\nsq_seterrorhandler(v);",
                Kind.WRONG_TYPE,
                2,
                "a function or null at index -1, not an integer");
        assertNone("SQInteger n = 0; sq_pushnull(v); if (SQ_FAILED(sq_getinteger(v, 1, &n))) n = 1;");
    }

    @Test
    void aNativeThatReturnsOneWithoutPushing() {
        String use = registering("f(x): any", 0) + running("::f(5)");
        assertMistake(
                nativeOf("return 1;") + use, Kind.RESULT_NOT_PUSHED, 1, "on top: 5, which came as its last argument");
        assertNone(nativeOf("sq_push(v, 2); return 1;") + use);
        assertNone(nativeOf("sq_settop(v, 1); return 1;") + use);
        assertNone(nativeOf("return 1;") + registering("f(): any", 0) + running("::f()"));
    }

    @Test
    void aNativeThatReturnsZeroAfterThrowing() {
        String use = registering("f()", 0) + running("try { ::f() } catch (e) {}");
        assertMistake(nativeOf("sq_throwerror(v, \"no\");\nreturn 0;") + use, Kind.THROW_NOT_RETURNED, 2, "at line 1");
        assertNone(nativeOf("sq_throwerror(v, \"no\"); return SQ_ERROR;") + use);
    }

    @Test
    void freeVariablesCountedAsArguments() {
        String sum =
                "SQInteger n; for (SQInteger i = 2; i <= sq_gettop(v)%s; i++)\nsq_getinteger(v, i, &n); sq_getinteger(v, -1, &n); return 0;";
        String use = registering("f(...)", 2) + running("::f(1, 2)");
        assertMistake(nativeOf(sum.formatted("")) + use, Kind.FREE_VARIABLE_AS_ARGUMENT, 2, "`sq_gettop(v) - 2`");
        assertNone(nativeOf(sum.formatted(" - 2")) + use);
        assertMistake(
                nativeOf("printf(\"%d\", (int)(sq_gettop(v) - 1)); return 0;") + use,
                Kind.FREE_VARIABLE_AS_ARGUMENT,
                1,
                "not the number of arguments");
        assertMistake(
                nativeOf("SQInteger n; if (sq_gettop(v) >= 2) sq_getinteger(v, 2, &n); return 0;")
                        + registering("f([n: int])", 1)
                        + running("::f()"),
                Kind.FREE_VARIABLE_AS_ARGUMENT,
                1,
                "Index 2 is an argument in some calls");
        assertMistake(
                nativeOf("return 0;")
                        + "sq_pushnull(v); sq_newclosure(v, f, 1); sq_pushnull(v); sq_call(v, 2, SQFalse, SQFalse);",
                Kind.FREE_VARIABLE_AS_ARGUMENT,
                2,
                "pass 1");
    }

    @Test
    void aHelperThatReadsBothKindsOfSlotIsNoMistake() {
        assertNone(
                "static SQInteger at(HSQUIRRELVM v, SQInteger i) { SQInteger n; sq_getinteger(v, i, &n); return n; }\n"
                        + nativeOf("sq_pushinteger(v, at(v, 2) + at(v, 3)); return 1;")
                        + registering("f(x: int): int", 1)
                        + running("::f(1)"));
    }

    @Test
    void anIgnoredFailure() {
        String missing = "sq_newtable(v); sq_pushinteger(v, 1);\n";
        assertMistake(missing + "sq_get(v, -2);", Kind.IGNORED_FAILURE, 2, "The call popped 1, and pushed nothing.");
        assertNone(missing + "if (SQ_FAILED(sq_get(v, -2))) sq_pushnull(v);");
        assertNone(missing + "(void)sq_get(v, -2);");
        assertNone("sqstd_seterrorhandlers(v); sq_compile(v, \"throw 1\", 7, \"a\", SQTrue); sq_pushnull(v);"
                + " sq_call(v, 1, SQFalse, SQTrue); sq_pop(v, 1);");
    }

    @Test
    void anErrorPrintedTwice() {
        String report = """
            sqstd_seterrorhandlers(v); sq_compile(v, "throw \\"boom\\"", 12, "a", SQTrue); sq_pushnull(v);
            if (SQ_FAILED(sq_call(v, 1, SQFalse, %s))) {
              const char *text; sq_getlasterror(v); sq_getstring(v, -1, &text); printf("error: %%s", text);
            }
            sq_settop(v, 0);""";
        assertMistake(report.formatted("SQTrue"), Kind.PRINTED_TWICE, 2, "Pass SQFalse for `invoke_err_handler`");
        assertNone(report.formatted("SQFalse"));

        String relay = nativeOf("sq_pushnull(v); return SQ_FAILED(sq_call(v, 1, SQFalse, %s)) ? SQ_ERROR : 0;")
                + "sqstd_seterrorhandlers(v);"
                + registering("f(g)", 0)
                + running("::f(function() { throw \"boom\" })");
        assertMistake(relay.formatted("SQTrue"), Kind.PRINTED_TWICE, 1, "when the native passes it on");
        assertNone(relay.formatted("SQFalse"));

        String failingCompile = "if (SQ_FAILED(sq_compile(v, \"let = 1\", 7, \"a\", SQTrue))) puts(\"refused\");\n";
        assertNone("sqstd_seterrorhandlers(v);\n" + failingCompile + failingCompile);
    }

    @Test
    void userdataUsedAfterRelease() {
        String make = "int *n = (int *)sq_newuserdata(v, sizeof(int)); HSQOBJECT o; sq_getstackobj(v, -1, &o);\n";
        assertMistake(
                make + "sq_pop(v, 1);\n*n = 1;",
                Kind.USED_AFTER_RELEASE,
                3,
                "from line 1, which the VM freed at line 2");
        assertMistake(make + "sq_pop(v, 1);\nsq_pushobject(v, o);", Kind.USED_AFTER_RELEASE, 3, "sq_addref");
        assertMistake(
                make + "sq_pushroottable(v); sq_push(v, 1); sq_push(v, 1); sq_newslot(v, 2, SQFalse); sq_pop(v, 2);"
                        + " sq_close(v);\n*n = 1;",
                Kind.USED_AFTER_RELEASE,
                3,
                "at line 2");
        assertNone(make + "sq_addref(v, &o); sq_pop(v, 1); *n = 1; sq_release(v, &o);");
    }

    @Test
    void aReferenceThatIsStillHeldWhenTheVmCloses() {
        String keep = "HSQOBJECT o; sq_newtable(v); sq_getstackobj(v, -1, &o);\nsq_addref(v, &o); sq_pop(v, 1);\n";
        assertMistake(keep + "sq_close(v);", Kind.NEVER_RELEASED, 2, "closed at line 3");
        assertNone(keep + "sq_release(v, &o); sq_close(v);");
        assertNone(keep);
    }

    @Test
    void anIndexThatLeadsToTheKeyEvenIfTheFailureIsTested() {
        assertMistake(
                "sq_newtable(v); sq_pushinteger(v, 1);\nif (SQ_FAILED(sq_rawget(v, -1))) puts(\"none\");",
                Kind.WRONG_TYPE,
                2,
                "leads to the key itself");
    }

    @Test
    void aPileThatIsClearedOnlyAfterTheLoop() {
        String loop = "for (int i = 0; i < %d; i++) {\n%s } sq_settop(v, 0);";
        String lookup = "sq_pushroottable(v); sq_pushstring(v, \"foo\", -1); sq_get(v, -2); sq_pop(v, %d);";
        assertMistake(loop.formatted(9, lookup.formatted(1)), Kind.LEFT_BEHIND, 2, "the root table 4 times");
        assertNone(loop.formatted(9, lookup.formatted(2)));
        String table = "sq_newtable(v); sq_clear(v, -1);";
        assertMistake(loop.formatted(99, table), Kind.LEFT_BEHIND, 2, "33 values from line 2");
        assertNone(loop.formatted(9, table));
        assertNone(loop.formatted(99, "sq_pushinteger(v, i);"));
        assertNone("static void down(HSQUIRRELVM v, int n) { " + lookup.formatted(1)
                + " if (n) down(v, n - 1); sq_poptop(v); } down(v, 50);");
    }

    @Test
    void memoryThatNothingFrees() {
        String code = """
        static SQInteger gone(HSQUIRRELVM, SQUserPointer p, SQInteger) { delete (int *)p; return 0; }
        static int *kept = new int;
        sq_newclass(v, SQFalse); sq_createinstance(v, 1); sq_setinstanceup(v, 2, new int);
        %s sq_pop(v, 2); sq_close(v);""";
        assertMistake(code.formatted(""), Kind.NEVER_FREED, 3, "4 bytes, and the program ends with no `delete`");
        assertNone(code.formatted("sq_setreleasehook(v, 2, gone);"));
        assertNone("sq_setforeignptr(v, malloc(8));");
    }
}
