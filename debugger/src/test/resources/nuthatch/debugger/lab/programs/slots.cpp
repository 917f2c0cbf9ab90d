// Slots of tables, with delegates, metamethods and freezing.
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

int main() {
  HSQUIRRELVM v = sq_open(1024);
  sq_newtableex(v, 4);
  sq_pushnull(v);
  sq_newslot(v, 1, SQFalse);
  why(v);
  sq_pushinteger(v, 1);
  sq_newslot(v, 2, SQFalse);
  why(v);
  sq_newslot(v, 1, SQFalse);
  why(v);
  sq_deleteslot(v, 1, SQTrue);
  why(v);
  sq_pushstring(v, "k", -1);
  sq_deleteslot(v, 2, SQTrue);
  why(v);
  sq_rawdeleteslot(v, 2, SQTrue);
  why(v);
  sq_deleteslot(v, 1, SQTrue);
  why(v);
  sq_pushstring(v, "k", -1);
  sq_rawdeleteslot(v, 1, SQTrue);
  sq_rawdeleteslot(v, 1, SQFalse);
  sq_settop(v, 1);
  sq_pushstring(v, "len", -1);
  sq_get(v, 1);
  sq_pushstring(v, "len", -1);
  sq_rawget(v, 1);
  why(v);
  sq_pushinteger(v, 1);
  sq_get(v, -1);
  why(v);
  sq_settop(v, 1);

  sq_freeze(v, 1);
  sq_pushstring(v, "k", -1);
  sq_pushinteger(v, 2);
  sq_newslot(v, 2, SQFalse);
  why(v);
  sq_set(v, 2);
  why(v);
  sq_rawset(v, 2);
  why(v);
  sq_rawdeleteslot(v, 2, SQFalse);
  why(v);
  sq_freeze(v, -1);
  why(v);
  sq_freeze_inplace(v, -1);
  why(v);
  sq_deleteslot(v, 2, SQFalse);
  why(v);
  sq_freeze_inplace(v, 1);
  sq_clear(v, 1, SQFalse);
  sq_clear(v, -1);
  why(v);
  sq_pushinteger(v, 2);
  sq_set(v, -1);
  why(v);
  sq_rawset(v, -1);
  why(v);
  sq_settop(v, 0);

  sq_newtable(v);
  sq_getdelegate(v, 1);
  sq_getdelegate(v, 2);
  why(v);
  sq_setdelegate(v, 2);
  why(v);
  sq_setdelegate(v, 1);
  sq_push(v, 1);
  sq_setdelegate(v, 1);
  why(v);
  sq_pushinteger(v, 1);
  sq_setdelegate(v, 1);
  why(v);
  sq_settop(v, 1);
  run(v, R"(return { _get = @(k) k == "a" ? 1 : k.nothing, _set = @(k, x) ::println("set"), _newslot = @(k, x) ::println("new"), _delslot = @(k) 5 })");
  sq_setdelegate(v, 1);
  sq_pushstring(v, "a", -1);
  sq_get(v, 1);
  sq_get(v, 1);
  why(v);
  sq_pushstring(v, "b", -1);
  sq_pushnull(v);
  sq_set(v, 1);
  sq_pushstring(v, "b", -1);
  sq_pushnull(v);
  sq_newslot(v, 1, SQFalse);
  sq_pushstring(v, "b", -1);
  sq_deleteslot(v, 1, SQTrue);
  sq_settop(v, 0);

  sq_reseterror(v);
  run(v, "return (class { function _nexti(k) { return k ? null : \"a\" } a = 3 })()");
  sq_pushnull(v);
  sq_next(v, 1);
  sq_pop(v, 2);
  sq_next(v, 1);
  why(v);
  sq_settop(v, 0);
  sq_pushstring(v, "hi", -1);
  sq_pushnull(v);
  sq_next(v, 1);
  sq_next(v, -1);
  why(v);
  sq_pushinteger(v, -1);
  sq_get(v, 1);
  sq_settop(v, 0);
  run(v, "return (function() { yield 1 })()");
  sq_pushnull(v);
  sq_next(v, 1);
  why(v);
  sq_settop(v, 0);

  sq_pushinteger(v, 1);
  sq_setroottable(v);
  why(v);
  sq_setconsttable(v);
  why(v);
  run(v, "return { LIMIT = 4 }");
  sq_setconsttable(v);
  sq_pushconsttable(v);
  run(v, "return { here = LIMIT }");
  sq_setroottable(v);
  run(v, "return ::here");
  sq_pushregistrytable(v);
  sq_settop(v, 0);
  sq_close(v);
  return 0;
}
