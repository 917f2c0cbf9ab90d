// A host that binds a class and a function with Sqrat, and calls a script that uses them.
#include <sqrat.h>
#include <sqstdaux.h>

#include <cmath>
#include <cstdarg>
#include <cstdlib>

struct Ship {
  float x = 0;
  float y = 0;
  void move(float dx, float dy) { x += dx, y += dy; }
  float distance() const { return std::hypot(x, y); }
};

static int twice(int number) { return 2 * number; }

static SQInteger describe(HSQUIRRELVM v) {
  SQInteger number = 0;
  sq_getinteger(v, 2, &number);
  sq_pushstring(v, number > 9 ? "far" : "near", -1);
  return 1;
}

static void print(HSQUIRRELVM, const char *format, ...) {
  va_list arguments;
  va_start(arguments, format);
  vprintf(format, arguments);
  va_end(arguments);
}

static void bind(HSQUIRRELVM v) {
  Sqrat::Class<Ship> ship(v, "Ship");
  ship.Ctor();
  ship.Var("x", &Ship::x);
  ship.Func("move", &Ship::move);
  ship.Func("distance", &Ship::distance);
  Sqrat::RootTable root(v);
  root.Bind("Ship", ship);
  root.Func("twice", twice);
  root.SquirrelFunc("describe", describe, 2, ".i");
  root.SetValue("speed", 3);
}

static const char *SCRIPT = R"(
::fly <- function(turns) {
  let ship = ::Ship()
  ship.move(::speed * turns, 4 * turns)
  return ::describe(::twice(ship.distance().tointeger()))
})";

static void play(HSQUIRRELVM v, int rounds) {
  Sqrat::Script script(v);
  Sqrat::string error;
  script.CompileString(SCRIPT, error, "fly.nut");
  script.Run(error);
  Sqrat::Function fly = Sqrat::RootTable(v).GetFunction("fly");
  for (int round = 1; round <= rounds; round++) {
    auto range = fly.Eval<Sqrat::string>(round);
    printf("%s\n", range->c_str());
  }
}

int main(int count, char **arguments) {
  HSQUIRRELVM v = sq_open(1024);
  sq_setprintfunc(v, print, print);
  sqstd_seterrorhandlers(v);
  bind(v);
  play(v, count > 1 ? atoi(arguments[1]) : 2);
  sq_pushroottable(v);
  sq_pushstring(v, "missing", -1);
  sq_get(v, -2);
  sq_close(v);
}
