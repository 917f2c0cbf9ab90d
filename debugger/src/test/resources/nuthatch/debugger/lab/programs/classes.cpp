// Classes, instances, member handles and the data that a host keeps in them.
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

struct Body {
  int id;
  float mass;
};

static int tag;
static const Body first = {1, 2.5f};

static SQInteger released(HSQUIRRELVM v, SQUserPointer p, SQInteger size) {
  printf("released %s, size %d\n", p == &tag ? "the class" : p ? "an instance" : "nothing", (int)size);
  return 0;
}

static SQInteger construct(HSQUIRRELVM v) {
  SQUserPointer p = nullptr;
  if (SQ_FAILED(sq_getinstanceup(v, 1, &p, &tag)))
    return SQ_ERROR;
  *(Body *)p = first;
  sq_setreleasehook(v, 1, released);
  return 0;
}

int main() {
  HSQUIRRELVM v = sq_open(1024);
  SQUserPointer p = nullptr;
  HSQMEMBERHANDLE field, method;
  sq_pushnull(v);
  sq_newclass(v, SQTrue);
  why(v);
  sq_createinstance(v, 1);
  why(v);
  sq_getbase(v, 1);
  why(v);
  sq_getclass(v, 1);
  why(v);
  sq_setclassudsize(v, 1, 4);
  why(v);
  sq_settypetag(v, 1, &tag);
  why(v);
  sq_setinstanceup(v, 1, &tag);
  why(v);
  sq_getinstanceup(v, 1, &p, nullptr);
  why(v);
  sq_pushnull(v);
  sq_newmember(v, 1, SQFalse);
  why(v);
  printf("%d\n", (int)sq_instanceof(v));
  why(v);
  sq_getmemberhandle(v, 1, &field);
  why(v);
  sq_settop(v, 0);

  sq_newclass(v, SQFalse);
  sq_settypetag(v, 1, &tag);
  sq_setclassudsize(v, 1, sizeof(Body));
  sq_setreleasehook(v, 1, released);
  sq_pushstring(v, "hp", -1);
  sq_pushinteger(v, 10);
  sq_newmember(v, 1, SQFalse);
  sq_pushstring(v, "kind", -1);
  sq_pushinteger(v, 3);
  sq_newslot(v, 1, SQTrue);
  sq_new_closure_slot_from_decl_string(v, construct, 0, "constructor()", nullptr);
  sq_pushstring(v, "hp", -1);
  sq_getmemberhandle(v, 1, &field);
  sq_pushstring(v, "kind", -1);
  sq_getmemberhandle(v, 1, &method);
  sq_pushstring(v, "no", -1);
  sq_getmemberhandle(v, 1, &method);
  why(v);
  sq_getbyhandle(v, 2, &field);
  why(v);
  sq_setbyhandle(v, 2, &field);
  why(v);
  sq_call(v, 1, SQTrue, SQFalse);
  printf("%d\n", (int)sq_getsize(v, 2));
  printf("%d\n", (int)sq_instanceof(v));
  sq_getinstanceup(v, 2, &p, &tag);
  printf("%g\n", ((Body *)p)->mass);
  sq_gettypetag(v, 2, &p);
  printf("%d\n", sq_getreleasehook(v, 2) == released);
  sq_pushinteger(v, 11);
  sq_setbyhandle(v, 2, &field);
  sq_getbyhandle(v, 2, &field);
  sq_getbyhandle(v, 1, &field);
  sq_setbyhandle(v, 2, &method);
  sq_getbyhandle(v, 1, &method);
  sq_settop(v, 2);

  sq_setclassudsize(v, 1, 4);
  why(v);
  sq_pushstring(v, "late", -1);
  sq_pushnull(v);
  sq_newslot(v, 1, SQFalse);
  why(v);
  sq_set(v, 1);
  why(v);
  sq_set(v, 2);
  why(v);
  sq_rawset(v, 2);
  why(v);
  sq_newslot(v, 2, SQFalse);
  why(v);
  sq_rawset(v, 1);
  why(v);
  sq_pushstring(v, "late", -1);
  sq_pushnull(v);
  sq_newmember(v, 1, SQFalse);
  why(v);
  sq_pushstring(v, "hp", -1);
  sq_pushnull(v);
  sq_rawset(v, 2);
  sq_clone(v, 2);
  sq_getinstanceup(v, 3, &p, nullptr);
  printf("%d\n", p != nullptr);
  sq_setinstanceup(v, 3, nullptr);
  sq_setreleasehook(v, 3, released);
  sq_poptop(v);
  sq_getclass(v, 2);
  sq_newclass(v, SQTrue);
  sq_createinstance(v, 3);
  sq_pushstring(v, "hp", -1);
  sq_rawget(v, -2);
  sq_pop(v, 2);
  sq_getbase(v, 3);
  sq_getbase(v, 4);
  printf("%d\n", (int)sq_getsize(v, 3));
  sq_settop(v, 1);
  sq_poptop(v);

  run(v, "return class { constructor(x) { throw \"refused\" } }");
  sq_pushnull(v);
  sq_call(v, 1, SQTrue, SQFalse);
  why(v);
  sq_pushnull(v);
  sq_pushnull(v);
  sq_call(v, 2, SQTrue, SQFalse);
  why(v);
  run(v, "return (class { function _call(self) { return 1 } })()");
  sq_pushnull(v);
  sq_call(v, 1, SQTrue, SQFalse);
  why(v);
  sq_settop(v, 0);
  sq_close(v);
  return 0;
}
