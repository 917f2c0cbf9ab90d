// The functions that only Quirrel 4.53 has. Their trace is the Lab's own, checked against that version's manual.
#include <squirrel.h>
#include <sqstddeep.h>

static SQInteger line(HSQUIRRELVM v) {
  SQStackInfos where;
  if (SQ_FAILED(sq_getconstevalpos(v, &where)))
    return 0;
  printf("%s in %s\n", where.funcname, where.source);
  sq_pushinteger(v, where.line);
  return 1;
}

int main() {
  HSQUIRRELVM v = sq_open(1024);
  sq_pushconsttable(v);
  sqstd_register_deeplib(v);
  sq_pushstring(v, "line", -1);
  sq_newclosure(v, line, 0);
  sq_mark_pure_inplace(v, -1);
  sq_newslot(v, -3, SQFalse);
  sq_poptop(v);

  const char *code = "\nconst HERE = line()\nreturn is_strict_equal([HERE, line.call(null)], [2, null])";
  sq_compile(v, code, strlen(code), "test.nut", SQTrue);
  sq_pushnull(v);
  sq_call(v, 1, SQTrue, SQTrue);
  sq_pop(v, 2);
  sq_close(v);
  return 0;
}
