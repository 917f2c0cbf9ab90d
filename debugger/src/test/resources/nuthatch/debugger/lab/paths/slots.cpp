// Wrong indices and counts, pops that go too far, and errors and handles that are lost.
#include <squirrel.h>

void appends_to_itself(HSQUIRRELVM vm) {
  sq_newarray(vm, 0);
  sq_pushinteger(vm, 1);
  sq_arrayappend(vm, -1); // expect: wrong-slot
}

void iterates_the_iterator(HSQUIRRELVM vm, const HSQOBJECT &table) {
  sq_pushobject(vm, table);
  sq_pushnull(vm);
  while (SQ_SUCCEEDED(sq_next(vm, -1))) // expect: wrong-slot
    sq_pop(vm, 2);
  sq_pop(vm, 2);
}

void calls_its_argument(HSQUIRRELVM vm, const HSQOBJECT &callback) {
  sq_pushobject(vm, callback);
  sq_pushroottable(vm);
  sq_pushinteger(vm, 1);
  sq_pushfloat(vm, 2.f);
  sq_call(vm, 2, SQFalse, SQTrue); // expect: wrong-slot
  sq_poptop(vm);
}

bool calls_below_the_closure(HSQUIRRELVM vm, const char *code) {
  if (SQ_FAILED(sq_compile(vm, code, strlen(code), "code", SQTrue)))
    return false;
  const bool ok = SQ_SUCCEEDED(sq_call(vm, 1, SQFalse, SQTrue)); // expect: wrong-slot
  sq_poptop(vm);
  return ok;
}

void names_the_key(HSQUIRRELVM vm, SQFUNCTION function) {
  sq_pushstring(vm, "f", -1);
  sq_newclosure(vm, function, 0);
  sq_setnativeclosurename(vm, -2, "f"); // expect: wrong-slot
  sq_newslot(vm, -3, SQFalse);
}

void takes_the_key_along(HSQUIRRELVM vm, SQFUNCTION function, void *data) {
  sq_newtable(vm);
  sq_pushstring(vm, "inner", -1);
  sq_newtable(vm);
  sq_pushstring(vm, "f", -1);
  sq_pushuserpointer(vm, data);
  sq_newclosure(vm, function, 2);
  sq_newslot(vm, -3, SQFalse); // expect: wrong-slot
  sq_newslot(vm, -3, SQFalse);
}

SQInteger reads_the_table(HSQUIRRELVM vm, const char *name) {
  SQInteger value = 0;
  sq_pushroottable(vm);
  sq_pushstring(vm, name, -1);
  if (SQ_SUCCEEDED(sq_get(vm, -2))) {
    sq_getinteger(vm, -2, &value); // expect: wrong-slot
    sq_poptop(vm);
  }
  sq_poptop(vm);
  return value;
}

void counts_from_zero(HSQUIRRELVM vm) {
  sq_push(vm, 0); // expect: wrong-slot
}

static void set_number(HSQUIRRELVM vm, const char *key, int number) {
  sq_pushstring(vm, key, -1);
  sq_pushinteger(vm, number);
  sq_newslot(vm, -3, SQFalse);
}

void helper_finds_an_array(HSQUIRRELVM vm) {
  sq_newtable(vm);
  set_number(vm, "a", 1);
  sq_pushstring(vm, "list", -1);
  sq_newarray(vm, 0);
  set_number(vm, "b", 2); // expect: wrong-slot
  sq_newslot(vm, -3, SQFalse);
}

void value_varies(HSQUIRRELVM vm, bool text) {
  SQInteger number = 0;
  text ? sq_pushstring(vm, "a", -1) : sq_pushinteger(vm, 1);
  if (SQ_FAILED(sq_getinteger(vm, -1, &number)))
    number = -1;
  sq_poptop(vm);
}

void pops_the_key_again(HSQUIRRELVM vm, const HSQOBJECT &table) {
  sq_pushobject(vm, table);
  sq_pushstring(vm, "a", -1);
  if (SQ_FAILED(sq_get(vm, -2))) {
    sq_pop(vm, 2); // expect: underflow
    return;
  }
  sq_pop(vm, 2);
}

