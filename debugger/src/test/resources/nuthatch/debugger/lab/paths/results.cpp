// Functions that leave different depths on purpose, and conditions that go together. All are correct.
#include <squirrel.h>

static SQRESULT push_module(HSQUIRRELVM vm, const char *name) {
  sq_pushregistrytable(vm);
  sq_pushstring(vm, name, -1);
  if (SQ_FAILED(sq_rawget(vm, -2))) {
    sq_poptop(vm);
    return SQ_ERROR;
  }
  sq_remove(vm, -2);
  return SQ_OK;
}

bool prepare_method(HSQUIRRELVM vm, const HSQOBJECT &self, const char *name) {
  sq_pushobject(vm, self);
  sq_pushstring(vm, name, -1);
  if (SQ_FAILED(sq_get(vm, -2))) {
    sq_poptop(vm);
    return false;
  }
  sq_push(vm, -2);
  sq_remove(vm, -3);
  return true;
}

static int place_position(HSQUIRRELVM vm, const Target &target) {
  if (!target.known)
    return 0;
  sq_pushfloat(vm, target.x);
  if (target.flat)
    return 1;
  sq_pushfloat(vm, target.y);
  return 2;
}

void aim(HSQUIRRELVM vm, const HSQOBJECT &callback, const Target &target) {
  sq_pushobject(vm, callback);
  sq_pushroottable(vm);
  const int count = place_position(vm, target);
  sq_call(vm, count + 1, SQFalse, SQTrue);
  sq_poptop(vm);
}

void call_keeping(HSQUIRRELVM vm, const HSQOBJECT &callback, bool keepResult) {
  const SQInteger top = sq_gettop(vm);
  sq_pushobject(vm, callback);
  sq_pushroottable(vm);
  if (SQ_FAILED(sq_call(vm, 1, SQTrue, SQTrue)))
    sq_pushnull(vm);
  sq_remove(vm, -2);
  if (!keepResult)
    sq_settop(vm, top);
}

void optional_arguments(HSQUIRRELVM vm, const HSQOBJECT &callback, const Event &event) {
  sq_pushobject(vm, callback);
  sq_pushroottable(vm);
  if (event.sender && event.visible)
    sq_pushinteger(vm, event.sender->id);
  if (!event.text.empty())
    sq_pushstring(vm, event.text.c_str(), -1);
  sq_call(vm, 1 + (event.sender && event.visible ? 1 : 0) + (event.text.size() > 0), SQFalse, SQTrue);
  sq_poptop(vm);
}

void same_question_twice(HSQUIRRELVM vm, Shape shape) {
  if (profiler::enabled())
    sq_pushroottable(vm);
  if (shape == Shape::Box)
    sq_pushinteger(vm, 1);
  if (shape == Shape::Ball)
    sq_pushinteger(vm, 2);
  if (shape == Shape::Box || shape == Shape::Ball)
    sq_poptop(vm);
  if (profiler::enabled())
    sq_poptop(vm);
}

void push_shape(HSQUIRRELVM vm, Shape shape) {
  switch (shape) {
    case Shape::Box: sq_pushinteger(vm, 1); break;
    case Shape::Ball: sq_pushinteger(vm, 2); break;
  }
}

bool find_global(HSQUIRRELVM vm, const char *name) {
  if (SQ_SUCCEEDED(push_module(vm, name)))
    sq_poptop(vm);
  else {
    sq_pushstring(vm, "no such module", -1);
    return false;
  }
  return true;
}

HSQOBJECT cannot_fail(HSQUIRRELVM vm) {
  HSQOBJECT list;
  sq_resetobject(&list);
  sq_newarray(vm, 0);
  sq_pushinteger(vm, 1);
  if (SQ_SUCCEEDED(sq_arrayappend(vm, -2))) {
    sq_getstackobj(vm, -1, &list);
    sq_addref(vm, &list);
  }
  sq_poptop(vm);
  return list;
}

