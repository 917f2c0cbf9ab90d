package nuthatch.debugger.lab;

import static org.assertj.core.api.Assertions.assertThat;

import nuthatch.debugger.lab.mistakes.Mistake;
import org.junit.jupiter.api.Test;

/** Functions as they stand in real hosts, pasted with nothing that calls them. */
class PastedFunctionsTest {
    private static final String TICK = """
        #pragma once
        #include "game/script_host.h"
        #include <string>

        using namespace std;

        namespace game {
        [[nodiscard]] bool ScriptHost::tick(const std::string& name, float dt) const
        {
        \tconst auto top = sq_gettop(m_vm);
        \tsq_pushroottable(m_vm);
        \tsq_pushstring(m_vm, name.c_str(), name.size());
        \tif (SQ_FAILED(sq_get(m_vm, -2))) {
        \t\tLOG_ERROR("no function %%s", name.c_str());
        \t\t%s return false;
        \t}
        \tsq_pushroottable(m_vm);
        \tsq_pushfloat(m_vm, dt);
        \tif (SQ_FAILED(::sq_call(m_vm, 2, SQFalse, SQTrue))) {
        \t\t%s return false;
        \t}
        \t%s return true;
        }
        }
        """.replace("\n", "\r\n");

    private static final String TIDY = "sq_settop(m_vm, top);";

    private static HostRunResult run(String code) {
        HostRunResult outcome = HostProgram.of(code).run();
        assertThat(outcome.fault()).isNull();
        return outcome;
    }

    private static void assertMistake(String code, Mistake.Kind kind, int line, String... words) {
        assertThat(run(code).mistakes()).singleElement().satisfies(mistake -> {
            assertThat(mistake.kind()).isEqualTo(kind);
            assertThat(mistake.place().line()).isEqualTo(line);
            assertThat(mistake.explanation()).contains(words);
        });
    }

    private static void assertLeak(String code, int line, String... words) {
        assertMistake(code, Mistake.Kind.LEFT_BEHIND, line, words);
    }

    @Test
    void everyWayOutIsTried() {
        assertThat(run(TICK.formatted(TIDY, TIDY, TIDY)).mistakes()).isEmpty();
        assertLeak(TICK.formatted("", TIDY, TIDY), 15, "When `sq_get` fails at line 13", "the root table from line 11");
        assertLeak(TICK.formatted(TIDY, "", TIDY), 20, "When `sq_call` fails at line 19", "Pop 2");
        assertLeak(TICK.formatted(TIDY, TIDY, "sq_poptop(m_vm);"), 22, "Pop 1");
    }

    @Test
    void whatTheLabSuppliesIsSaid() {
        assertThat(String.join(" ", HostProgram.of(TICK.formatted("", "", "")).assumptions()))
                .contains("Nothing calls `ScriptHost::tick`", "`m_vm` is not declared", "`LOG_ERROR` is not defined");
    }

    @Test
    void nestedLookupsFindTheTypesThatTheyExpect() {
        String code = """
            HSQUIRRELVM g_vm = nullptr;
            static bool width(const char *section, int &out) {
              sq_pushroottable(g_vm);
              sq_pushstring(g_vm, section, -1);
              if (SQ_FAILED(sq_get(g_vm, -2))) { sq_pop(g_vm, 1); return false; }
              sq_pushstring(g_vm, "width", -1);
              if (SQ_FAILED(sq_rawget(g_vm, -2))) { sq_pop(g_vm, 1); return false; }
              SQInteger n;
              G_VERIFY(SQ_SUCCEEDED(sq_getinteger(g_vm, -1, &n)));
              out = int(n);
              printf("%d", out);
              sq_pop(g_vm, 3);
              return true;
            }""";
        assertLeak(code, 7, "When `sq_rawget` fails");
        assertThat(run(code).output()).isEqualTo("2");
    }

    @Test
    void whatIsAssertedIsNotMadeToFail() {
        assertThat(run("""
            void f(HSQUIRRELVM v) {
              sq_pushroottable(v);
              sq_pushstring(v, "limit", -1);
              G_VERIFY(SQ_SUCCEEDED(sq_get(v, -2)));
              sq_pop(v, 2);
            }""").mistakes()).isEmpty();
    }

