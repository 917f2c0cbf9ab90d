// Macros, conditional code, and what cannot be followed.
#ifndef PREPROCESSOR_CPP
#define PREPROCESSOR_CPP
#include <squirrel.h>

#define ARGUMENTS 2
#define SET_FIELD(kind, name, ...)   \
  do {                               \
    sq_pushstring(vm, #name, -1);    \
    sq_push##kind(vm, __VA_ARGS__);  \
    sq_newslot(vm, -3, SQFalse);     \
  } while (0)
#define RETURN_IF_FAILED(call) if (SQ_FAILED(call)) return false
#define LOOP LOOP

SQUIRREL_API void fills(HSQUIRRELVM vm) {
  sq_newtable(vm);
  SET_FIELD(integer, größe, 1'000);
  SET_FIELD(string, name, R"(sq_pop(vm, 1); ")" "%" PRId64, -1); /* sq_poptop(vm); */
  sq_pushinteger(vm, '}');
  SET_FIELD(float, late, 2.5f); // expect: wrong-slot
}

bool returns_from_a_macro(HSQUIRRELVM vm, const HSQOBJECT &callback) {
  sq_pushobject(vm, callback);
  sq_pushnull(vm);
  sq_pushinteger(vm, LOOP);
  RETURN_IF_FAILED(sq_call(vm, ARGUMENTS, SQFalse, SQTrue)); // expect: leak
  sq_poptop(vm);
  return true;
}

void by_configuration(HSQUIRRELVM vm) {
  if (!ready())
    return;
#ifdef WITH_TRACE
  sq_pushroottable(vm);
#endif
#if 0
  sq_pop(vm, 9);
#endif
#if defined(WITH_TRACE)
  sq_poptop(vm);
#endif
}

#if PLATFORM_CONSOLE
void on_consoles(HSQUIRRELVM vm) { sq_pushnull(vm); }
#else
void elsewhere(HSQUIRRELVM vm) {
  sq_pushroottable(vm);
  if (!ready())
    return; // expect: leak
  sq_poptop(vm);
}
#endif

void harmless_macros(HSQUIRRELVM vm) {
  PROFILE_SCOPE(harmless)
  sq_pushroottable(vm);
  FOR_EACH_PLAYER(player) { notify(player); }
  SCOPE_EXIT(sq_poptop(vm));
  use(sq_getsize(vm, -1));
}

void under_an_unknown_macro(HSQUIRRELVM vm) {
  FOR_EACH_PLAYER(player) { // expect: not-followed
    sq_pushinteger(vm, player.id);
  }
}

void jumps_inward(HSQUIRRELVM vm, bool skip) {
  if (skip)
    goto inside; // expect: not-followed
  if (ready()) {
    sq_pushnull(vm);
  inside:
    sq_poptop(vm);
  }
}
#endif

// A method whose header is broken must not pass for a field, and so for code without mistakes.
struct Reader {
  HSQUIRRELVM vm;
  not a header
  {
    sq_pushnull(vm); // expect: not-followed
    use();
  }
};
