// Handles, weak references, and the moment at which each release hook runs.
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

struct Item {
  int id;
};

static SQInteger released(HSQUIRRELVM v, SQUserPointer p, SQInteger size) {
  printf("released %d\n", static_cast<Item *>(p)->id);
  return 0;
}

static SQInteger make(HSQUIRRELVM v) {
  static int made = 0;
  Item *item = (Item *)sq_newuserdata(v, sizeof(Item));
  item->id = ++made;
  sq_setreleasehook(v, -1, released);
  return 1;
}

static SQInteger waste(HSQUIRRELVM v) {
  make(v);
  return 0;
}

int main() {
  HSQUIRRELVM v = sq_open(1024);
  HSQOBJECT o;
  SQUserPointer p = &o;
  sq_resetobject(&o);
  sq_pushobject(v, o);
  sq_addref(v, &o);
  printf("%d\n", (int)sq_release(v, &o));
  sq_getobjtypetag(&o, &p);
  sq_pushfloat(v, 2.5f);
  sq_getstackobj(v, -1, &o);
  printf("%d\n", (int)sq_objtointeger(&o));
  printf("%g\n", sq_objtofloat(&o));
  printf("%d\n", (int)sq_objtobool(&o));
  printf("%d\n", sq_objtostring(&o) == nullptr);
  printf("%d\n", sq_objtouserpointer(&o) == nullptr);
  sq_weakref(v, -1);
  sq_getweakrefval(v, -1);
  why(v);
  sq_pushstring(v, "text", -1);
  sq_getstackobj(v, -1, &o);
  sq_addref(v, &o);
  sq_settop(v, 0);
  printf("%s\n", sq_objtostring(&o));
  printf("%d\n", (int)sq_getrefcount(v, &o));
  sq_release(v, &o);
  make(v);
  printf("%d\n", (int)sq_getsize(v, 1));
  sq_settypetag(v, 1, &o);
  SQUserPointer tag;
  sq_getuserdata(v, 1, &p, &tag);
  printf("%d\n", tag == &o);
  sq_getstackobj(v, 1, &o);
  sq_getobjtypetag(&o, &p);
  sq_addref(v, &o);
  sq_weakref(v, 1);
  sq_remove(v, 1);
  sq_getweakrefval(v, 1);
  sq_poptop(v);
  sq_release(v, &o);
  sq_getweakrefval(v, 1);
  sq_settop(v, 0);

  make(v);
  make(v);
  sq_settop(v, 0);
  sq_newarray(v, 0);
  make(v);
  sq_arrayappend(v, 1);
  make(v);
  sq_arrayappend(v, 1);
  make(v);
  sq_arrayappend(v, 1);
  sq_arraypop(v, 1, SQFalse);
  sq_poptop(v);
  make(v);
  sq_throwobject(v);
  sq_reseterror(v);
  make(v);
  sq_newclosure(v, make, 1);
  sq_pushnull(v);
  sq_setfreevariable(v, 1, 0);
  sq_poptop(v);
  make(v);
  sq_newtable(v);
  sq_pushinteger(v, 1);
  make(v);
  sq_newslot(v, -3, SQFalse);
  sq_setdelegate(v, 1);
  sq_poptop(v);
  make(v);
  sq_setreleasehook(v, 1, nullptr);
  sq_poptop(v);

  sq_pushroottable(v);
  sq_new_closure_slot_from_decl_string(v, make, 0, "make(): userdata", nullptr);
  sq_new_closure_slot_from_decl_string(v, waste, 0, "waste()", nullptr);
  sq_poptop(v);
  run(v, "local held = ::make()\n::println(\"held\")\nheld = null\n::println(\"dropped\")\n::waste()\n::println(\"wasted\")\n::kept <- ::make()");
  run(v, "function f() { local inner = ::make() }\nf()\n::println(\"after\")\nlocal last = ::make()");
  run(v, "return function(x) { ::println(\"has it\") }");
  sq_pushnull(v);
  make(v);
  sq_call(v, 2, SQFalse, SQTrue);
  sq_collectgarbage(v);
  sq_resurrectunreachable(v);
  sq_pushregistrytable(v);
  sq_pushinteger(v, 1);
  make(v);
  sq_newslot(v, -3, SQFalse);
  make(v);
  sq_getstackobj(v, -1, &o);
  sq_addref(v, &o);
  sq_settop(v, 0);
  sq_close(v);
  return 0;
}