    @Test
    void anIndexGetsAValueAndAnIteratorMustBePopped() {
        String code = """
            int count(HSQUIRRELVM vm, int idx) {
              int n = 0;
              sq_pushnull(vm);
              while (SQ_SUCCEEDED(sq_next(vm, idx))) { n++; sq_pop(vm, 2); }
              %s return n;
            }""";
        assertLeak(code.formatted(""), 5, "from line 3");
        assertThat(run(code.formatted("sq_poptop(vm);")).mistakes()).isEmpty();
        assertThat(run(code.formatted("sq_poptop(vm);")
                                + "void after(HSQUIRRELVM v) { printf(\"%d\", (int)sq_gettop(v)); }")
                        .output())
                .isEqualTo("0");
    }

    @Test
    void whatIsPushedForTheCallerIsNoLeak() {
        assertThat(run("""
            struct Point { float x, y; };
            void push_point(HSQUIRRELVM v, const Point *p) {
              sq_newtable(v);
              sq_pushstring(v, "x", -1);
              sq_pushfloat(v, p->x);
              sq_newslot(v, -3, SQFalse);
            }
            SQRESULT add_version(HSQUIRRELVM v) {
              sq_pushstring(v, "version", -1);
              sq_pushinteger(v, 3);
              return sq_newslot(v, -3, SQFalse);
            }""").mistakes()).isEmpty();
    }

    @Test
    void aNativeGetsTheArgumentsThatItReadsAndCannotLeakSlots() {
        HostRunResult outcome = run("""
            static SQInteger describe(HSQUIRRELVM vm) {
              if (sq_gettype(vm, 3) != OT_ARRAY || !(sq_gettype(vm, 4) & SQOBJECT_NUMERIC))
                return sq_throwerror(vm, "wrong types");
              const char *text = nullptr;
              SQFloat scale = 0;
              sq_getstring(vm, 2, &text);
              sq_getfloat(vm, 4, &scale);
              sq_pushroottable(vm);
              printf("%s %d %g", text, (int)sq_getsize(vm, 3), scale);
              return 0;
            }""");
        assertThat(outcome.output()).isEqualTo("text 2 2");
        assertThat(outcome.mistakes()).isEmpty();
    }

    @Test
    void aMethodFindsAStructBehindItsInstance() {
        assertThat(run("""
            struct Vec { float x, y; };
            static SQInteger sum(HSQUIRRELVM v) {
              Vec *self = nullptr;
              if (SQ_FAILED(sq_getinstanceup(v, 1, (SQUserPointer *)&self, nullptr))) return SQ_ERROR;
              printf("%g", self->x + self->y);
              return 0;
            }""").output()).isEqualTo("3");
    }

    @Test
    void aCallbackThatIsReplacedMustBeReleased() {
        String code = """
            static HSQOBJECT callback;
            static SQInteger set_callback(HSQUIRRELVM v) {
              if (!sq_isnull(callback)) { %s }
              sq_getstackobj(v, 2, &callback);
              sq_addref(v, &callback);
              return 0;
            }
            void bind(HSQUIRRELVM v) {
              sq_pushroottable(v);
              sq_new_closure_slot_from_decl_string(v, set_callback, 0, "set_callback(f)", nullptr);
              sq_pop(v, 1);
            }""";
        assertMistake(code.formatted(""), Mistake.Kind.NEVER_RELEASED, 5, "written over");
        assertThat(run(code.formatted("sq_release(v, &callback);")).mistakes()).isEmpty();
    }

    @Test
    void aHandleIsLostWithItsVariableUnlessItIsReturned() {
        String body =
                " make(HSQUIRRELVM v) { HSQOBJECT o; sq_newtable(v); sq_getstackobj(v, -1, &o); sq_addref(v, &o); sq_pop(v, 1);";
        assertMistake("void" + body + "}", Mistake.Kind.NEVER_RELEASED, 1, "after `make` has returned");
        assertThat(run("HSQOBJECT" + body + "return o; }").mistakes()).isEmpty();
    }

    @Test
    void aCallOfTheUsersOwnTakesThePlaceOfTheLabs() {
        String function = "void show(HSQUIRRELVM v, int n) { printf(\"%d\", n); }\n";
        assertThat(run(function).output()).isEqualTo("2");
        assertThat(run(function + "show(v, 7);").output()).isEqualTo("7");
    }

    @Test
    void aFaultSaysThatTheValuesWereMadeUp() {
        assertThat(HostProgram.of("struct A { A *next; int n; }; int f(A *a) { return a->next->n; }")
                        .run()
                        .fault())
                .extracting(HostError::message)
                .asString()
                .contains("null pointer", "write a call of your own");
    }
}
