// The VM is given a thunk in place of each native and hook of the host's, so that the recorder hears of their calls.
// A callback gets no argument that says which it is, and so each needs a function of its own, from a fixed supply.
#pragma once

#include <cstdarg>

#include "events.h"

#ifndef NUTHATCH_RECORDER_NATIVES
#define NUTHATCH_RECORDER_NATIVES 4096
#endif

namespace nuthatch::recorder {

template <class Pointer> uintptr_t addressOf(Pointer function) { return reinterpret_cast<uintptr_t>(function); }

inline std::string formatted(const char *format, va_list arguments) {
  const KeptErrorNumbers kept;
  va_list copy;
  va_copy(copy, arguments);
  std::string text(static_cast<size_t>(std::max(0, std::vsnprintf(nullptr, 0, format, copy))), ' ');
  va_end(copy);
  va_copy(copy, arguments);
  std::vsnprintf(text.data(), text.size() + 1, format, copy);
  va_end(copy);
  return text;
}

// These call the host's function directly and are never inlined, so that a backtrace can end just before them.

NUTHATCH_NOINLINE inline SQInteger enter(SQFUNCTION function, SQVM *v) {
  Callback callback(Entry::NATIVE, addressOf(function), NUTHATCH_RETURN_ADDRESS, v);
  return callback.result = function(v);
}

NUTHATCH_NOINLINE inline SQInteger enter(SQRELEASEHOOK function, SQVM *v, SQUserPointer pointer, SQInteger size) {
  Callback callback(Entry::RELEASE_HOOK, addressOf(function), NUTHATCH_RETURN_ADDRESS, v, pointer);
  return callback.result = function(v, pointer, size);
}

template <class... Rest> NUTHATCH_NOINLINE void enter(void (*function)(SQVM *, Rest...), SQVM *v, Rest... rest) {
  using Hook = decltype(function);
  constexpr Entry OF_COMPILER = IS_ONE_OF<Hook, SQCOMPILERERROR> ? Entry::COMPILER_ERROR : Entry::COMPILER_DIAGNOSTIC;
  const Callback callback(IS_ONE_OF<Hook, SQDEBUGHOOK> ? Entry::DEBUG_HOOK : OF_COMPILER, addressOf(function),
                          NUTHATCH_RETURN_ADDRESS, v);
  function(v, rest...);
}

// C cannot pass on variable arguments. A format that takes nothing, or one string, is kept; any other is applied here.
NUTHATCH_NOINLINE inline void enter(SQPRINTFUNCTION function, Channel channel, SQVM *v, const char *format,
                                    va_list arguments) {
  const Callback callback(Entry::PRINT_FUNCTION, addressOf(function), NUTHATCH_RETURN_ADDRESS, v);
  const std::string text = formatted(format, arguments);
  callback.output(channel, text);
  const char *conversion = std::strchr(format, '%');
  if (conversion == nullptr) {
    function(v, format);
  } else if (conversion[1] == 's' && std::strchr(conversion + 1, '%') == nullptr) {
    function(v, format, va_arg(arguments, const char *));
  } else {
    function(v, "%s", text.c_str());
  }
}

// The thunks for one type of callback. The two print functions have a supply each, which tells their channels apart.
template <class Pointer, size_t SIZE, Channel channel = Channel::OUTPUT> class Thunks {
public:
  static Pointer thunkFor(Pointer function) {
    Recorder *recorder = Recorder::active();
    if (recorder == nullptr || function == nullptr) {
      return function;
    }
    const Recorder::Lock lock(*recorder);
    static auto &indices = *new std::unordered_map<Pointer, size_t>;
    if (recorder->values.isThunk(addressOf(function))) {
      return function;
    }
    const auto [known, isNew] = indices.try_emplace(function, indices.size());
    if (known->second >= SIZE) {
      recorder->file.end(Ending::TOO_MANY_CALLBACKS);
      return function;
    }
    if (isNew) {
      originals[known->second] = function;
      recorder->values.noteThunk(addressOf(all()[known->second]), addressOf(function));
    }
    return all()[known->second];
  }

  // It takes no lock, since the recording may have ended, as in the child of a fork.
  static Pointer originalOf(Pointer function) {
    const auto index = static_cast<size_t>(std::find(all().begin(), all().end(), function) - all().begin());
    return index == SIZE ? function : originals[index];
  }

private:
  template <size_t index, class... Parameters> static auto thunk(Parameters... arguments) {
    return enter(originals[index], arguments...);
  }

  template <size_t index> static void print(SQVM *v, const char *format, ...) {
    va_list arguments;
    va_start(arguments, format);
    enter(originals[index], channel, v, format, arguments);
    va_end(arguments);
  }

  template <class Result, class... Parameters, size_t... indices>
  static constexpr std::array<Pointer, SIZE> make(Result (*)(Parameters...), std::index_sequence<indices...>) {
    return {thunk<indices, Parameters...>...};
  }

  template <size_t... indices>
  static constexpr std::array<Pointer, SIZE> make(SQPRINTFUNCTION, std::index_sequence<indices...>) {
    return {print<indices>...};
  }

  static const std::array<Pointer, SIZE> &all() {
    static const auto thunks = make(Pointer(), std::make_index_sequence<SIZE>());
    return thunks;
  }

  static inline std::array<Pointer, SIZE> originals{};
};

constexpr size_t MOST_HOOKS = 16;

template <class Pointer, Channel channel = Channel::OUTPUT>
using ThunksOf = Thunks<Pointer,
                        IS_ONE_OF<Pointer, SQFUNCTION>      ? NUTHATCH_RECORDER_NATIVES
                        : IS_ONE_OF<Pointer, SQRELEASEHOOK> ? NUTHATCH_RECORDER_NATIVES / 8
                                                            : MOST_HOOKS,
                        channel>;

template <class Type>
constexpr bool IS_CALLBACK =
    IS_ONE_OF<Type, SQFUNCTION, SQRELEASEHOOK, SQCOMPILERERROR, SQ_COMPILER_DIAG_CB, SQDEBUGHOOK, SQPRINTFUNCTION>;

// What the library is given for the argument at a position. The third of sq_setprintfunc is for errors.
template <size_t position, class Type> Type forLibrary(Type argument) {
  if constexpr (IS_ONE_OF<Type, SQPRINTFUNCTION> && position == 2) {
    return ThunksOf<Type, Channel::ERRORS>::thunkFor(argument);
  } else if constexpr (IS_CALLBACK<Type>) {
    return ThunksOf<Type>::thunkFor(argument);
  } else {
    return argument;
  }
}

// What the host is given for a result. It never sees a thunk.
template <class Type> Type forHost(Type result) {
  if constexpr (IS_ONE_OF<Type, SQPRINTFUNCTION>) {
    return ThunksOf<Type>::originalOf(ThunksOf<Type, Channel::ERRORS>::originalOf(result));
  } else if constexpr (IS_CALLBACK<Type>) {
    return ThunksOf<Type>::originalOf(result);
  } else {
    return result;
  }
}

} // namespace nuthatch::recorder
