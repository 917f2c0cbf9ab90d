// Natives and script closures, looked into and called.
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

static SQInteger top(HSQUIRRELVM v) {
  sq_getcallee(v);
  SQFunctionInfo info;
  if (SQ_SUCCEEDED(sq_getfunctioninfo(v, 1, &info)))
    printf("%s %s %d\n", info.name, info.source, (int)info.line);
  sq_getfunctioninfo(v, 0, &info);
  why(v);
  return 1;
}

static SQInteger forward(HSQUIRRELVM v) {
  sq_push(v, 2);
  sq_push(v, 1);
  sq_pushinteger(v, 4);
  sq_pushinteger(v, 5);
  SQRESULT result = sq_tailcall(v, 3);
  printf("%d\n", (int)result);
  return result;
}

static SQInteger stale(HSQUIRRELVM) {
  return SQ_ERROR;
}

int main() {
  HSQUIRRELVM v = sq_open(1024);
  SQInteger count = 0, held = 0;
  sq_pushinteger(v, 1);
  sq_getclosurename(v, 1);
  why(v);
  sq_getclosureinfo(v, 1, &count, &held);
  why(v);
  sq_setnativeclosurename(v, 1, "n");
  why(v);
  sq_setnativeclosuredocstring(v, 1, "d");
  why(v);
  sq_setparamscheck(v, 1, nullptr);
  why(v);
  sq_bindenv(v, 1);
  why(v);
  sq_setfreevariable(v, 1, 0);
  why(v);
  sq_getfreevariable(v, 1, 0);
  sq_getcallee(v);
  why(v);
  sq_getlocal(v, 0, 0);
  sq_newclosure(v, top, 1);
  sq_getclosurename(v, 1);
  sq_bindenv(v, 1);
  why(v);
  sq_setfreevariable(v, 1, 1);
  why(v);
  sq_setfreevariable(v, 1, 0);
  sq_getfreevariable(v, 1, 0);
  sq_poptop(v);
  sq_setparamscheck(v, 2, ".i|");
  why(v);
  sq_setparamscheck(v, 2, "z");
  why(v);
  sq_setparamscheck(v, -2, "t|o s");
  sq_getclosureinfo(v, 1, &count, &held);
  printf("%d %d\n", (int)count, (int)held);
  sq_pushnull(v);
  sq_call(v, 1, SQTrue, SQTrue);
  why(v);
  sq_pushnull(v);
  sq_pushnull(v);
  sq_call(v, 2, SQTrue, SQTrue);
  why(v);
  sq_setnativeclosurename(v, 1, "named");
  sq_setnativeclosuredocstring(v, 1, "words");
  sq_pushroottable(v);
  sq_bindenv(v, 1);
  sq_pushnull(v);
  sq_pushstring(v, "s", -1);
  sq_call(v, 2, SQTrue, SQTrue);
  sq_settop(v, 0);
  sq_newclosure(v, top, 0);
  sq_call(v, 0, SQFalse, SQTrue);
  sq_settop(v, 0);

  sq_pushroottable(v);
  sq_pushinteger(v, 8);
  sq_pushinteger(v, 9);
  sq_new_closure_slot_from_decl_string(v, top, 2, "top(): any", SQ_DOC("Looks up."));
  sq_new_closure_slot_from_decl_string(v, forward, 0, "forward(f): any", nullptr);
  sq_new_closure_slot_from_decl_string(v, stale, 0, "stale()", nullptr);
  sq_poptop(v);
  sq_pushinteger(v, 1);
  sq_new_closure_slot_from_decl_string(v, top, 0, "lost()", nullptr);
  why(v);
  sq_settop(v, 0);
  run(v, "function caller() {\n  let found = ::top()\n  return found\n}\nreturn caller()");
  run(v, "let sum = ::forward(@(a, b) a + b)\nreturn sum");
  run(v, "let r = ::forward(::print)\nreturn r");
  run(v, "let r = ::forward(function(a, b) { yield a })\nreturn r");
  sq_throwerror(v, "old");
  run(v, "::stale()");
  sq_pushinteger(v, 3);
  sq_throwobject(v);
  run(v, "::stale()");
  sq_settop(v, 0);

  run(v, "local a = 1, b = 2\nreturn function(x, y, ...) { return b + a }");
  sq_getclosureinfo(v, 1, &count, &held);
  printf("%d %d\n", (int)count, (int)held);
  printf("%s\n", sq_getfreevariable(v, 1, 0));
  sq_getclosurename(v, 1);
  sq_resume(v, SQTrue, SQFalse);
  why(v);
  sq_settop(v, 0);
  run(v, "return (function() { yield 1; throw \"done\" })()");
  sq_resume(v, SQTrue, SQFalse);
  sq_poptop(v);
  sq_resume(v, SQFalse, SQFalse);
  why(v);
  sq_poptop(v);
  sq_resume(v, SQTrue, SQFalse);
  why(v);
  sq_settop(v, 0);
  sq_close(v);
  return 0;
}
