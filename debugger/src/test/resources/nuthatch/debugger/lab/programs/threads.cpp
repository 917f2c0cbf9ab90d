// Threads: suspended by natives and by scripts, woken with values and with errors.
#include <squirrel.h>
#include <sqstdaux.h>

static void why(HSQUIRRELVM v) {
  sq_getlasterror(v);
  sq_reseterror(v);
  sq_poptop(v);
}

static void run(HSQUIRRELVM v, const char *code) {
  sq_compile(v, code, strlen(code), "test.nut", SQTrue);
  sq_pushnull(v);
  if (SQ_FAILED(sq_call(v, 1, SQTrue, SQTrue)))
    sq_getlasterror(v);
  sq_remove(v, -2);
}

static SQInteger hold(HSQUIRRELVM v) {
  printf("state %d\n", (int)sq_getvmstate(v));
  sq_pushinteger(v, 7);
  return sq_suspendvm(v);
}

static SQInteger gone(HSQUIRRELVM v, SQUserPointer p, SQInteger size) {
  printf("gone %s\n", p ? (const char *)p : "null");
  return 0;
}

static HSQUIRRELVM start(HSQUIRRELVM v, const char *code, SQBool retval) {
  HSQUIRRELVM thread = sq_newthread(v, 32);
  run(v, code);
  sq_move(thread, v, -1);
  sq_poptop(v);
  sq_pushnull(thread);
  sq_pushinteger(thread, 5);
  sq_call(thread, 2, retval, SQFalse);
  return thread;
}

int main() {
  HSQUIRRELVM v = sq_open(1024);
  sq_pushroottable(v);
  sq_new_closure_slot_from_decl_string(v, hold, 0, "hold(): any", nullptr);
  sq_poptop(v);
  sq_wakeupvm(v, SQFalse, SQFalse, SQFalse, SQFalse);
  why(v);
  sq_suspendvm(v);
  why(v);

  HSQUIRRELVM t = start(v, "return function(n) { let a = ::hold(); let b = ::suspend(a); return [n, a, b].len() }", SQTrue);
  sq_move(v, t, -1);
  sq_poptop(t);
  sq_pushstring(t, "in", -1);
  sq_wakeupvm(t, SQTrue, SQTrue, SQFalse, SQFalse);
  sq_move(v, t, -1);
  sq_poptop(t);
  sq_suspendvm(t);
  why(t);
  sq_wakeupvm(t, SQFalse, SQFalse, SQFalse, SQFalse);
  printf("state %d\n", (int)sq_getvmstate(t));
  sq_settop(v, 0);

  t = start(v, "return function(n) { try { ::hold() } catch (e) { return e } }", SQFalse);
  sq_throwerror(t, "thrown in");
  sq_wakeupvm(t, SQFalse, SQTrue, SQFalse, SQTrue);
  t = start(v, "return function(n) { ::hold(); throw n }", SQFalse);
  sq_wakeupvm(t, SQFalse, SQTrue, SQFalse, SQFalse);
  why(t);
  t = start(v, "return function(n) { [1].each(@(x) ::hold()) }", SQTrue);
  why(t);
  sq_settop(v, 0);

  t = sq_newthread(v, 16);
  HSQUIRRELVM same = nullptr;
  sq_getthread(v, 1, &same);
  sq_pushthread(t, v);
  sq_setforeignptr(v, (SQUserPointer)"main");
  sq_setsharedforeignptr(t, (SQUserPointer)"shared");
  printf("%d %d\n", same == t, sq_getforeignptr(t) == nullptr);
  printf("%s\n", (const char *)sq_getsharedforeignptr(v));
  sq_setvmreleasehook(t, gone);
  printf("%d\n", sq_getvmreleasehook(v) == nullptr);
  sq_setvmreleasehook(v, gone);
  sq_setsharedreleasehook(v, gone);
  printf("%d\n", sq_getsharedreleasehook(t) == gone);
  sq_poptop(t);
  sq_poptop(v);
  sq_settop(v, 0);
  sq_close(v);
  return 0;
}
