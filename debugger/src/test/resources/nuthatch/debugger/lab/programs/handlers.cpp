// Print functions, error handlers, compiler messages, debug hooks and libraries.
#include <squirrel.h>
#include <sqstdaux.h>
#include <sqstddebug.h>
#include <sqstdmath.h>
#include <sqstdstring.h>
#include <stdarg.h>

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

static void print(HSQUIRRELVM, const char *format, ...) {
  va_list arguments;
  va_start(arguments, format);
  vprintf(format, arguments);
  va_end(arguments);
}

static void parts(HSQUIRRELVM, const SQCompilerMessage *m) {
  printf("%d [%s] %s:%d:%d+%d %d %s\n", m->intId, m->textId, m->fileName, m->line, m->column, m->columnsWidth,
         m->isError, m->message);
}

static void hook(HSQUIRRELVM v, SQInteger type, const char *source, SQInteger line, const char *function) {
  printf("%c %s:%d %s\n", (int)type, source, (int)line, function);
}

static SQInteger dump(HSQUIRRELVM v) {
  sqstd_printcallstack(v);
  SQStackInfos info;
  sq_stackinfos(v, 0, &info);
  printf("%s\n", sq_getlocal(v, 1, 0));
  return 0;
}

static SQInteger relay(HSQUIRRELVM v) {
  sq_pushnull(v);
  return SQ_FAILED(sq_call(v, 1, SQFalse, SQTrue)) ? SQ_ERROR : 0;
}

int main() {
  HSQUIRRELVM v = sq_open(1024);
  sq_getprintfunc(v)(v, "%s %d\n", "direct", 1);
  sq_setprintfunc(v, print, nullptr);
  printf("%d\n", sq_geterrorfunc(v) == nullptr);
  run(v, "::println(\"100%\", 2); ::error(3)");
  sq_setprintfunc(v, print, print);
  printf("%d\n", sq_getcompilererrorhandler(v) == nullptr);
  sq_seterrorhandler(v);
  sq_pushinteger(v, 1);
  sq_seterrorhandler(v);
  sq_setdebughook(v);
  sq_poptop(v);
  sqstd_seterrorhandlers(v);
  sq_getcompilererrorhandler(v)(v, SEV_HINT, "mine", "here", 1, 2, nullptr);
  HSQOBJECT handler = sq_geterrorhandler(v);
  sq_pushobject(v, handler);
  sq_setcompilerdiaghandler(v, parts);
  sq_compile(v, "let 1", 5, "a.nut", SQFalse);
  why(v);
  sq_compile(v, "return [1 -2] junk", 13, "b.nut", SQTrue);
  sq_compile(v, "", 0, "c.nut", SQTrue);
  sq_setcompilerdiaghandler(v, nullptr);
  sq_setcompilererrorhandler(v, nullptr);
  sq_compile(v, "?", 1, "d.nut", SQTrue);
  printf("%d\n", (int)sq_gettop(v));
  sq_settop(v, 0);

  sq_pushroottable(v);
  sq_new_closure_slot_from_decl_string(v, dump, 0, "dump()", nullptr);
  sq_new_closure_slot_from_decl_string(v, relay, 0, "relay(f)", nullptr);
  sq_poptop(v);
  run(v, "local here = 1\n::dump()\nreturn here");
  run(v, "::relay(function() { throw \"inner\" })\nreturn 1");
  run(v, "return @(e) ::println($\"heard {e}\")");
  sq_seterrorhandler(v);
  sq_notifyallexceptions(v, SQTrue);
  run(v, "try { throw 1 } catch (e) {}");
  sq_notifyallexceptions(v, SQFalse);
  sq_settop(v, 0);

  HSQOBJECT bindings;
  sq_newtable(v);
  sq_registerbaselib(v);
  sqstd_register_mathlib(v);
  sqstd_register_stringlib(v);
  sqstd_register_debuglib(v);
  sq_getstackobj(v, 1, &bindings);
  const char *code = "println(format(\"%d\", abs(-3)), typeof getlocals)";
  sq_compile(v, code, strlen(code), "d.nut", SQTrue, &bindings);
  sq_pushnull(v);
  sq_call(v, 1, SQFalse, SQTrue);
  sq_settop(v, 0);

  run(v, "return @(type, source, line, name) ::println(type.tochar(), line)");
  sq_setdebughook(v);
  run(v, "local a = 1\nreturn a");
  sq_setnativedebughook(v, hook);
  run(v, "function f() {\n  throw \"up\"\n}\nf()\nreturn 1");
  sq_settop(v, 0);
  sq_close(v);
  return 0;
}
