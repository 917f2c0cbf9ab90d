package nuthatch.debugger.lab;

import static org.assertj.core.api.Assertions.assertThat;
import static org.assertj.core.api.Assertions.assertThatThrownBy;

import nuthatch.debugger.lab.syntax.SourceError;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.CsvSource;

class SubsetTest {
    private static void assertRefused(String code, String place, String words) {
        assertThatThrownBy(() -> Programs.of(code))
                .hasMessageContaining(words)
                .isInstanceOfSatisfying(
                        SourceError.class, error -> assertThat(error.place()).hasToString(place));
    }

    @ParameterizedTest
    @CsvSource(delimiterString = "=>", quoteCharacter = '¤', textBlock = """
        int a; ~~ goto end;                         => 2:1  => `goto`
        again: ;                                    => 1:1  => labels
        SQChar c;                                   => 1:1  => write `char`
        puts(_SC("a"));                             => 1:6  => write the plain string
        Sqrat::Table t(v);                          => 1:1  => write the `sq_` calls
        Entity *e = find(1);                        => 1:1  => Define it above
        push_entity(v, 1);                          => 1:1  => Paste its definition
        pritnf("a");                                => 1:1  => Did you mean `printf`?
        class A {};                                 => 1:1  => `class`
        std::vector<int> all;                       => 1:1  => it has only `string`
        std::string s; s.clear();                   => 1:17 => It has `c_str`
        int n = get<int>(v);                        => 1:9  => templates
        int n = v->_top;                            => 1:10 => Use the functions of the API
        int n; int &m = n;                          => 1:12 => Use a pointer
        sq_newclosure(v, [](HSQUIRRELVM) {}, 0);    => 1:18 => lambdas
        static void f() {} static void f(int) {} f(); => 1:32 => overloading
        for (int n : list) {}                       => 1:6  => over a range
        if (int n = 1) {}                           => 1:5  => inside a condition
        HSQOBJECT o; int t = o._type;               => 1:23 => with `sq_type`
        FooBar x;                                   => 1:1  => not a type
        int n = 2; int a[n];                        => 1:18 => known before the program runs
        struct A { static int n; };                 => 1:12 => Move it out
        struct A { A(int) {} A(float) {} }; A a(1); => 1:22 => overloading
        struct A { A(const A &) {} }; A a;          => 1:12 => copy constructors
        struct A { ~A() {} }; A a; A b = a;         => 1:34 => which has a destructor
        struct A { ~A() {} }; void f(A a) {} ~~ puts(""); => 1:32 => which has a destructor
        int *p = new int[2]{1, 2};                  => 1:10 => Set the elements afterwards
        int a; ~~ #line 3                           => 2:1  => `#line`
        printf("é", “a”);                           => 1:13 => typographic quote
        """)
    void whatIsOutsideTheSubsetIsNamedWithAWayRound(String code, String place, String words) {
        assertRefused(code, place, words);
    }

