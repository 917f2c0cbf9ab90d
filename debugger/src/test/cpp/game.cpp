// A game for the tests on the real VM. It polls its agent, and carries out each line of its input between two polls:
//
//   run FILE   runs a script        hook       sets a debug hook of its own, which counts lines
//   other      opens a second VM    detached   waits for the debugger to have gone, and tells what it has left behind
//   hoist      has closures hoisted, as Dagor's games do
//   twice      gives the VM a second agent
//
// It prints `done` after each, and ends with its input.
#include <nuthatch_agent.h>

#include <poll.h>
#include <unistd.h>

#include <cstdarg>
#include <cstdio>
#include <fstream>
#include <list>
#include <optional>
#include <sstream>
#include <string>

#include <sqpcheader.h>
// These must follow the above, in this order.
#include <sqvm.h>

#include <sqasync.h>
#include <sqfuncproto.h>
#include <sqstdaux.h>
#include <sqstddebug.h>

namespace {

SQInteger hookedLines = 0;
SQInteger watchdogKicks = 0;
bool wasHeld = false;

void print(HSQUIRRELVM /*vm*/, const char *format, ...) {
  va_list arguments;
  va_start(arguments, format);
  std::vprintf(format, arguments);
  va_end(arguments);
}

void countLines(HSQUIRRELVM /*vm*/, SQInteger kind, const char * /*source*/, SQInteger /*line*/,
                const char * /*name*/) {
  hookedLines += kind == 'l' ? 1 : 0;
}

template <typename Test> SQInteger countFunctions(HSQUIRRELVM vm, Test test) {
  SQInteger count = 0;
  for (SQCollectable *object = _ss(vm)->_gc_chain; object != nullptr; object = object->_gc_next) {
    count += object->GetType() == OT_FUNCPROTO && test(*static_cast<SQFunctionProto *>(object)) ? 1 : 0;
  }
  return count;
}

// Calls a function on the main thread, whichever thread asks, as a binding that has stored its VM does.
SQInteger callOnMain(HSQUIRRELVM vm) {
  HSQUIRRELVM main = _thread(_ss(vm)->_root_vm);
  const SQObjectPtr function = vm->GetUp(-1);
  sq_pushobject(main, function);
  sq_pushnull(main);
  sq_call(main, 1, SQFalse, SQFalse);
  sq_poptop(main);
  return 0;
}

// Calls a function as `require` runs a module: with the error handler, and with an error of its own if that fails.
SQInteger runModule(HSQUIRRELVM vm) {
  sq_pushnull(vm);
  return SQ_SUCCEEDED(sq_call(vm, 1, SQFalse, SQTrue)) ? 0 : sq_throwerror(vm, "the module has failed");
}

// Gives an object that calls the script's `released` when it goes.
SQInteger withReleaseHook(HSQUIRRELVM vm) {
  sq_newuserdata(vm, 1);
  sq_setreleasehook(vm, -1, [](HSQUIRRELVM main, SQUserPointer /*data*/, SQInteger /*size*/) -> SQInteger {
    const SQInteger top = sq_gettop(main);
    sq_pushroottable(main);
    sq_pushstring(main, "released", -1);
    sq_get(main, -2);
    callOnMain(main);
    sq_settop(main, top);
    return 0;
  });
  return 1;
}

SQInteger markDone(HSQUIRRELVM /*vm*/) {
  std::puts("done");
  std::fflush(stdout);
  return 0;
}

SQInteger give(HSQUIRRELVM vm, SQInteger number) {
  sq_pushinteger(vm, number);
  return 1;
}

HSQUIRRELVM openVm() {
  HSQUIRRELVM vm = sq_open(1024);
  sq_setprintfunc(vm, print, print);
  sqstd_seterrorhandlers(vm);
  sq_setforeignptr(vm, &wasHeld);
  sq_set_watchdog_hook(vm, [](HSQUIRRELVM /*thread*/, bool kick) {
    watchdogKicks += kick ? 1 : 0;
    return true;
  });
  sqasync::bind(vm);
  sq_pushroottable(vm);
  sqstd_register_debuglib(vm);
  const auto define = [vm](const char *name, SQFUNCTION function) {
    sq_pushstring(vm, name, -1);
    sq_newclosure(vm, function, 0);
    sq_newslot(vm, -3, SQFalse);
  };
  define("callOnMain", callOnMain);
  define("runModule", runModule);
  define("withReleaseHook", withReleaseHook);
  define("watchdogKicks", [](HSQUIRRELVM caller) { return give(caller, watchdogKicks); });
  define("quit", [](HSQUIRRELVM) -> SQInteger { _exit(0); });
  define("markDone", markDone);
  define("hookedLines", [](HSQUIRRELVM caller) { return give(caller, hookedLines); });
  define("wasHeld",
         [](HSQUIRRELVM caller) { return give(caller, *static_cast<bool *>(sq_getforeignptr(caller)) ? 1 : 0); });
  define("functionCount", [](HSQUIRRELVM caller) {
    return give(caller, countFunctions(caller, [](const SQFunctionProto &) { return true; }));
  });
  sq_poptop(vm);
  return vm;
}

struct Game {
  HSQUIRRELVM vm = openVm();
  nuthatch::Agent *agent;
  std::optional<nuthatch::Agent> secondAgent;

