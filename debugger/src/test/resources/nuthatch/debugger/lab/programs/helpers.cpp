// A table of natives, the standard library's helpers, and each of its modules.
#include <squirrel.h>
#include <sqstdaux.h>
#include <sqstdblob.h>
#include <sqstddatetime.h>
#include <sqstdio.h>
#include <sqstdstring.h>
#include <sqstdsystem.h>

static SQInteger refuse(HSQUIRRELVM v) {
  SQObjectType type = sq_gettype(v, 2);
  const char *name = sq_objtypestr(type);
  return sqstd_throwerrorf(v, "no %s, %d%% sure", name, 100);
}

static SQInteger greet(HSQUIRRELVM v) {
  sqstd_pushstringf(v, "%s %.1f", "hello", 2.25f);
  return 1;
}

static SQInteger where(HSQUIRRELVM v) {
  sqstd_formatcallstackstring(v);
  return 1;
}

static const SQRegFunctionFromStr natives[] = {
  {refuse, "refuse(x)", SQ_DOC("Throws.")},
  {greet, "greet(): string", nullptr},
  {NULL, NULL, NULL}
};

static const SQRegFunction older[] = {{"where", where, 1, "."}, {0}};

int main(int argc, char *argv[]) {
  printf("%d %s %d\n", argc, argv[0], argv[argc] == nullptr);
  HSQUIRRELVM v = sq_open(1024);
  sq_pushroottable(v);
  for (int i = 0; natives[i].f; i++)
    sq_new_closure_slot_from_decl_string(v, natives[i].f, 0, natives[i].declstring, natives[i].docstring);
  for (const SQRegFunction *entry = older; entry->name; entry++) {
    sq_pushstring(v, entry->name, -1);
    sq_newclosure(v, entry->f, 0);
    sq_setparamscheck(v, entry->nparamscheck, entry->typemask);
    sq_newslot(v, -3, SQFalse);
  }
  sqstd_register_bloblib(v);
  sqstd_register_iolib(v);
  sqstd_register_systemlib(v);
  sqstd_register_datetimelib(v);
  sq_registertypeslib(v);
  sqstd_register_command_line_args(v, argc, argv);
  sq_pop(v, 1);
  puts(sq_objtypestr(OT_USERPOINTER));

  const char *code = R"(
    try { ::refuse(::greet) } catch (e) { ::println(e) }
    ::println(::greet(), ::__argv[0], ::blob(3).len(), typeof ::clock(), typeof ::getenv, typeof ::file, typeof ::Integer)
    function inner(n) { ::print(::where()) }
    inner(1))";
  sq_compile(v, code, strlen(code), "helpers.nut", SQTrue);
  sq_pushnull(v);
  sq_call(v, 1, SQFalse, SQTrue);
  sq_pop(v, 1);
  sq_close(v);
}
