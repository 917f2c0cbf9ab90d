// The rarer API functions, and more ways in which hosts are written.
#include <squirrel.h>

bool forget_key(HSQUIRRELVM vm, const HSQOBJECT &table, const char *key) {
  sq_pushobject(vm, table);
  sq_pushstring(vm, key, -1);
  const SQRESULT result = sq_deleteslot(vm, -2, SQFalse);
  sq_poptop(vm);
  return SQ_SUCCEEDED(result);
}

bool insert_at(HSQUIRRELVM vm, const HSQOBJECT &list, SQInteger position) {
  sq_pushobject(vm, list);
  sq_pushinteger(vm, 1);
  if (SQ_FAILED(sq_arrayinsert(vm, -2, position))) {
    sq_pop(vm, 2); // expect: underflow
    return false;
  }
  sq_poptop(vm);
  return true;
}

bool append_to(HSQUIRRELVM vm, const HSQOBJECT &list) {
  sq_pushobject(vm, list);
  sq_pushinteger(vm, 1);
  if (SQ_FAILED(sq_arrayappend(vm, -2))) {
    sq_poptop(vm);
    return false; // expect: leak
  }
  sq_poptop(vm);
  return true;
}

std::optional<SQInteger> take_last(HSQUIRRELVM vm, const HSQOBJECT &list) {
  sq_pushobject(vm, list);
  if (SQ_FAILED(sq_arraypop(vm, -1, SQTrue)))
    return std::nullopt; // expect: leak
  SQInteger value = 0;
  sq_getinteger(vm, -1, &value);
  sq_pop(vm, 2);
  return value;
}

std::string name_of(HSQUIRRELVM vm, const HSQOBJECT &closure) {
  sq_pushobject(vm, closure);
  if (!sq_isclosure(closure)) {
    sq_poptop(vm);
    return {};
  }
  if (cache::has(closure))
    return cache::name(closure); // expect: leak
  std::string name;
  if (SQ_SUCCEEDED(sq_getclosurename(vm, -1))) {
    const char *text = nullptr;
    if (SQ_SUCCEEDED(sq_getstring(vm, -1, &text)))
      name = text;
    sq_poptop(vm);
  }
  sq_poptop(vm);
  return name;
}

void binds_a_class(HSQUIRRELVM vm, const HSQOBJECT *base, const Method *methods) {
  sq_pushroottable(vm);
  sq_pushstring(vm, "Door", -1);
  if (base)
    sq_pushobject(vm, *base);
  if (SQ_FAILED(sq_newclass(vm, base != nullptr))) {
    sq_pop(vm, base ? 3 : 2);
    return;
  }
  sq_settypetag(vm, -1, &door_tag);
  for (const Method *method = methods; method->name; ++method) {
    sq_pushstring(vm, method->name, -1);
    sq_newclosure(vm, method->function, 0);
    sq_newslot(vm, -3, method->is_static);
  }
  sq_newslot(vm, -3, SQFalse);
  sq_poptop(vm);
}

void lists_locals(HSQUIRRELVM vm, SQUnsignedInteger level) {
  SQUnsignedInteger number = 0;
  while (const char *name = sq_getlocal(vm, level, number++)) { // expect: grows
    if (name[0] == '@')
      continue;
    print(name, sq_gettype(vm, -1));
    sq_poptop(vm);
  }
}

void installs_a_handler(HSQUIRRELVM vm, SQFUNCTION handler, bool wanted) {
  if (!wanted)
    return;
  sq_newclosure(vm, handler, 0);
  sq_seterrorhandler(vm);
  sq_poptop(vm); // expect: underflow
}

void sets_a_delegate(HSQUIRRELVM vm, const HSQOBJECT &methods) {
  sq_newuserdata(vm, 16);
  sq_pushobject(vm, methods);
  sq_setdelegate(vm, -1); // expect: wrong-slot
}

void appends_to_a_table(HSQUIRRELVM vm) {
  sq_newtable(vm);
  for (int i = 0; i < count(); ++i) {
    sq_pushinteger(vm, i);
    sq_arrayappend(vm, -2); // expect: wrong-slot
  }
}

static bool get_field(HSQUIRRELVM vm, SQInteger index, const char *key) {
  sq_pushstring(vm, key, -1);
  return SQ_SUCCEEDED(sq_get(vm, index < 0 ? index - 1 : index));
}

static bool get_field_carelessly(HSQUIRRELVM vm, SQInteger index, const char *key) {
  sq_pushstring(vm, key, -1);
  return SQ_SUCCEEDED(sq_get(vm, index));
}

