package nuthatch.debugger.lab;

import static org.assertj.core.api.Assertions.assertThat;

import org.junit.jupiter.api.Test;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.CsvSource;

class FaultsTest {
    @ParameterizedTest
    @CsvSource(delimiterString = "=>", quoteCharacter = '¤', textBlock = """
        int n; ~~ printf("%d", n);                                    => 2 => `n` is read before
        SQInteger n; sq_pushnull(v); sq_getinteger(v, 1, &n); ~~ n++; => 2 => `n` is read before
        HSQOBJECT o; ~~ sq_pushobject(v, o);                          => 2 => `o` is read before
        struct A { int n; }; A *a = (A *)sq_newuserdata(v, 4); ~~ int n = a->n; => 2 => `a->n` is read before
        struct A { int m, n; }; A *a = nullptr; ~~ a->n = 1;          => 2 => `a->n` goes through a null pointer
        sq_pushnull(v); ~~ sq_getinteger(v, 1, nullptr);              => 2 => null pointer for `i`
        sq_pushnull(nullptr);                                         => 1 => null pointer for `v`
        const char *s = NULL; printf("%s", s);                        => 1 => null pointer
        SQFUNCTION f = nullptr; f(v);                                 => 1 => null pointer
        int *p; { int n = 1; p = &n; } ~~ *p = 2;                     => 2 => `n`, of line 1, which has gone
        struct A { int m, n; }; A *a = (A *)sq_newuserdata(v, 4); ~~ a->n = 1; => 2 => bytes 4 to 7
        int n = 1; float f = *(float *)&n;                            => 1 => where `int` was stored
        *(char *)"text" = 1;                                          => 1 => constant
        sq_pushstring(v, "abc", 10);                                  => 1 => bytes 0 to 9
        *(int *)64 = 1;                                               => 1 => the address 64
        const char *s; sq_pushinteger(v, 4711); sq_tostring(v, 1); sq_getstring(v, 2, &s); sq_pop(v, 1); ~~ puts(s); => 2 => Use it before it is popped
        int zero = 0; ~~ int n = 1 / zero;                            => 2 => by zero
        printf("%d", 1.5);                                            => 1 => `%d` takes an integer
        printf("%s %s", "a");                                         => 1 => has no argument
        static int f() { ~~ } f();                                    => 2 => without returning a value
        sq_close(v); ~~ sq_pushnull(v);                               => 2 => closed
        static int f(int n) { return f(n + 1); } f(0);                => 1 => call itself without end
        int n = 0; ~~ for (;;) {}                                     => 2 => endless
        while (true) printf("%90d", 1);                               => 1 => printed more than
        while (true) sq_pushnull(v);                                  => 1 => stack is full
        sq_compile(v, "while (true) {}", -1, "a", SQTrue); sq_pushnull(v); ~~ sq_call(v, 1, SQFalse, SQFalse); => 2 => loop in it
        """)
    void whatCLeavesUndefinedEndsTheRun(String code, int line, String words) {
        HostRunResult outcome = Programs.of(code).run();

        assertThat(outcome.fault().message()).contains(words);
        assertThat(outcome.fault().place().line()).isEqualTo(line);
        assertThat(outcome.status()).isEqualTo(1);
    }

    @Test
    void noScriptCatchesAFaultInANative() {
        HostRunResult outcome = Programs.of("static SQInteger f(HSQUIRRELVM v) { int n; return n; }\n"
                        + Programs.registering("f()", 0)
                        + Programs.running("try { ::f() } catch (e) { ::print(1) }"))
                .run();

        assertThat(outcome.fault().place().line()).isEqualTo(1);
        assertThat(outcome.output()).isEmpty();
    }

    @Test
    void aStringThatSomethingStillHoldsCanBeRead() {
        HostRunResult outcome = Programs.of("""
            const char *s;
            sq_pushstring(v, "kept", -1);
            sq_getstring(v, 1, &s);
            sq_throwobject(v);
            puts(s);""").run();

        assertThat(outcome.output()).isEqualTo("kept\n");
    }
}