    @ParameterizedTest
    @CsvSource(delimiterString = "=>", quoteCharacter = '¤', textBlock = """
        sq_pushintger(v, 1);                           => 1:1  => Did you mean `sq_pushinteger`?
        sq_pushstring(v, "a");                         => 1:1  => has 2 arguments
        int n; sq_getinteger(v, 1, &n);                => 1:28 => takes `SQInteger *i` here, and this is `int *`
        struct A { int n; }; A *a = sq_newuserdata(v, 4); => 1:29 => needs a cast
        sq_pushuserpointer(v, "text");                 => 1:23 => `const char *`
        SQObjectType t = 1;                            => 1:18 => `t` is `SQObjectType`
        static int f(HSQUIRRELVM) { return 0; } sq_newclosure(v, f, 0); => 1:58 => It needs `SQInteger (*)(HSQUIRRELVM)`
        int n = (int)v;                                => 1:9  => cannot turn
        const int n = 1; n = 2;                        => 1:18 => is constant
        int n; int n;                                  => 1:12 => declared twice
        for (int i = 0;;) { int i; }                   => 1:25 => declared twice
        switch (1) { case 1: int n = 1; case 2: break; } => 1:33 => jumps over
        switch (1) { case 1: case 1: break; }          => 1:22 => already
        break;                                         => 1:1  => belongs in a loop
        bool b = true; b++;                            => 1:17 => does not take `bool`
        struct A { int n; }; A a = {1.5};              => 1:29 => narrow
        int n; float f; bool same = &n == &f;          => 1:32 => does not take
        int *p = 1 - 1;                                => 1:10 => `p` is `int *`
        static void f(); f();                          => 1:18 => never defined
        static void f() { return 1; } f();             => 1:26 => returns `void`
        int n = 1 ~~ int m;                            => 2:1  => Expected `;`
        /* open                                        => 1:1  => never closed
        int a[2] = {1, 2, 3};                          => 1:12 => too many values
        char s[2] = "ab";                              => 1:13 => do not fit
        int a[2], b[2]; a = b;                         => 1:17 => is an array
        int a[0];                                      => 1:7  => at least one
        enum E { A }; E e = 0;                         => 1:21 => `e` is `E`
        enum class E { A }; int n = E::A;              => 1:29 => needs a cast
        enum E { A }; int A;                           => 1:19 => declared twice
        enum E : char { A = 128 };                     => 1:17 => does not fit
        struct A { A(int) {} }; A a;                   => 1:27 => no constructor that takes 0 arguments
        struct A { A(); }; A a;                        => 1:22 => never defined
        struct A { void f() {} }; const A a{}; a.f();  => 1:41 => not marked `const`
        void *p = nullptr; delete p;                   => 1:20 => the type that `new` made
        int a; ~~ #ifdef A                             => 2:1  => no `#endif`
        int a; ~~ #endif                               => 2:1  => no `#if`
        int a; ~~ #error too old                       => 2:1  => too old
        int a; ~~ #define F(x) x ~~ F(1, 2);           => 3:1  => `F(x)`
        int a; ~~ #define BAD b ~~ a = BAD;            => 3:5  => `b` is not declared
        ¤#include <squirrel.h> ~~ int main() { malloc(1); }¤ => 2:14 => #include <stdlib.h>
        ¤#include <stdio.h> ~~ int main() { sq_open(1); }¤ => 2:14 => #include <squirrel.h>
        ¤#include <squirrel.h> ~~ int main() { sqstd_seterrorhandlers(nullptr); }¤ => 2:14 => #include <sqstdaux.h>
        ¤#include <squirrel.h> ~~ int main() { sq_pop(v, 1); }¤ => 2:21 => `v` is not declared
        """)
    void whatACompilerWouldRefuseIsRefused(String code, String place, String words) {
        assertRefused(code, place, words);
    }

    @Test
    void sizeAndNestingHaveLimits() {
        assertRefused("int n = " + "(".repeat(5_000), "1:109", "nested more than");
        assertRefused(";".repeat(2 << 20), "1:1", "at most 1 MB");
        assertRefused("int a[1000][1000];", "1:5", "at most 1 MB");
        assertThatThrownBy(() -> Programs.of("#define F(x) x x\n" + "F(".repeat(60) + ";" + ")".repeat(60)))
                .hasMessageContaining("expand to more than");
        assertThatThrownBy(() -> Programs.of("int n = 1" + " + 1".repeat(100_000) + ";"))
                .hasMessageContaining("nested");
    }

    @Test
    void lineEndsAndAByteOrderMarkChangeNothing() {
        String code = """
            #define ONE \\
              1
            #ifndef SQ_FAILED
            #error
            #endif
            // one
            printf("%d", (int)strlen(R"(a
            b)"));
            sq_pop(v, ONE);
            """;
        HostRunResult plain = HostProgram.of(code).run();

        assertThat(plain.output()).isEqualTo("3");
        assertThat(HostProgram.of("\uFEFF" + code.replace("\n", "\r\n")).run()).isEqualTo(plain);
        assertThat(HostProgram.of(code.replace("\n", "\r")).run()).isEqualTo(plain);
    }
}