void by_relative_index(HSQUIRRELVM vm, const HSQOBJECT &table) {
  sq_pushobject(vm, table);
  if (get_field(vm, -1, "a"))
    sq_poptop(vm);
  if (get_field_carelessly(vm, -1, "b")) // expect: wrong-slot
    sq_poptop(vm);
  sq_poptop(vm);
}

struct Pushed {
  Pushed(HSQUIRRELVM v, const HSQOBJECT &object) : vm(v) { sq_pushobject(vm, object); }
  ~Pushed() { sq_poptop(vm); }
  HSQUIRRELVM vm;
};

template <typename Body> bool with_table(HSQUIRRELVM vm, const HSQOBJECT &table, Body &&body) {
  if (!sq_istable(table))
    return false;
  const Pushed pushed(vm, table);
  body();
  return true;
}

void through_a_callback(HSQUIRRELVM vm, const HSQOBJECT &table) {
  with_table(vm, table, [&] {
    if (get_field(vm, -1, "a"))
      sq_poptop(vm);
  });
}

template <typename Body> void with_pushed(HSQUIRRELVM vm, Body push) {
  if (!ready())
    return;
  push();
  sq_poptop(vm);
  sq_pushnull(vm);
  sq_poptop(vm);
}

void through_an_algorithm(HSQUIRRELVM vm, const HSQOBJECT &callback, const std::vector<int> &ids) {
  if (ids.empty())
    return;
  sq_pushobject(vm, callback);
  sq_pushnull(vm);
  std::for_each(ids.begin(), ids.end(), [vm](int id) { sq_pushinteger(vm, id); });
  sq_call(vm, ids.size() + 1, SQFalse, SQTrue);
  sq_poptop(vm);
}

void falls_through(HSQUIRRELVM vm, const HSQOBJECT &callback, int count) {
  sq_pushobject(vm, callback);
  sq_pushnull(vm);
  switch (count) {
    case 2: sq_pushinteger(vm, 2); [[fallthrough]];
    case 1: sq_pushinteger(vm, 1); break;
    default: count = 0;
  }
  sq_call(vm, count + 1, SQFalse, SQTrue);
  sq_poptop(vm);
}

void forgets_a_break(HSQUIRRELVM vm, const HSQOBJECT &table) {
  sq_pushobject(vm, table);
  switch (sq_gettype(vm, -1)) {
    case OT_NULL: sq_poptop(vm);
    case OT_TABLE: sq_poptop(vm); break; // expect: underflow
    default: sq_poptop(vm);
  }
}

class Console {
  HSQUIRRELVM machine() const { return context->vm; }
  Context *context;

public:
  bool run(const std::string &line) {
    if (SQ_FAILED(sq_compile(machine(), line.c_str(), line.size(), "console", SQTrue)))
      return false;
    sq_pushroottable(machine());
    if (SQ_FAILED(sq_call(context->vm, 1, SQFalse, SQTrue)))
      return false; // expect: leak
    sq_poptop(machine());
    return true;
  }
};

void from_a_singleton(const HSQOBJECT &callback) {
  HSQUIRRELVM vm = engine::script_vm();
  sq_pushobject(vm, callback);
  sq_pushnull(vm);
  if (auto result = sq_call(vm, 1, SQFalse, SQTrue); result != SQ_OK)
    return; // expect: leak
  sq_poptop(vm);
}

static SQInteger fails_through_a_lambda(HSQUIRRELVM vm) {
  auto refuse = [vm](const char *why) { return sq_throwerror(vm, why); };
  if (sq_gettop(vm) < 2)
    return refuse("too few");
  if (sq_gettop(vm) > 2)
    refuse("too many");
  return SQ_OK; // expect: lost-error
}

static SQInteger remembers_the_error(HSQUIRRELVM vm) {
  bool failed = false;
  for (SQInteger i = 2; !failed && i <= sq_gettop(vm); ++i)
    if (sq_gettype(vm, i) == OT_NULL) {
      sq_throwerror(vm, "null");
      failed = true;
    }
  return failed ? SQ_ERROR : 0;
}

static SQInteger returns_the_status(HSQUIRRELVM vm) {
  SQRESULT status = SQ_OK;
  if (!ready())
    status = sq_throwerror(vm, "not ready");
  return SQ_SUCCEEDED(status); // expect: lost-error
}

static SQInteger pops_its_arguments(HSQUIRRELVM vm) {
  sq_pushstring(vm, "a", -1);
  if (SQ_FAILED(sq_get(vm, 1)))
    return 0;
  sq_settop(vm, 1);
  return 1;
}

static SQInteger hands_over(HSQUIRRELVM vm) {
  const SQInteger top = sq_gettop(vm);
  sq_push(vm, 2);
  for (SQInteger i = 1; i <= top; ++i)
    sq_push(vm, i);
  return sq_tailcall(vm, top);
}

