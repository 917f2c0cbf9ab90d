// Arrays, and each way in which their functions fail.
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
  sq_newarray(v, 2);
  sq_arrayappend(v, 1);
  why(v);
  sq_pushinteger(v, 5);
  sq_arrayappend(v, 2);
  why(v);
  sq_arrayinsert(v, 2, 0);
  why(v);
  sq_arrayinsert(v, 1, 3);
  why(v);
  sq_pushinteger(v, 6);
  sq_arrayinsert(v, 1, 2);
  sq_pushinteger(v, 7);
  sq_arrayappend(v, 1);
  sq_arrayremove(v, 1, 4);
  why(v);
  sq_arrayremove(v, 1, -1);
  why(v);
  sq_arrayremove(v, 1, 0);
  sq_arrayreverse(v, 1);
  sq_pushinteger(v, 2);
  sq_pushinteger(v, 8);
  sq_set(v, 1);
  sq_pushinteger(v, 3);
  sq_pushinteger(v, 9);
  sq_set(v, 1);
  why(v);
  sq_rawset(v, 1);
  why(v);
  sq_newslot(v, 1, SQFalse);
  why(v);
  sq_settop(v, 1);
  sq_pushstring(v, "k", -1);
  sq_pushnull(v);
  sq_set(v, 1);
  why(v);
  sq_rawset(v, 1);
  why(v);
  sq_settop(v, 1);
  sq_pushfloat(v, 1.5f);
  sq_pushbool(v, SQTrue);
  sq_rawset(v, 1);
  sq_arraypop(v, 1, SQTrue);
  sq_arraypop(v, 1, SQTrue);
  sq_arraypop(v, 1, SQFalse);
  sq_arraypop(v, 1, SQTrue);
  why(v);
  sq_arraypop(v, 2, SQTrue);
  why(v);
  sq_arrayresize(v, 1, -1);
  why(v);
  sq_arrayresize(v, 2, 1);
  why(v);
  sq_arrayreverse(v, 2);
  why(v);
  sq_arrayresize(v, 1, 3);
  sq_clone(v, 1);
  sq_clear(v, 1);
  printf("%d\n", (int)sq_getsize(v, -1));
  sq_pushinteger(v, -1);
  sq_get(v, -2);
  why(v);
  sq_settop(v, 0);
  sq_arrayreverse(v, 1);
  why(v);
  sq_settop(v, 0);
  sq_close(v);
  return 0;
}