SQInteger type_is_known(HSQUIRRELVM vm, const HSQOBJECT &value) {
  SQInteger number = 0;
  sq_pushobject(vm, value);
  if (sq_gettype(vm, -1) == OT_INTEGER && SQ_FAILED(sq_getinteger(vm, -1, &number)))
    return 0;
  sq_poptop(vm);
  return number;
}

void asserted(HSQUIRRELVM vm, const HSQOBJECT &table) {
  sq_pushobject(vm, table);
  sq_pushstring(vm, "size", -1);
  const SQRESULT result = sq_get(vm, -2);
  ENGINE_ASSERT(SQ_SUCCEEDED(result));
  sq_pushstring(vm, "other", -1);
  ENGINE_VERIFY(SQ_SUCCEEDED(sq_get(vm, -3)));
  sq_pushstring(vm, "third", -1);
  if (SQ_FAILED(sq_get(vm, -4)))
    abort();
  sq_pop(vm, 4);
}

void store_top(HSQUIRRELVM vm, Parent parent) {
  if (parent == Parent::List)
    sq_arrayappend(vm, -2);
  else if (parent == Parent::Map)
    sq_rawset(vm, -3);
}

SQRESULT look_up(HSQUIRRELVM vm, SQInteger index) { return sq_get(vm, index); }

struct Arguments {
  HSQUIRRELVM vm;
  int count = 0;
  void add(const Entity &entity) {
    if (entity.alive) {
      sq_pushinteger(vm, entity.id);
      ++count;
    }
  }
};

static void push_optional(HSQUIRRELVM vm, const Entity *entity, SQInteger &pushed) {
  if (!entity)
    return;
  sq_pushinteger(vm, entity->id);
  pushed++;
}

void hit(HSQUIRRELVM vm, const HSQOBJECT &callback, const Entity *attacker, const Entity *victim) {
  SQInteger pushed = 1;
  sq_pushobject(vm, callback);
  sq_pushnull(vm);
  push_optional(vm, attacker, pushed);
  push_optional(vm, victim, pushed);
  sq_call(vm, pushed, SQFalse, SQTrue);
  sq_poptop(vm);
}

void by_difference(HSQUIRRELVM vm, const HSQOBJECT &callback, const Event &event) {
  sq_pushobject(vm, callback);
  const SQInteger base = sq_gettop(vm);
  sq_pushroottable(vm);
  events::push_payload(vm, event);
  sq_call(vm, sq_gettop(vm) - base, SQFalse, SQTrue);
  sq_poptop(vm);
}

SQInteger on_a_thread(HSQUIRRELVM vm, const HSQOBJECT &body) {
  HSQUIRRELVM thread = sq_newthread(vm, 64);
  sq_pushobject(vm, body);
  sq_move(thread, vm, -1);
  sq_poptop(vm);
  sq_pushroottable(thread);
  SQInteger result = 0;
  if (SQ_SUCCEEDED(sq_call(thread, 1, SQTrue, SQTrue)))
    sq_getinteger(thread, -1, &result);
  sq_poptop(vm);
  return result;
}

void absolute_indices(HSQUIRRELVM vm) {
  sq_newtable(vm);
  const SQInteger table = sq_gettop(vm);
  sq_pushstring(vm, "list", -1);
  sq_newarray(vm, 0);
  sq_pushinteger(vm, 1);
  sq_arrayappend(vm, table + 2);
  sq_newslot(vm, table, SQFalse);
}

void catches(HSQUIRRELVM vm, const HSQOBJECT &table) {
  sq_pushobject(vm, table);
  try {
    if (!storage::load())
      throw std::runtime_error("no");
  } catch (const std::exception &error) {
    logerr("%s", error.what());
  }
  sq_poptop(vm);
}

int main() {
  HSQUIRRELVM vm = sq_open(1024);
  sq_compile(vm, "::a <- 1", 8, "a", SQTrue);
  sq_pushroottable(vm);
  sq_pushstring(vm, "a", -1);
  if (SQ_FAILED(sq_get(vm, -2)))
    puts("not yet");
  sq_poptop(vm);
  sq_pushroottable(vm);
  sq_call(vm, 1, SQFalse, SQTrue);
  sq_close(vm);
}