static void replace_by_text(HSQUIRRELVM vm) {
  if (sq_gettype(vm, -1) == OT_STRING)
    return;
  if (SQ_FAILED(sq_tostring(vm, -1)))
    sq_pushstring(vm, "?", -1);
  sq_remove(vm, -2);
}

static bool call_prepared(HSQUIRRELVM vm, SQInteger arguments) {
  const bool ok = SQ_SUCCEEDED(sq_call(vm, arguments + 1, SQFalse, SQTrue));
  sq_poptop(vm);
  return ok;
}

void pops_what_a_helper_has(HSQUIRRELVM vm, const HSQOBJECT &callback) {
  sq_pushobject(vm, callback);
  sq_pushnull(vm);
  sq_pushinteger(vm, 1);
  if (!call_prepared(vm, 1))
    sq_poptop(vm); // expect: underflow
}

void calls_a_taker_too_often(HSQUIRRELVM vm, const HSQOBJECT &callback) {
  sq_pushobject(vm, callback);
  sq_pushnull(vm);
  const bool ok = SQ_SUCCEEDED(sq_call(vm, 1, SQTrue, SQTrue));
  SQFloat result = 0;
  sq_getfloat(vm, -1, &result);
  sq_poptop(vm);
  sq_poptop(vm); // expect: underflow
  report(ok, result);
}

SQInteger counts_entries(HSQUIRRELVM vm, const HSQOBJECT &table, SQInteger limit) {
  SQInteger count = 0;
  sq_pushobject(vm, table);
  sq_pushnull(vm);
  while (SQ_SUCCEEDED(sq_next(vm, -2))) {
    sq_pop(vm, 2);
    if (++count >= limit)
      return count; // expect: leak
  }
  sq_pop(vm, 2);
  return count;
}

SQInteger registry_size(HSQUIRRELVM vm) {
  sq_pushregistrytable(vm);
  sq_pushstring(vm, "cache", -1);
  if (SQ_FAILED(sq_rawget(vm, -2)))
    return 0; // expect: leak
  const SQInteger size = sq_getsize(vm, -1);
  sq_pop(vm, 2);
  return size;
}

const char *push_title(HSQUIRRELVM vm, const HSQOBJECT &window) {
  const char *title = nullptr;
  sq_pushobject(vm, window);
  if (!get_field(vm, -1, "title")) {
    sq_poptop(vm);
    return nullptr;
  }
  sq_remove(vm, -2);
  if (SQ_SUCCEEDED(sq_getstring(vm, -1, &title)))
    return title;
  sq_poptop(vm);
  return nullptr;
}

bool restores_the_wrong_top(HSQUIRRELVM vm, const HSQOBJECT &table) {
  if (!sq_istable(table))
    return false;
  sq_pushobject(vm, table);
  const SQInteger top = sq_gettop(vm);
  const bool found = get_field(vm, -1, "a");
  sq_settop(vm, top);
  return found; // expect: leak
}

void only_on_the_slow_path(HSQUIRRELVM vm, const HSQOBJECT &table, bool thorough) {
  sq_pushobject(vm, table);
  if (!thorough)
    return; // expect: leak
  if (get_field(vm, -1, "a"))
    sq_poptop(vm);
  sq_poptop(vm);
}

void leaks_after_a_restore(HSQUIRRELVM vm, const HSQOBJECT &table) {
  const SQInteger top = sq_gettop(vm);
  engine::run_hooks(vm);
  sq_settop(vm, top);
  sq_pushobject(vm, table);
  if (!get_field(vm, -1, "a"))
    return; // expect: leak
  sq_pop(vm, 2);
}

void flag_from_unknown_code(HSQUIRRELVM vm, const HSQOBJECT &table) {
  bool cancelled = false;
  ask_user(cancelled);
  sq_pushobject(vm, table);
  if (cancelled)
    return; // expect: leak
  sq_poptop(vm);
}

void conditional_argument(HSQUIRRELVM vm, const HSQOBJECT &callback, const char *detail) {
  sq_pushobject(vm, callback);
  sq_pushroottable(vm);
  if (detail)
    sq_pushstring(vm, detail, -1);
  sq_call(vm, 1, SQFalse, SQTrue); // expect: wrong-slot
  sq_poptop(vm);
}

void forgets_a_null(HSQUIRRELVM vm, const std::vector<Entity> &entities) {
  sq_newtable(vm);
  for (const Entity &entity : entities) { // expect: grows
    sq_pushstring(vm, entity.name, -1);
    if (!entity.alive)
      continue;
    sq_pushinteger(vm, entity.id);
    sq_newslot(vm, -3, SQFalse);
  }
}
