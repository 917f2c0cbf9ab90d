package nuthatch.debugger.lab;

import static org.assertj.core.api.Assertions.assertThat;
import static org.assertj.core.api.Assertions.assertThatThrownBy;

import java.util.List;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.CsvSource;

class SnippetsTest {
    @Test
    void thereIsAFunctionToCall() {
        HostRunResult outcome = HostProgram.of("""
            sq_pushroottable(v);
            sq_pushstring(v, "foo", -1);
            sq_get(v, -2);
            sq_pushnull(v);
            for (int n = 1; n <= 3; n++)
              sq_pushinteger(v, n);
            sq_call(v, 4, SQFalse, SQTrue);
            sq_settop(v, 0);""").run();

        assertThat(outcome).isEqualTo(new HostRunResult(0, "foo got 1, 2 and 3\n", List.of(), null));
    }

    @Test
    void oneThatReturnsIsTheBodyOfANative() {
        HostProgram program =
                HostProgram.of("if (sq_gettype(v, 3) == OT_FLOAT) return sq_throwerror(v, \"no floats\");");

        assertThat(program.run().output()).isEqualTo("caught: no floats\n");
        assertThat(program.assumptions()).anyMatch(sentence -> sentence.contains("body of a native"));
    }

    @Test
    void aProgramFromAManualNeedsNoHeaders() {
        assertThat(HostProgram.of("int main(int argc, char* argv[]) { sq_close(sq_open(16)); return argc - 1; }")
                        .run())
                .isEqualTo(new HostRunResult(0, "", List.of(), null));
    }

    @Test
    void theBodyOfAMainOpensItsOwnVm() {
        HostProgram program = HostProgram.of("HSQUIRRELVM v = sq_open(16); sq_close(v); return 3;");

        assertThat(program.run()).isEqualTo(new HostRunResult(3, "", List.of(), null));
        assertThat(program.assumptions()).isEmpty();
    }

    @Test
    void undeclaredCallbacksAndIndicesGetStandIns() {
        HostProgram program = HostProgram.of("""
            typedef SQInteger (*SQRELEASEHOOK)(HSQUIRRELVM, SQUserPointer, SQInteger);
            void sq_poptop(HSQUIRRELVM v);
            sq_setreleasehook(v, where, on_free);
            printf("%d", sq_getreleasehook(v, where) == on_free);
            sq_poptop(v);""");

        assertThat(program.run()).isEqualTo(new HostRunResult(0, "1", List.of(), null));
        assertThat(program.assumptions()).hasSize(3);
    }

    @Test
    void functionsCanStandAmongTheStatementsButDoNotSeeTheirVariables() {
        assertThat(HostProgram.of(
                                "int n = 2; static int k = 3; static int f(int m) { return m * k; } printf(\"%d\", f(n));")
                        .run()
                        .output())
                .isEqualTo("6");
        assertThatThrownBy(() -> HostProgram.of("int n = 2; static int f() { return n; } f();"))
                .hasMessageContaining("`n` is not declared");
    }

    @ParameterizedTest
    @CsvSource(delimiterString = "=>", quoteCharacter = '¤', textBlock = """
        std::string s("a"), t; t += s + "b"; printf("%s%d%d", t.c_str(), (int)t.size(), t == "ab"); => ab21
        using namespace std; string s = string("x"); s = ""; std::printf("%d", s.empty());          => 1
        static void twice(int &n) { n *= 2; } int k = 4; twice(k); printf("%d", k);                 => 8
        constexpr int n = 3; auto half = n / 2.0; auto *p = &half; printf("%g", *p);                => 1.5
        extern "C" { inline static int f() { return 5; } } printf("%d", ::f());                     => 5
        HSQOBJECT o; sq_pushfloat(vm, 1); sq_getstackobj(vm, -1, &o); printf("%d%d%d", sq_isnumeric(o), sq_istable(o), sq_type(o) == OT_FLOAT); => 101
        int n = 0; note(n++, "text"); assert(n == 1); printf("%d", n);                              => 1
        int *many = new int[200000000](); printf("%d", many[199999999]); delete[] many;             => 0
        enum { BAD = SQ_ERROR }; int a[3], b[sizeof a / sizeof *a]; printf("%d%d", BAD, (int)sizeof b); => -112
        printf("%.17g %#.0f", 0.1, 16777217.0);                                                     => 0.10000000000000001 16777217.
        """)
    void theIdiomsOfRealHostsRun(String code, String output) {
        assertThat(HostProgram.of(code).run()).isEqualTo(new HostRunResult(0, output, List.of(), null));
    }

    @ParameterizedTest
    @CsvSource(delimiterString = "=>", quoteCharacter = '¤', textBlock = """
    void f(HSQUIRRELVM v) { sq_pop(v, 1); }                                           => true
    static HSQOBJECT kept = {}; void g(HSQUIRRELVM v); int f() { return 1; }          => true
    namespace a { template <class T> void B<T>::f(T t) const { for (auto x : t) {} } } => true
    class A : public B { public: A() : n(1) {} int n; }; DECLARE_THING(A);            => true
    A::A() : n{1}, m(2) {} A::~A() = default;                                         => true
    ¤#if A ~~ void f(int) { ~~ #else ~~ void f() { ~~ #endif ~~ g(); }¤               => true
    void f() {} // f();                                                               => true
    void f() {} f();                                                                  => false
    struct A { A() {} ~A(); }; A::~A() {} A a;                                        => false
    struct A { A() {} }; A a; void f() {}                                             => true
    int n; void f() {} n = 1;                                                         => false
    int f(HSQUIRRELVM) { return 1; } int n = f(v);                                    => false
    void f() {} for (;;) {}                                                           => false
    ¤#define GO f() ~~ #define RUN(x) x ~~ void f() {} RUN(GO);¤                      => false
    void f() {} int ~~ main(int, char **) {}                                          => false
    int n = 1;                                                                        => false
    """)
    void codeWithOnlyFunctionsIsKnownInAnyCpp(String code, boolean expected) {
        assertThat(HostProgram.hasOnlyFunctions(code.replace(" ~~ ", "\r\n"))).isEqualTo(expected);
    }

    @Test
    void codeWithOnlyFunctionsIsNotRunUntilSomethingCallsOne() {
        String function = "void show(int n) { printf(\"%d\", n); }\n";
        assertThatThrownBy(() -> HostProgram.of(function)).hasMessageContaining("lab --check");
        assertThat(HostProgram.of(function + "show(7);").run().output()).isEqualTo("7");
    }

    @Test
    void aCycleLivesUntilItIsCollectedThoughNothingWatchedIt() {
        assertThat(HostProgram.of("""
        sq_newarray(v, 0); sq_push(v, 1); sq_arrayappend(v, 1); sq_poptop(v);
        for (int i = 0; i < 2; i++) printf("%d ", (int)sq_collectgarbage(v));""").run().output()).isEqualTo("1 0 ");
    }
}
