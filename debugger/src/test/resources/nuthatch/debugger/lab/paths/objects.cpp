// Guards, methods, overloads, templates, recursion and code that is not in the file.
#include <squirrel.h>

class TopKeeper {
public:
  explicit TopKeeper(HSQUIRRELVM v) : vm(v) {}
  TopKeeper(const TopKeeper &) = delete;
  ~TopKeeper() {
    if (armed)
      sq_settop(vm, top);
  }
  void release() { armed = false; }

private:
  HSQUIRRELVM vm;
  SQInteger top = sq_gettop(vm);
  bool armed = true;
};

struct Popper {
  HSQUIRRELVM vm;
  int count;
  ~Popper() { sq_pop(vm, count); }
};

template <class F> struct Deferred {
  F action;
  ~Deferred() { action(); }
};
template <class F> Deferred<F> defer(F action) { return Deferred<F>{action}; }

bool push_setting(HSQUIRRELVM vm, const char *key) {
  TopKeeper keeper(vm);
  sq_pushroottable(vm);
  sq_pushstring(vm, key, -1);
  if (SQ_FAILED(sq_get(vm, -2)))
    return false;
  sq_remove(vm, -2);
  keeper.release();
  return true;
}

void guard_comes_too_late(HSQUIRRELVM vm, const HSQOBJECT &table, const char *key) {
  sq_pushobject(vm, table);
  sq_pushstring(vm, key, -1);
  if (SQ_FAILED(sq_get(vm, -2)))
    return; // expect: leak
  Popper popper{vm, 2};
  use(sq_getsize(vm, -1));
}

void pops_twice(HSQUIRRELVM vm, const HSQOBJECT &table) {
  sq_pushobject(vm, table);
  Popper popper{vm, 1};
  if (sq_gettype(vm, -1) != OT_TABLE) {
    sq_poptop(vm);
    return; // expect: underflow
  }
  use(sq_getsize(vm, -1));
}

void guard_in_each_round(HSQUIRRELVM vm, const std::vector<HSQOBJECT> &callbacks) {
  for (const HSQOBJECT &callback : callbacks) {
    TopKeeper keeper{vm};
    sq_pushobject(vm, callback);
    sq_pushnull(vm);
    if (SQ_FAILED(sq_call(vm, 1, SQTrue, SQTrue)))
      continue;
    use(sq_getsize(vm, -1));
  }
}

void deferred(HSQUIRRELVM vm, const HSQOBJECT &table) {
  auto restore = defer([vm, top = sq_gettop(vm)] { sq_settop(vm, top); });
  sq_pushobject(vm, table);
  if (sq_gettype(vm, -1) != OT_TABLE)
    return;
  sq_pushnull(vm);
}

void guard_from_a_header(HSQUIRRELVM vm, const std::vector<HSQOBJECT> &objects) {
  script::StackGuard guard(vm);
  for (const HSQOBJECT &object : objects) {
    sq_pushobject(vm, object);
    if (sq_getsize(vm, -1) == 0)
      return;
  }
}

void finally_from_a_header(HSQUIRRELVM vm, const HSQOBJECT &table) {
  if (!ready())
    return;
  sq_pushobject(vm, table);
  auto pop = util::finally([&] { sq_poptop(vm); });
  use(sq_getsize(vm, -1));
}

static void push_value(HSQUIRRELVM vm, int value) { sq_pushinteger(vm, value); }
static void push_value(HSQUIRRELVM vm, float value) { sq_pushfloat(vm, value); }

template <class T> bool overloaded(HSQUIRRELVM vm, const HSQOBJECT &callback, T value) {
  sq_pushobject(vm, callback);
  sq_pushnull(vm);
  push_value(vm, value);
  if (SQ_FAILED(sq_call(vm, 2, SQFalse, SQTrue)))
    return false; // expect: leak
  sq_poptop(vm);
  return true;
}

template <class... Args> void folds(HSQUIRRELVM vm, const HSQOBJECT &callback, Args... args) {
  if (sq_isnull(callback))
    return;
  sq_pushobject(vm, callback);
  sq_pushnull(vm);
  (push_value(vm, args), ...);
  sq_call(vm, 1 + sizeof...(args), SQFalse, SQTrue);
  sq_poptop(vm);
}

template <class... Args> void expands(HSQUIRRELVM vm, const HSQOBJECT &callback, Args... args) {
  if (sq_isnull(callback))
    return;
  sq_pushobject(vm, callback);
  int each[] = {(push_value(vm, args), 0)...};
  sq_call(vm, 3, SQFalse, SQTrue);
  sq_poptop(vm);
}

class Script {
public:
  void update();
  void draw();
  void resize();

private:
  bool pushMethod(const char *name) const {
    sq_pushobject(vm, self);
    sq_pushstring(vm, name, -1);
    const bool found = SQ_SUCCEEDED(sq_get(vm, -2));
    sq_remove(this->vm, found ? -2 : -1);
    return found;
  }
  void beginCall();
  HSQUIRRELVM vm;
  HSQOBJECT self;
};

void Script::update() {
  if (!pushMethod("update"))
    return;
  sq_pushobject(vm, self);
  if (SQ_FAILED(sq_call(vm, 1, SQFalse, SQTrue)))
    return; // expect: leak
  sq_poptop(vm);
}

void Script::draw() {
  if (!visible())
    return;
  beginCall();
  sq_poptop(vm);
  sq_pushnull(vm);
  sq_poptop(vm);
}

void Script::resize() {
  if (!visible())
    return;
  ui::push_size(vm);
  sq_poptop(vm);
  sq_pushnull(vm);
  sq_poptop(vm);
}

static void push_tree(HSQUIRRELVM vm, const Node &node);

static void push_children(HSQUIRRELVM vm, const Node &node) {
  sq_newarray(vm, 0);
  for (const Node &child : node.children) {
    push_tree(vm, child);
    sq_arrayappend(vm, -2);
  }
}

static void push_tree(HSQUIRRELVM vm, const Node &node) {
  if (node.children.empty())
    sq_pushstring(vm, node.name, -1);
  else
    push_children(vm, node);
}

static void push_sloppy_tree(HSQUIRRELVM vm, const Node &node) {
  sq_newtable(vm);
  for (const Node &child : node.children) {
    sq_pushstring(vm, child.name, -1);
    push_sloppy_tree(vm, child);
    sq_newslot(vm, -2, SQFalse); // expect: wrong-slot
  }
}

static bool is_plain(HSQUIRRELVM vm) {
  if (sq_gettype(vm, -1) != OT_TABLE)
    return sq_gettype(vm, -1) != OT_INSTANCE;
  sq_pushnull(vm);
  while (SQ_SUCCEEDED(sq_next(vm, -2))) {
    if (!is_plain(vm))
      return false; // expect: leak
    sq_pop(vm, 2);
  }
  sq_poptop(vm);
  return true;
}

void two_names_for_one_vm(Context &context, const HSQOBJECT &table) {
  if (!context.ready)
    return;
  sq_pushobject(context.vm, table);
  sq_poptop(context.script().vm());
}
