package nuthatch.debugger.lab;

import static org.assertj.core.api.Assertions.assertThat;

import java.io.IOException;
import java.nio.file.Files;
import java.nio.file.Path;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.api.io.TempDir;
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
        int a[3] = {}; int i = 3; ~~ a[i] = 1;                        => 2 => `a` has no element 3
        struct A { char s[4]; int n; }; A a; ~~ a.s[4] = 1;           => 2 => `a.s` has no element 4
        int a[3]; a[0] = 1; int *p = a; ~~ int n = p[1];              => 2 => `p[1]` is read before
        char s[4]; ~~ strcpy(s, "four");                              => 2 => bytes 0 to 4 of `s`
        char s[4]; ~~ snprintf(s, 9, "%d", 12345);                    => 2 => bytes 0 to 5 of `s`
        char s[4]; strncpy(s, "four", 4); ~~ puts(s);                 => 2 => bytes 4 to 4 of `s`
        char s[4]; s[0] = 'a'; ~~ puts(s);                            => 2 => byte 1 of `s` before
        int n; ~~ memset(&n, 0, 8);                                   => 2 => bytes 0 to 7
        char s[9] = ""; ~~ memcpy(s + 1, s, 4);                       => 2 => overlap
        int *p = (int *)malloc(4); ~~ int n = *p;                     => 2 => `*p` is read before
        int *p = new int(1); delete p; ~~ int n = *p;                 => 2 => `delete` freed at line 1
        void *p = malloc(4); free(p); ~~ free(p);                     => 2 => `free` freed at line 1
        int *p = new int; ~~ free(p);                                 => 2 => only `delete` may free it
        int *p = new int[2]; ~~ delete p;                             => 2 => only `delete[]` may free it
        void *p = sq_newuserdata(v, 4); ~~ free(p);                   => 2 => only the VM may free it
        int n; ~~ delete &n;                                          => 2 => an address in `n`
        char *p = (char *)malloc(4); ~~ free(p + 1);                  => 2 => only what `malloc` gave
        int n = -1; ~~ int *p = new int[n];                           => 2 => A block holds
        struct A { int m, n; }; ~~ new (sq_newuserdata(v, 4)) A();    => 2 => bytes 0 to 7
        struct A { int n; A() {} }; A a; ~~ int n = a.n;              => 2 => `a.n` is read before
        struct A { std::string s; }; A *a = (A *)malloc(sizeof(A)); ~~ a->s = "x"; => 2 => `a->s` is read before
        struct A { void f() {} }; A *a = nullptr; ~~ a->f();          => 2 => null pointer
        struct A { char c[65536]; }; A a = {}, b; ~~ for (;;) b = a;  => 2 => endless
        sqstd_throwerrorf(v, "%s", 1);                                => 1 => `%s` takes a string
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

    @Test
    void aStringThatAScriptHasMadeDiesWithItsSlotAndALiteralDoesNot() {
        String code = """
        const char *code = R"(return %s)", *text;
        sq_compile(v, code, strlen(code), "a", SQTrue); sq_pushnull(v); sq_call(v, 1, SQTrue, SQTrue);
        sq_getstring(v, -1, &text); sq_poptop(v);
        puts(text); sq_poptop(v);""";
        assertThat(Programs.of(code.formatted("\"ab\".toupper()")).run().fault().message())
                .contains("gave at line 3");
        assertThat(Programs.of(code.formatted("\"a\\tb\"")).run().output()).isEqualTo("a\tb\n");
    }

    @Test
    void scriptsReachNoFileAndNoProcess(@TempDir Path folder) throws IOException {
        Path kept = Files.writeString(folder.resolve("kept"), "text");
        String script = """
        let path = @"%s"
        foreach (attempt in [@() ::file(path, "w"), @() ::remove(path), @() ::rename(path, $"{path}2"), @() ::system($"echo > {path}")])
          try { attempt() } catch (e) { ::println(e) }""".formatted(kept);
        HostRunResult outcome = Programs.of(
                        "sq_pushroottable(v); sqstd_register_iolib(v); sqstd_register_systemlib(v); sq_pop(v, 1);"
                                + Programs.running(script))
                .run();
        assertThat(outcome.output()).isEqualTo("scripts in the Lab have no files and no processes\n".repeat(4));
        assertThat(kept).hasContent("text");
    }
}