  explicit Game(const char *name) : agent(new nuthatch::Agent(vm, name)) {
    agent->whilePaused([](void *held) { *static_cast<bool *>(held) = true; }, &wasHeld);
  }
  ~Game() {
    secondAgent.reset();
    delete agent;
    sq_close(vm);
  }
  Game(const Game &) = delete;
  Game &operator=(const Game &) = delete;

  void run(const std::string &file) const {
    std::stringstream text;
    text << std::ifstream(file).rdbuf();
    const std::string code = text.str();
    sq_newtable(vm);
    sq_registerbaselib(vm);
    const SQObjectPtr library = vm->GetUp(-1);
    if (SQ_SUCCEEDED(
            sq_compile(vm, code.c_str(), static_cast<SQInteger>(code.size()), file.c_str(), SQTrue, &library))) {
      sq_pushnull(vm);
      sq_call(vm, 1, SQFalse, SQTrue);
    }
    sq_settop(vm, 0);
    while (sqasync::has_pending(vm)) {
      sqasync::pump(vm);
    }
  }

  void awaitDetaching() const {
    while (sq_getprintfunc(vm) != print || sq_geterrorfunc(vm) != print) {
      ::poll(nullptr, 0, 1);
      agent->poll();
    }
    // A function's own line table lies between its other parts.
    const SQInteger changed = countFunctions(vm, [](const SQFunctionProto &function) {
      const void *table = function._lineinfos;
      return table < static_cast<const void *>(&function) || table > static_cast<const void *>(function._localvarinfos);
    });
    const char *hook = vm->_debughook_native == countLines ? "own"
                       : vm->_debughook_native == nullptr  ? "none"
                                                           : "other";
    print(vm, "hook %s, on %d, all throws %d, handler %d, changed tables %d\n", hook, vm->_debughook,
          _ss(vm)->_notifyallexceptions, !sq_isnull(vm->_errorhandler), static_cast<int>(changed));
  }
};

void carryOut(const std::string &command, std::list<Game> &games) {
  if (command == "hook") {
    sq_setnativedebughook(games.back().vm, countLines);
  } else if (command == "hoist") {
    sq_setcompilationoption(games.back().vm, CO_CLOSURE_HOISTING_OPT, true);
  } else if (command == "other") {
    games.emplace_back("other");
  } else if (command == "twice") {
    games.back().secondAgent.emplace(games.back().vm, "second");
  } else if (command == "detached") {
    games.back().awaitDetaching();
  } else if (command.rfind("run ", 0) == 0) {
    games.back().run(command.substr(4));
  }
  markDone(nullptr);
}

} // namespace

int main() {
  std::list<Game> games;
  games.emplace_back("first");
  for (std::string command;;) {
    for (const Game &game : games) {
      game.agent->poll();
    }
    pollfd input{STDIN_FILENO, POLLIN, 0};
    char byte = 0;
    if (::poll(&input, 1, 2) <= 0) {
      continue;
    }
    if (read(STDIN_FILENO, &byte, 1) != 1) {
      return 0;
    }
    if (byte == '\n') {
      carryOut(command, games);
      command.clear();
    } else {
      command += byte;
    }
  }
}