void ignores_the_failure(HSQUIRRELVM vm) {
  sq_pushroottable(vm);
  sq_pushstring(vm, "update", -1);
  sq_get(vm, -2);
  sq_pushroottable(vm);
  sq_call(vm, 1, SQTrue, SQTrue);
  sq_pop(vm, 3); // expect: underflow
}

void pops_a_result_not_asked_for(HSQUIRRELVM vm, const HSQOBJECT &callback, bool enabled) {
  if (!enabled)
    return;
  sq_pushobject(vm, callback);
  sq_pushnull(vm);
  sq_call(vm, 1, SQFalse, SQTrue);
  sq_pop(vm, 2); // expect: underflow
}

void pops_the_callers_table(HSQUIRRELVM vm, SQFloat &size) {
  sq_pushstring(vm, "size", -1);
  if (SQ_SUCCEEDED(sq_rawget(vm, -2)))
    sq_getfloat(vm, -1, &size);
  sq_poptop(vm); // expect: underflow
}

void pops_before_its_push(HSQUIRRELVM vm, const HSQOBJECT &table) {
  if (!ready())
    goto done;
  sq_pushobject(vm, table);
  use(sq_getsize(vm, -1));
done:
  sq_poptop(vm); // expect: underflow
}

static SQInteger throws_an_object(HSQUIRRELVM vm) {
  if (sq_gettop(vm) > 2) {
    sq_push(vm, 3);
    sq_throwobject(vm);
    return 1; // expect: lost-error
  }
  return 0;
}

static SQInteger throws_in_a_loop(HSQUIRRELVM vm) {
  for (SQInteger i = 2; i <= sq_gettop(vm); ++i)
    if (sq_gettype(vm, i) != OT_INTEGER) {
      sqstd_throwerrorf(vm, "argument %d", int(i));
      break;
    }
  return 0; // expect: lost-error
}

static SQInteger takes_the_error_back(HSQUIRRELVM vm) {
  sq_throwerror(vm, "first");
  sq_reseterror(vm);
  return 0;
}

static SQInteger shared_body(HSQUIRRELVM vm, bool strict) {
  sq_pushroottable(vm);
  if (strict && sq_gettype(vm, 2) == OT_NULL) {
    sq_throwerror(vm, "null");
    return 0; // expect: lost-error
  }
  sq_pushinteger(vm, 1);
  return 1;
}

static SQInteger strict_native(HSQUIRRELVM vm) { return shared_body(vm, true); }

void binds_a_lambda(HSQUIRRELVM vm) {
  sq_newclosure(vm, [](HSQUIRRELVM v) -> SQInteger {
    if (sq_gettop(v) < 2)
      sq_throwerror(v, "too few");
    return 0; // expect: lost-error
  }, 0);
}

static SQRESULT push_trace(HSQUIRRELVM vm) {
  if (!has_trace())
    return sq_throwerror(vm, "no trace");
  sq_pushstring(vm, trace(), -1);
  return SQ_OK;
}

static SQInteger does_without(HSQUIRRELVM vm) {
  if (SQ_SUCCEEDED(push_trace(vm)))
    sq_poptop(vm);
  return 0;
}

static SQInteger gives_up_silently(HSQUIRRELVM vm) {
  if (SQ_FAILED(push_trace(vm)))
    return 0; // expect: lost-error
  return 1;
}

static HSQOBJECT on_load, on_save;

static SQInteger set_on_load(HSQUIRRELVM vm) {
  sq_getstackobj(vm, 2, &on_load); // expect: missing-addref
  return 0;
}

static SQInteger set_on_save(HSQUIRRELVM vm) {
  sq_getstackobj(vm, 2, &on_save);
  sq_addref(vm, &on_save);
  return 0;
}

void always_pops_one_more(HSQUIRRELVM vm, const HSQOBJECT &callback) {
  sq_pushobject(vm, callback);
  sq_pushnull(vm);
  sq_call(vm, 1, SQFalse, SQTrue);
  sq_pop(vm, 2); // expect: underflow
}

void closes_the_callers_table(HSQUIRRELVM vm) {
  set_number(vm, "version", 2);
  sq_poptop(vm);
}
