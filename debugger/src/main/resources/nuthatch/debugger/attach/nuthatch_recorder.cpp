// Nuthatch's recorder for Quirrel 4.38; nuthatch_recorder.h says how it is used. It needs C++17, and Quirrel's
// `include`, `internal` and `squirrel` folders on the include path with the definitions that Quirrel was built with.
// Link with sqstdlib, and with libbacktrace or, on Windows, dbghelp.
//
// This file makes a wrapper for each function in recorder/functions.inc. The other parts are in that folder too, and
// each uses only those before it:
//
//   file, backtrace, sites    the file's blocks; the host's own calls and their lines. These know nothing of Quirrel
//   operands, values          arguments and results; the encoding of a value
//   contents, stacks          what is in an object; what has changed in a stack
//   recorder, events, thunks  the lock and the VMs; calls and callbacks; the stand-ins for natives and hooks
#if defined(NUTHATCH_RECORDER) || defined(NUTHATCH_RECORDER_WRAP)

#ifdef sq_open
#error "Compile nuthatch_recorder.cpp without -include or /FI of nuthatch_recorder.h"
#endif
#define NUTHATCH_RECORDER_ITSELF
#include "nuthatch_recorder.h"

#include "recorder/thunks.h"

#include <sqstdaux.h>
#include <sqstdblob.h>
#include <sqstddatetime.h>
#include <sqstddebug.h>
#include <sqstdio.h>
#include <sqstdmath.h>
#include <sqstdstring.h>
#include <sqstdsystem.h>

namespace nuthatch {

void recordOutput(const char *text) {
  using namespace recorder;
  if (Recorder *recorder = Recorder::active(); recorder != nullptr && !context.isPrinting) {
    const Recorder::Lock lock(*recorder);
    recorder->output(latestVm, Channel::OUTPUT, text);
  }
}

namespace recorder {
namespace {

template <class Type, unsigned traits> struct Wrapper;

template <class Returned, class... Parameters, unsigned traits> struct Wrapper<Returned(Parameters...), traits> {
  using Result = Returned;
  template <size_t position> using Parameter = std::tuple_element_t<position, std::tuple<Parameters...>>;

  static Result run(const char *name, uintptr_t caller, Result (*real)(Parameters...), Parameters... arguments) {
    if (context.inLibrary) {
      return real(arguments...);
    }
    if constexpr (std::is_void_v<Result>) {
      forward(name, caller, real, std::index_sequence_for<Parameters...>(), arguments...);
    } else {
      return forHost(forward(name, caller, real, std::index_sequence_for<Parameters...>(), arguments...));
    }
  }

private:
  template <size_t... positions>
  static Result forward(const char *name, uintptr_t caller, Result (*real)(Parameters...),
                        std::index_sequence<positions...>, Parameters... arguments) {
    if (Recorder::active() == nullptr) {
      return real(arguments...);
    }
    Operands inputs{sizeof...(arguments), {inputOf<traits>(arguments)...}};
    if constexpr ((traits & SIZED) != 0) {
      inputs.takeLengths();
    }
    ApiCall call(name, traits | (IS_ONE_OF<Parameter<0>, SQVM *> ? 0 : ApiCall::NO_VM), caller, inputs);
    if (!call.isRecorded) {
      return real(arguments...);
    }
    if constexpr (std::is_void_v<Result>) {
      real(forLibrary<positions, Parameters>(arguments)...);
      call.outputs = {inputs.count, {outputOf<traits>(arguments, true)...}};
    } else {
      Result result = real(forLibrary<positions, Parameters>(arguments)...);
      call.outputs = {inputs.count + 1, {outputOf<traits>(arguments, isSuccess(result))..., operandOf(result)}};
      return result;
    }
  }
};

// A function that takes a format is recorded, and called, with the finished text.
template <class Result, Result (*real)(SQVM *, const char *, ...)> Result withText(SQVM *v, const char *text) {
  return real(v, "%s", text);
}

} // namespace
} // namespace recorder
} // namespace nuthatch

using namespace nuthatch::recorder;

