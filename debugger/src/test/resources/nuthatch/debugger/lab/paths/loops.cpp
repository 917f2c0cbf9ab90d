// Loops that grow the stack, and loops that only seem to.
#include <squirrel.h>

void pops_only_the_value(HSQUIRRELVM vm, const HSQOBJECT &table) {
  sq_pushobject(vm, table);
  sq_pushnull(vm);
  while (SQ_SUCCEEDED(sq_next(vm, -2))) { // expect: grows
    visit(sq_gettype(vm, -1));
    sq_poptop(vm);
  }
  sq_pop(vm, 2);
}

void skips_the_pop(HSQUIRRELVM vm, const HSQOBJECT &list, SQInteger count) {
  sq_pushobject(vm, list);
  const SQInteger index = sq_gettop(vm);
  for (SQInteger i = 0; i < count; ++i) { // expect: grows
    sq_pushinteger(vm, i);
    if (SQ_FAILED(sq_get(vm, index)))
      continue;
    if (sq_gettype(vm, -1) != OT_STRING)
      continue;
    sq_poptop(vm);
  }
  sq_poptop(vm);
}

void keeps_results(HSQUIRRELVM vm, const HSQOBJECT &tick) {
  for (int frame = 0; frame < 100; frame++) { // expect: grows
    sq_pushobject(vm, tick);
    sq_pushroottable(vm);
    if (SQ_SUCCEEDED(sq_call(vm, 1, SQTrue, SQTrue)))
      sq_poptop(vm);
  }
}

void drains(HSQUIRRELVM vm, Queue &queue) {
  while (!queue.empty()) { // expect: grows
    const Job job = queue.take();
    sq_pushobject(vm, job.callback);
    sq_pushnull(vm);
    sq_call(vm, 1, SQFalse, SQTrue);
  }
}

void serves(HSQUIRRELVM vm, const HSQOBJECT &handler) {
  for (;;) { // expect: grows
    sq_pushobject(vm, handler);
    sq_pushnull(vm);
    sq_call(vm, 1, SQFalse, SQTrue);
  }
}

bool retries(HSQUIRRELVM vm, const HSQOBJECT &attempt) {
  int tries = 0;
  SQRESULT result;
  do { // expect: grows
    sq_pushobject(vm, attempt);
    sq_pushnull(vm);
    result = sq_call(vm, 1, SQFalse, SQFalse);
  } while (SQ_FAILED(result) && ++tries < 5);
  sq_poptop(vm);
  return SQ_SUCCEEDED(result);
}

void push_names(HSQUIRRELVM vm, const std::vector<std::string> &names) {
  sq_newarray(vm, 0);
  for (const auto &name : names) // expect: grows
    sq_pushstring(vm, name.c_str(), -1);
}

SQInteger sum_native(HSQUIRRELVM vm) {
  SQInteger sum = 0;
  for (SQInteger i = 0, n = sq_getsize(vm, 2); i < n; ++i) { // expect: grows
    SQInteger value = 0;
    sq_pushinteger(vm, i);
    if (SQ_FAILED(sq_rawget(vm, 2)) || SQ_FAILED(sq_getinteger(vm, -1, &value)))
      return sq_throwerror(vm, "integers expected");
    sum += value;
  }
  sq_pushinteger(vm, sum);
  return 1;
}

void inner_grows(HSQUIRRELVM vm, const Grid &grid) {
  for (const Row &row : grid.rows)
    for (const Cell &cell : row.cells) { // expect: grows
      sq_pushobject(vm, cell.object);
      draw(sq_getsize(vm, -1));
    }
}

void pops_three(HSQUIRRELVM vm, const HSQOBJECT &table) {
  sq_pushobject(vm, table);
  sq_pushnull(vm);
  while (SQ_SUCCEEDED(sq_next(vm, -2)))
    sq_pop(vm, 3); // expect: underflow
  sq_pop(vm, 2);
}

void pops_the_missing(HSQUIRRELVM vm, const HSQOBJECT &table, const std::vector<const char *> &keys) {
  for (const char *key : keys) {
    sq_pushobject(vm, table);
    sq_pushstring(vm, key, -1);
    if (SQ_FAILED(sq_rawget(vm, -2)))
      logwarn("no %s", key);
    sq_pop(vm, 2); // expect: underflow
  }
}

void forgets_this(HSQUIRRELVM vm, const HSQOBJECT &callback, int count) {
  sq_pushobject(vm, callback);
  sq_pushroottable(vm);
  for (int i = 0; i < count; ++i)
    sq_pushinteger(vm, i);
  sq_call(vm, count, SQFalse, SQTrue); // expect: wrong-slot
  sq_poptop(vm);
}

// The rest are correct.

SQInteger forwards(HSQUIRRELVM vm) {
  const SQInteger top = sq_gettop(vm);
  sq_push(vm, 2);
  sq_push(vm, 1);
  for (SQInteger i = 3; i <= top; ++i)
    sq_push(vm, i);
  return SQ_SUCCEEDED(sq_call(vm, top - 1, SQTrue, SQTrue)) ? 1 : SQ_ERROR;
}

