// Cycles live until they are collected, or until the VM is closed.
#include <squirrel.h>

static SQInteger released(HSQUIRRELVM, SQUserPointer p, SQInteger) {
  printf("released %d\n", *(int *)p);
  return 0;
}

static SQInteger marker(HSQUIRRELVM v) {
  static int count = 0;
  int *number = (int *)sq_newuserdata(v, sizeof(int));
  *number = ++count;
  sq_setreleasehook(v, -1, released);
  return 1;
}

static void run(HSQUIRRELVM v, const char *code) {
  sq_compile(v, code, strlen(code), "cycle.nut", SQTrue);
  sq_pushnull(v);
  sq_call(v, 1, SQTrue, SQTrue);
  sq_remove(v, -2);
  sq_pop(v, 1);
  puts("popped");
}

static void collect(HSQUIRRELVM v) {
  SQInteger freed = sq_collectgarbage(v);
  puts(freed > 0 ? "collected" : "nothing to collect");
}

int main() {
  HSQUIRRELVM v = sq_open(1024);
  sq_pushroottable(v);
  sq_new_closure_slot_from_decl_string(v, marker, 0, "marker(): userdata", nullptr);
  sq_pop(v, 1);

  // This one is abandoned before anything has a release hook.
  sq_newarray(v, 0);
  sq_push(v, 1);
  sq_arrayappend(v, 1);
  sq_pop(v, 1);
  collect(v);

  run(v, "let a = {}, b = {a, mark = ::marker()}; a.b <- b; return a");
  collect(v);
  run(v, "let a = {}, b = {a = a.weakref(), mark = ::marker()}; a.b <- b; return a");
  collect(v);
  run(v, "let t = {mark = ::marker()}; t.f <- @() t; return t.f");
  collect(v);
  run(v, "class Node { next = null; mark = null }\nlet n = Node(); n.next = n; n.mark = ::marker(); return n");
  sq_close(v);
  puts("closed");
}
