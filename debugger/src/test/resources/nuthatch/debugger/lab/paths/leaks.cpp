// Paths that leave more than others. A mistake is marked on its line, and all else is correct.
#include <squirrel.h>

bool has_enemy(HSQUIRRELVM vm, const HSQOBJECT &units, SQInteger team) {
  sq_pushobject(vm, units);
  sq_pushnull(vm);
  while (SQ_SUCCEEDED(sq_next(vm, -2))) {
    SQInteger other = 0;
    sq_getinteger(vm, -1, &other);
    if (other != team)
      return true; // expect: leak
    sq_pop(vm, 2);
  }
  sq_pop(vm, 2);
  return false;
}

int first_gap(HSQUIRRELVM vm, const HSQOBJECT &list) {
  int found = -1, index = 0;
  sq_pushobject(vm, list);
  sq_pushnull(vm);
  while (SQ_SUCCEEDED(sq_next(vm, -2))) {
    if (sq_gettype(vm, -1) == OT_NULL) {
      found = index;
      break;
    }
    sq_pop(vm, 2);
    ++index;
  }
  sq_pop(vm, 2);
  return found; // expect: leak
}

bool read_speed(HSQUIRRELVM vm, SQFloat &speed) {
  sq_pushroottable(vm);
  sq_pushstring(vm, "speed", -1);
  if (SQ_FAILED(sq_get(vm, -2))) {
    sq_poptop(vm);
    return false;
  }
  sq_getfloat(vm, -1, &speed);
  sq_poptop(vm);
  return true; // expect: leak
}

void fire(HSQUIRRELVM vm, const HSQOBJECT &handler, bool verbose) {
  sq_pushobject(vm, handler);
  sq_pushroottable(vm);
  if (SQ_FAILED(sq_call(vm, 1, SQFalse, SQFalse)) && verbose) {
    const char *why = "";
    sq_getlasterror(vm);
    sq_getstring(vm, -1, &why);
    logerr("%s", why);
  }
  sq_poptop(vm);
} // expect: leak

void greet(HSQUIRRELVM vm, const HSQOBJECT &greeter, const char *name) {
  sq_pushobject(vm, greeter);
  if (!name)
    return; // expect: leak
  sq_pushroottable(vm);
  sq_pushstring(vm, name, -1);
  sq_call(vm, 2, SQFalse, SQTrue);
  sq_poptop(vm);
}

bool set_option(HSQUIRRELVM vm, const HSQOBJECT &options, const char *key) {
  sq_pushobject(vm, options);
  sq_pushstring(vm, key, -1);
  sq_pushbool(vm, SQTrue);
  const bool stored = SQ_SUCCEEDED(sq_newslot(vm, -3, SQFalse));
  sq_poptop(vm);
  return stored; // expect: leak
}

static bool push_field(HSQUIRRELVM vm, const char *key) {
  sq_pushstring(vm, key, -1);
  return SQ_SUCCEEDED(sq_rawget(vm, -2));
}

int read_width(HSQUIRRELVM vm, const HSQOBJECT &style) {
  SQInteger width = 0;
  sq_pushobject(vm, style);
  if (push_field(vm, "width")) {
    if (SQ_FAILED(sq_getinteger(vm, -1, &width))) {
      sq_poptop(vm);
      return -1; // expect: leak
    }
    sq_poptop(vm);
  }
  sq_poptop(vm);
  return int(width);
}

// The mistake of a helper is not reported again in its caller.
static bool push_member(HSQUIRRELVM vm, const HSQOBJECT &object, const char *key) {
  if (!key)
    return false;
  sq_pushobject(vm, object);
  if (!push_field(vm, key))
    return false; // expect: leak
  sq_remove(vm, -2);
  return true;
}

void poke(HSQUIRRELVM vm, const HSQOBJECT &object) {
  if (push_member(vm, object, "poke"))
    sq_poptop(vm);
}

enum class Outcome { Done, NotReady, Threw };

Outcome advance(HSQUIRRELVM vm, const HSQOBJECT &step) {
  sq_pushobject(vm, step);
  if (!world::is_ready())
    return Outcome::NotReady; // expect: leak
  sq_pushnull(vm);
  const SQRESULT result = sq_call(vm, 1, SQFalse, SQTrue);
  sq_poptop(vm);
  return SQ_FAILED(result) ? Outcome::Threw : Outcome::Done;
}

void wake(HSQUIRRELVM vm, const HSQOBJECT &generator) {
  sq_pushobject(vm, generator);
  if (SQ_FAILED(sq_resume(vm, SQFalse, SQTrue)))
    logerr("it threw");
  sq_poptop(vm);
} // expect: leak

void on_both(HSQUIRRELVM game, HSQUIRRELVM menu, const HSQOBJECT &value) {
  sq_pushobject(game, value);
  sq_pushroottable(menu);
  if (sq_gettype(game, -1) != OT_STRING) {
    sq_poptop(game);
    return; // expect: leak
  }
  sq_poptop(game);
  sq_poptop(menu);
}

void guarded_too_late(HSQUIRRELVM vm, const HSQOBJECT &table) {
  auto count = [&](const char *key) {
    sq_pushobject(vm, table);
    sq_pushstring(vm, key, -1);
    if (SQ_FAILED(sq_get(vm, -2)))
      return SQInteger(0); // expect: leak
    const SQInteger size = sq_getsize(vm, -1);
    sq_pop(vm, 2);
    return size;
  };
  report(count("a") + count("b"));
}

bool with_cleanup_block(HSQUIRRELVM vm, const HSQOBJECT &config) {
  bool ok = false;
  sq_pushobject(vm, config);
  do {
    if (!push_field(vm, "name"))
      break;
    if (sq_gettype(vm, -1) != OT_STRING)
      break;
    sq_poptop(vm);
    ok = true;
  } while (false);
  sq_poptop(vm);
  return ok; // expect: leak
}

static float take_number(HSQUIRRELVM vm) {
  SQFloat number = 0;
  if (SQ_FAILED(sq_getfloat(vm, -1, &number)))
    return 0.f; // expect: leak
  sq_poptop(vm);
  return number;
}

bool send_all(HSQUIRRELVM vm, const HSQOBJECT &sink, const std::vector<Item> &items) {
  sq_pushobject(vm, sink);
  sq_pushnull(vm);
  for (const Item &item : items) {
    if (!item.valid)
      return false; // expect: leak
    sq_pushinteger(vm, item.id);
  }
  sq_call(vm, items.size() + 1, SQFalse, SQTrue);
  sq_poptop(vm);
  return true;
}

void always_keeps_the_closure(HSQUIRRELVM vm, const HSQOBJECT &callback) {
  sq_pushobject(vm, callback);
  sq_pushroottable(vm);
  sq_call(vm, 1, SQFalse, SQTrue);
} // expect: leak
