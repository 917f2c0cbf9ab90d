// A host that does what is hard to record. Its argument chooses a case, and it prints the same with the recorder as
// without.
#include <squirrel.h>

#include <sqstdaux.h>

#include <sys/wait.h>
#include <unistd.h>

#include <cerrno>
#include <csignal>
#include <cstdarg>
#include <map>
#include <string>
#include <thread>
#include <vector>

namespace {

void print(HSQUIRRELVM, const char *format, ...) {
  va_list arguments;
  va_start(arguments, format);
  vprintf(format, arguments);
  va_end(arguments);
}

void run(HSQUIRRELVM v, const char *script) {
  if (SQ_SUCCEEDED(sq_compile(v, script, static_cast<SQInteger>(strlen(script)), "case.nut", SQTrue))) {
    sq_pushroottable(v);
    printf("%s\n", SQ_SUCCEEDED(sq_call(v, 1, SQFalse, SQTrue)) ? "ran" : "failed");
    sq_poptop(v);
  }
}

void define(HSQUIRRELVM v, SQFUNCTION native, const char *declaration) {
  sq_pushroottable(v);
  sq_new_closure_slot_from_decl_string(v, native, 0, declaration, nullptr);
  sq_poptop(v);
}

SQInteger twice(HSQUIRRELVM v) {
  SQInteger number = 0;
  sq_getinteger(v, 2, &number);
  sq_pushinteger(v, 2 * number);
  return 1;
}

// A userdata that holds a reference, and gives it back when it goes.
SQInteger holder(HSQUIRRELVM v) {
  struct Holder {
    HSQUIRRELVM v;
    HSQOBJECT held;
  };
  auto *made = static_cast<Holder *>(sq_newuserdata(v, sizeof(Holder)));
  made->v = v;
  sq_getstackobj(v, 2, &made->held);
  sq_addref(v, &made->held);
  sq_setreleasehook(v, -1, [](HSQUIRRELVM, SQUserPointer pointer, SQInteger) -> SQInteger {
    sq_release(static_cast<Holder *>(pointer)->v, &static_cast<Holder *>(pointer)->held);
    return 0;
  });
  return 1;
}

void unchanged(HSQUIRRELVM v) {
  const SQRELEASEHOOK hook = [](HSQUIRRELVM, SQUserPointer, SQInteger) -> SQInteger { return 0; };
  sq_newuserdata(v, 1);
  errno = EDOM;
  sq_setreleasehook(v, -1, hook);
  printf("%d %d %d\n", errno == EDOM, sq_getreleasehook(v, -1) == hook, sq_geterrorfunc(v) == print);
  sq_poptop(v);
  define(v, twice, "twice(number: int, ...): int");
  sqstd_throwerrorf(v, "%s %d%%", "error", 100);
  run(v,
      R"(let loud = class { function _tostring() { ::println("looked at"); return "" } function _get(key) { throw 1 } }()
            ::println(::twice.bindenv(loud)(4, loud, [loud], { loud }, loud.$weakref(), @() loud)))");
  sq_getlasterror(v);
  const char *error = "";
  sq_getstring(v, -1, &error);
  printf("%s, %d\n", error, static_cast<int>(sq_gettop(v)));
  sq_poptop(v);
}

void hooks(HSQUIRRELVM v) {
  define(v, holder, "holder(held): userdata");
  run(v, R"(function tail(n) { let kept = [{ a = ::holder({}) }]; return n > 0 ? tail(n - 1) : 0 }
            tail(3)
            local list = [::holder("first"), [::holder([])], ::holder(@() 1)]
            list.resize(0)
            list = class { field = null }()
            list.field = { deeper = ::holder(list.$getclass()) }
            list = 1
            ::atClose <- [::holder("text"), ::holder({})])");
}

void deep(HSQUIRRELVM v) {
  define(v, twice, "twice(number: int): int");
  run(v, R"(function down(left) { return left == 0 ? ::twice(21) : 1 + down(left - 1) }
            ::println(down(5000))
            let thread = ::newthread(@() ::twice(::suspend(::twice(1))))
            ::println(thread.wakeup(thread.call())))");
}

void fastcall(HSQUIRRELVM v) {
  sq_pushconsttable(v);
  sq_new_closure_slot_from_decl_string(v, twice, 0, "fastcall twice(number: int): int", nullptr);
  sq_poptop(v);
  run(v, "foreach (n in [1, 2]) ::println(twice(n))");
}

void threads(HSQUIRRELVM shared) {
  std::vector<std::thread> all;
  for (int count = 0; count < 4; count++) {
    all.emplace_back([shared] {
      HSQUIRRELVM v = sq_open(1024);
      define(v, twice, "twice(number: int): int");
      sq_getforeignptr(shared);
      run(v, "for (local n = 0; n < 300; n++) ::twice(n)");
      sq_close(v);
    });
  }
  for (std::thread &thread : all) {
    thread.join();
  }
}

void forks(HSQUIRRELVM v) {
  if (fork() == 0) {
    sq_pushstring(v, "in the child", -1);
    exit(0);
  }
  wait(nullptr);
}

void killed(HSQUIRRELVM v) {
  define(
      v, [](HSQUIRRELVM) -> SQInteger { return raise(SIGKILL); }, "die()");
  run(v, "::die()");
}

void throws(HSQUIRRELVM v) {
  define(
      v, [](HSQUIRRELVM) -> SQInteger { throw 1; }, "raise()");
  try {
    run(v, "::raise()");
  } catch (int) {
    sq_pushstring(v, "after the exception", -1);
    exit(0);
  }
}

void misuse(HSQUIRRELVM v) {
  sq_pushnull(v);
  sq_gettype(v, 3);
  sq_newtable(v);
  HSQOBJECT table;
  sq_getstackobj(v, -1, &table);
  sq_addref(v, &table);
  sq_pop(v, 2);
  sq_lineinfo_in_expressions(v, SQTrue);
  HSQUIRRELVM closed = sq_open(1024);
  sq_close(closed);
  sq_obj_is_equal(closed, &table, &table);
}

void leaks(HSQUIRRELVM v) {
  sq_reservestack(v, 2000);
  for (int count = 0; count < 2000; count++) {
    sq_pushinteger(v, count);
  }
  sq_remove(v, 1);
}

void busy(HSQUIRRELVM v) {
  define(v, twice, "twice(number: int): int");
  run(v, "for (local n = 0; n < 10000; n++) ::twice(n)");
  unchanged(v);
}

template <SQInteger number> SQInteger returns(HSQUIRRELVM v) {
  sq_pushinteger(v, number);
  return 1;
}

template <SQInteger... numbers> void defineEach(HSQUIRRELVM v, std::integer_sequence<SQInteger, numbers...>) {
  (define(v, returns<numbers>, ("get" + std::to_string(numbers) + "(): int").c_str()), ...);
}

void natives(HSQUIRRELVM v) {
  defineEach(v, std::make_integer_sequence<SQInteger, 70>());
  run(v, "::println(::get1(), ::get69())");
}

} // namespace

int main(int, char **arguments) {
  const std::map<std::string, void (*)(HSQUIRRELVM)> cases{
      {"unchanged", unchanged}, {"hooks", hooks}, {"deep", deep},     {"fastcall", fastcall},
      {"threads", threads},     {"forks", forks}, {"killed", killed}, {"throws", throws},
      {"misuse", misuse},       {"leaks", leaks}, {"busy", busy},     {"natives", natives}};
  HSQUIRRELVM v = sq_open(1024);
  sq_setprintfunc(v, print, print);
  sqstd_seterrorhandlers(v);
  cases.at(arguments[1])(v);
  sq_close(v);
}
