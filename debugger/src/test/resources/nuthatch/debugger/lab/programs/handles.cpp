// The functions that work on handles instead of stack slots.
#include <squirrel.h>

static int tag = 0;
static int otherTag = 0;

static void why(HSQUIRRELVM v) {
  sq_getlasterror(v);
  sq_reseterror(v);
  sq_poptop(v);
}

// Leaves the script's result on the stack, which keeps it alive.
static HSQOBJECT made(HSQUIRRELVM v, const char *code) {
  HSQOBJECT result;
  sq_compile(v, code, strlen(code), "test.nut", SQTrue);
  sq_pushnull(v);
  sq_call(v, 1, SQTrue, SQTrue);
  sq_remove(v, -2);
  sq_getstackobj(v, -1, &result);
  return result;
}

static SQInteger seven(HSQUIRRELVM v) {
  sq_pushinteger(v, 7);
  return 1;
}

static void slots(HSQUIRRELVM v) {
  HSQOBJECT key = made(v, "return \"hp\"");
  HSQOBJECT value = made(v, "return 30");
  HSQOBJECT table = made(v, "return {}");
  HSQOBJECT list = made(v, "return [1]");
  HSQOBJECT frozen = made(v, "return { hp = 1 }");
  sq_freeze_inplace(v, -1);
  sq_getstackobj(v, -1, &frozen);
  HSQOBJECT guarded = made(v, "return class { function _get(name) { return name } }()");
  HSQOBJECT found;

  sq_obj_get(v, &table, &key, &found, false);
  why(v);
  sq_obj_set(v, &table, &key, &value, false);
  why(v);
  sq_obj_set(v, &table, &key, &value, true);
  sq_obj_get(v, &table, &key, &found, true);
  printf("hp %d\n", (int)sq_objtointeger(&found));
  sq_poptop(v);
  sq_obj_newslot(v, &table, &value, &key, false);
  printf("size %d\n", (int)sq_obj_getsize(&table));
  printf("size %d\n", (int)sq_obj_getsize(&value));

  sq_obj_set(v, &list, &value, &key, true);
  sq_obj_newslot(v, &list, &key, &value, false);
  why(v);
  sq_obj_set(v, &frozen, &key, &value, true);
  why(v);
  sq_obj_newslot(v, &frozen, &key, &value, false);
  why(v);

  sq_obj_get(v, &guarded, &key, &found, true);
  sq_obj_get(v, &guarded, &key, &found, false);
  sq_getregistrytableobj(v, &found);
  sq_pushobj(v, &found);
  sq_settop(v, 0);
}

static void comparisons(HSQUIRRELVM v) {
  HSQOBJECT zero = made(v, "return 0");
  HSQOBJECT same = made(v, "return 0.0");
  HSQOBJECT more = made(v, "return 2");
  HSQOBJECT text = made(v, "return \"\"");
  SQInteger order = 9;

  printf("true %d\n", (int)sq_obj_is_true(&zero));
  printf("true %d\n", (int)sq_obj_is_true(&text));
  printf("equal %d\n", (int)sq_obj_is_equal(v, &zero, &same));
  printf("equal %d\n", (int)sq_obj_is_equal(v, &zero, &text));
  printf("compared %d\n", (int)sq_obj_cmp(v, &zero, &more, &order));
  printf("order %d\n", (int)order);
  printf("compared %d\n", (int)sq_obj_cmp(v, &zero, &text, &order));
  why(v);

  sq_addref_refcounted(v, &text);
  printf("references %d\n", (int)sq_getrefcount(v, &text));
  printf("last %d\n", (int)sq_release_refcounted(v, &text));
  sq_settop(v, 0);
}

static void pointers(HSQUIRRELVM v) {
  HSQOBJECT data;
  HSQOBJECT instance;
  SQUserPointer pointer = nullptr;
  SQUserPointer itsTag = nullptr;

  SQUserPointer bytes = sq_newuserdata(v, 4);
  sq_settypetag(v, -1, &tag);
  sq_getstackobj(v, -1, &data);
  sq_obj_getuserdata(&data, &pointer, &itsTag);
  printf("same %d %d\n", pointer == bytes, itsTag == &tag);

  sq_newclass(v, SQFalse);
  sq_settypetag(v, -1, &tag);
  sq_createinstance(v, -1);
  sq_setinstanceup(v, -1, &otherTag);
  sq_getstackobj(v, -1, &instance);
  sq_obj_getinstanceup(&instance, &pointer, &tag);
  printf("same %d\n", pointer == &otherTag);
  sq_obj_getinstanceup(&instance, &pointer, &otherTag);
  sq_obj_getinstanceup(&data, &pointer, nullptr);
  sq_obj_getuserdata(&instance, &pointer, nullptr);
  why(v);
  sq_settop(v, 0);
}

static void functions(HSQUIRRELVM v) {
  HSQOBJECT function;
  sq_pushconsttable(v);
  sq_pushstring(v, "seven", -1);
  sq_newclosure(v, seven, 0);
  sq_getstackobj(v, -1, &function);
  printf("pure %d\n", (int)sq_is_pure_function(&function));
  sq_mark_pure_inplace(v, -1);
  printf("pure %d\n", (int)sq_is_pure_function(&function));
  sq_setobjectdocstring(v, &function, "Gives 7.");
  sq_newslot(v, -3, SQFalse);
  sq_mark_pure_inplace(v, -1);
  why(v);

  sq_new_closure_slot_from_decl_string(v, seven, 0, "week(): int", nullptr);
  made(v, "return week");
  sq_mark_pure_inplace(v, -1);
  made(v, "return week.getfuncinfos().pure");

  HSQOBJECT number = made(v, "const WEEKS = seven() * 2\nreturn WEEKS");
  sq_setobjectdocstring(v, &number, "A number.");
  why(v);
  made(v, "return seven.getfuncinfos().doc");

  function = made(v, "return function() { ::count <- 1 }");
  printf("pure %d\n", (int)sq_is_pure_function(&function));
  sq_mark_pure_inplace(v, -1);
  printf("pure %d\n", (int)sq_is_pure_function(&function));
  sq_settop(v, 0);
}

int main() {
  HSQUIRRELVM v = sq_open(1024);
  slots(v);
  comparisons(v);
  pointers(v);
  functions(v);
  sq_close(v);
  return 0;
}
