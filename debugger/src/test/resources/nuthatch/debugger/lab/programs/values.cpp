// Pushing and reading every type, and failing to.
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
  SQInteger n = 7;
  SQFloat f = 0;
  SQBool b = 0;
  const char *s = "";
  SQUserPointer p = nullptr;
  sq_pushstring(v, "a\0b", 3);
  sq_getstringandsize(v, 1, &s, &n);
  printf("%s %d\n", s, (int)n);
  sq_pushstring(v, nullptr, -1);
  sq_pushstring(v, nullptr, 0);
  sq_getstring(v, -1, &s);
  sq_pushstring(v, "é\"\\\t", -1);
  printf("%d\n", (int)sq_getsize(v, -1));
  sq_settop(v, 0);

  sq_pushfloat(v, -2.75f);
  sq_pushbool(v, 5);
  sq_getinteger(v, 1, &n);
  printf("%d\n", (int)n);
  sq_getinteger(v, 2, &n);
  printf("%d\n", (int)n);
  sq_getfloat(v, 2, &f);
  why(v);
  sq_getbool(v, 1, &b);
  why(v);
  sq_getstring(v, 1, &s);
  why(v);
  sq_getstringandsize(v, 2, &s, &n);
  why(v);
  sq_getuserpointer(v, 1, &p);
  why(v);
  sq_getuserdata(v, 1, &p, nullptr);
  why(v);
  sq_gettypetag(v, 1, &p);
  why(v);
  printf("%d\n", (int)sq_getsize(v, 1));
  why(v);
  sq_tobool(v, 1, &b);
  sq_getfloat(v, 1, &f);
  printf("%d %g\n", (int)b, f);
  sq_getbool(v, 2, &b);
  sq_settop(v, 0);

  sq_pushinteger(v, 1);
  sq_pushfloat(v, 1e10f);
  printf("%d\n", (int)sq_cmp(v));
  sq_pushstring(v, "x", -1);
  printf("%d\n", (int)sq_cmp(v));
  why(v);
  sq_push(v, -1);
  SQHash hash = sq_gethash(v, -1);
  printf("%d\n", hash == sq_gethash(v, -2));
  sq_tostring(v, 2);
  sq_typeof(v, 2);
  sq_pushuserpointer(v, (SQUserPointer)12);
  sq_getuserpointer(v, -1, &p);
  printf("%d\n", (int)(size_t)p);
  sq_typeof(v, -1);
  sq_settop(v, 0);
  sq_reservestack(v, -1);
  why(v);
  sq_reservestack(v, 200000);
  why(v);
  sq_reservestack(v, 5000);

  run(v, "return (class { function _tostring() { throw \"no text\" } function _typeof() { return \"odd\" } })()");
  sq_tostring(v, 1);
  why(v);
  sq_typeof(v, 1);
  sq_clone(v, 1);
  sq_clone(v, 2);
  why(v);
  sq_pushroottable(v);
  sq_getthread(v, -1, &v);
  why(v);
  printf("%x\n", sq_gettype(v, -1));
  sq_throwparamtypeerror(v, 2, OT_STRING | OT_CLOSURE | OT_NULL | OT_USERPOINTER, OT_NULL);
  why(v);
  sq_settop(v, 0);
  sq_close(v);
  return 0;
}