#ifdef NUTHATCH_RECORDER_WRAP
#define NUTHATCH_WRAPPER(name) __wrap_##name
#define NUTHATCH_REAL(name) __real_##name
#define NUTHATCH_DECLARE_REAL(name, type) extern "C" std::remove_pointer_t<type> __real_##name;
#else
#define NUTHATCH_WRAPPER(name) nuthatch_##name
#define NUTHATCH_REAL(name) name
#define NUTHATCH_DECLARE_REAL(name, type)
#endif

// A definition cannot take its parameters from a type, so they are spelled out for each count.
#define NUTHATCH_PARAMETERS_1(wrapper) wrapper::Parameter<0> a
#define NUTHATCH_PARAMETERS_2(wrapper) NUTHATCH_PARAMETERS_1(wrapper), wrapper::Parameter<1> b
#define NUTHATCH_PARAMETERS_3(wrapper) NUTHATCH_PARAMETERS_2(wrapper), wrapper::Parameter<2> c
#define NUTHATCH_PARAMETERS_4(wrapper) NUTHATCH_PARAMETERS_3(wrapper), wrapper::Parameter<3> d
#define NUTHATCH_PARAMETERS_5(wrapper) NUTHATCH_PARAMETERS_4(wrapper), wrapper::Parameter<4> e
#define NUTHATCH_PARAMETERS_6(wrapper) NUTHATCH_PARAMETERS_5(wrapper), wrapper::Parameter<5> f
#define NUTHATCH_ARGUMENTS_1 a
#define NUTHATCH_ARGUMENTS_2 a, b
#define NUTHATCH_ARGUMENTS_3 a, b, c
#define NUTHATCH_ARGUMENTS_4 a, b, c, d
#define NUTHATCH_ARGUMENTS_5 a, b, c, d, e
#define NUTHATCH_ARGUMENTS_6 a, b, c, d, e, f

#define NUTHATCH_DEFINE(name, count, traits, type)                                                                     \
  using WrapperOf_##name = Wrapper<type, traits>;                                                                      \
  extern "C" NUTHATCH_NOINLINE WrapperOf_##name::Result NUTHATCH_WRAPPER(name)(                                        \
      NUTHATCH_PARAMETERS_##count(WrapperOf_##name)) {                                                                 \
    return WrapperOf_##name::run(#name, NUTHATCH_RETURN_ADDRESS, NUTHATCH_REAL(name), NUTHATCH_ARGUMENTS_##count);     \
  }

#define NUTHATCH_OVERLOADED(name, count, traits, type)                                                                 \
  NUTHATCH_DECLARE_REAL(name, type)                                                                                    \
  NUTHATCH_DEFINE(name, count, traits, type)

#define NUTHATCH_FUNCTION(name, count, traits) NUTHATCH_OVERLOADED(name, count, traits, decltype(name))

#define NUTHATCH_FORMATTING(name)                                                                                      \
  NUTHATCH_DECLARE_REAL(name, decltype(name))                                                                          \
  using ResultOf_##name = decltype(name(nullptr, ""));                                                                 \
  extern "C" NUTHATCH_NOINLINE ResultOf_##name NUTHATCH_WRAPPER(name)(SQVM * v, const char *format, ...) {             \
    va_list arguments;                                                                                                 \
    va_start(arguments, format);                                                                                       \
    const std::string text = formatted(format, arguments);                                                             \
    va_end(arguments);                                                                                                 \
    return Wrapper<ResultOf_##name(SQVM *, const char *), PLAIN>::run(                                                 \
        #name, NUTHATCH_RETURN_ADDRESS, withText<ResultOf_##name, NUTHATCH_REAL(name)>, v, text.c_str());              \
  }

#include "recorder/functions.inc"

// Quirrel's header defines these inline. The linker sees only the functions that they call, if any.
#ifndef NUTHATCH_RECORDER_WRAP
NUTHATCH_DEFINE(sq_addref, 2, REFERENCE, decltype(sq_addref))
NUTHATCH_DEFINE(sq_pushobject, 2, PLAIN, decltype(sq_pushobject))
NUTHATCH_DEFINE(sq_release, 2, REFERENCE, decltype(sq_release))
NUTHATCH_DEFINE(sq_resetobject, 1, FILLS, decltype(sq_resetobject))
#endif

#endif