void pairs_then_pops(HSQUIRRELVM vm, const std::map<int, int> &pairs) {
  for (auto it = pairs.begin(); it != pairs.end(); ++it) {
    sq_pushinteger(vm, it->first);
    sq_pushinteger(vm, it->second);
  }
  for (size_t left = 2 * pairs.size(); left > 0; --left)
    sq_poptop(vm);
}

void counts_down(HSQUIRRELVM vm, int count) {
  for (int i = 0; i < count; i++)
    sq_pushnull(vm);
  while (count--)
    sq_poptop(vm);
}

void fixed_count(HSQUIRRELVM vm, const HSQOBJECT &callback, const Point3 &p) {
  const float parts[] = {p.x, p.y, p.z};
  sq_pushobject(vm, callback);
  sq_pushnull(vm);
  for (float part : parts)
    sq_pushfloat(vm, part);
  int i = 0;
  do
    sq_pushinteger(vm, i);
  while (++i < 4);
  sq_call(vm, 8, SQFalse, SQTrue);
  sq_poptop(vm);
}

void sized_array(HSQUIRRELVM vm, const HSQOBJECT &callback, const float (&values)[3]) {
  sq_pushobject(vm, callback);
  sq_pushnull(vm);
  for (float value : values)
    sq_pushfloat(vm, value);
  sq_call(vm, 4, SQFalse, SQTrue);
  sq_poptop(vm);
}

void only_some(HSQUIRRELVM vm, const HSQOBJECT &callback, const std::vector<Entity> &entities) {
  SQInteger count = 1;
  sq_pushobject(vm, callback);
  sq_pushnull(vm);
  for (const Entity &entity : entities) {
    if (!entity.alive)
      continue;
    sq_pushinteger(vm, entity.id);
    count += 1;
    if (entity.named) {
      sq_pushstring(vm, entity.name, -1);
      count = count + 1;
    }
  }
  sq_call(vm, count, SQFalse, SQTrue);
  sq_poptop(vm);
}

void keeps_the_best(HSQUIRRELVM vm, const std::vector<Entity> &entities) {
  bool have = false;
  for (const Entity &entity : entities)
    if (is_better(entity)) {
      if (have)
        sq_poptop(vm);
      sq_pushinteger(vm, entity.id);
      have = true;
    }
  if (have)
    sq_poptop(vm);
}

bool walks_a_path(HSQUIRRELVM vm, const char **parts, int count) {
  const SQInteger top = sq_gettop(vm);
  bool found = true;
  sq_pushroottable(vm);
  for (int i = 0; found && i < count; ++i) {
    sq_pushstring(vm, parts[i], -1);
    found = SQ_SUCCEEDED(sq_get(vm, -2));
  }
  while (sq_gettop(vm) > top)
    sq_poptop(vm);
  return found;
}

void last_is_different(HSQUIRRELVM vm, const char **parts, int count) {
  if (count < 1)
    return;
  sq_pushroottable(vm);
  for (int i = 0; i < count; ++i) {
    sq_pushstring(vm, parts[i], -1);
    if (i == count - 1)
      break;
    if (SQ_FAILED(sq_get(vm, -2))) {
      sq_poptop(vm);
      return;
    }
    sq_remove(vm, -2);
  }
  sq_pop(vm, 2);
}

SQInteger push_all(HSQUIRRELVM vm, const std::vector<int> &numbers) {
  for (int number : numbers)
    sq_pushinteger(vm, number);
  return numbers.size();
}

void jumps_back(HSQUIRRELVM vm, const HSQOBJECT &attempt) {
  int tries = 0;
  sq_pushobject(vm, attempt);
again:
  sq_pushnull(vm);
  if (SQ_FAILED(sq_call(vm, 1, SQFalse, SQFalse)) && tries++ < 3)
    goto again;
  sq_poptop(vm);
}

void resumes(HSQUIRRELVM vm, const HSQOBJECT &generator) {
  const SQInteger top = sq_gettop(vm);
  sq_pushobject(vm, generator);
  while (SQ_SUCCEEDED(sq_resume(vm, SQTrue, SQFalse)) && sq_gettype(vm, -1) != OT_NULL)
    sq_poptop(vm);
  sq_settop(vm, top);
}

void nested_tables(HSQUIRRELVM vm, const HSQOBJECT &groups) {
  sq_pushobject(vm, groups);
  for (sq_pushnull(vm); SQ_SUCCEEDED(sq_next(vm, -2)); sq_pop(vm, 2)) {
    if (sq_gettype(vm, -1) != OT_TABLE)
      continue;
    sq_pushnull(vm);
    while (SQ_SUCCEEDED(sq_next(vm, -2)))
      sq_pop(vm, 2);
    sq_poptop(vm);
  }
  sq_pop(vm, 2);
}

void linked(HSQUIRRELVM vm, const HSQOBJECT &callback, const Node *node) {
  int count = 0;
  sq_pushobject(vm, callback);
  sq_pushnull(vm);
  for (; node; node = node->next, ++count)
    sq_pushinteger(vm, node->id);
  sq_call(vm, count + 1, SQFalse, SQTrue);
  sq_poptop(vm);
}

void unknown_code_consumes(HSQUIRRELVM vm, const std::vector<int> &numbers) {
  for (int number : numbers)
    sq_pushinteger(vm, number);
  bridge::send(vm, numbers.size());
}
