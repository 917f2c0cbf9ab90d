// The C++ calls that are in progress, and their places in the source, from the program's own debug information.
#pragma once

#include "file.h"

#include <algorithm>
#include <cstdlib>
#include <vector>

#if __has_include(<backtrace.h>)
#define NUTHATCH_LIBBACKTRACE
#include <backtrace.h>
#include <cxxabi.h>
#include <unwind.h>
#elif defined(_WIN32)
#include <dbghelp.h>
#ifdef __MINGW32__
// Its dbghelp.h lacks the functions for inlined calls, which came with Windows 8.
extern "C" {
DWORD WINAPI SymAddrIncludeInlineTrace(HANDLE, DWORD64);
BOOL WINAPI SymQueryInlineTrace(HANDLE, DWORD64, DWORD, DWORD64, DWORD64, LPDWORD, LPDWORD);
BOOL WINAPI SymFromInlineContext(HANDLE, DWORD64, ULONG, PDWORD64, PSYMBOL_INFO);
BOOL WINAPI SymGetLineFromInlineContext(HANDLE, DWORD64, ULONG, DWORD64, PDWORD, PIMAGEHLP_LINE64);
}
#endif
#else
#error "The recorder needs libbacktrace. GCC has it; Clang finds it with -idirafter $(gcc -print-file-name=include)"
#endif

#ifdef _MSC_VER
#include <intrin.h>
#define NUTHATCH_NOINLINE __declspec(noinline)
#define NUTHATCH_RETURN_ADDRESS reinterpret_cast<uintptr_t>(_ReturnAddress())
#else
#define NUTHATCH_NOINLINE __attribute__((noinline))
#define NUTHATCH_RETURN_ADDRESS reinterpret_cast<uintptr_t>(__builtin_return_address(0))
#endif

namespace nuthatch::recorder {

// The return addresses of the host's functions that have led to a call of the API, the innermost first.
class Backtrace {
public:
  // It begins at `innermost`. It ends before the function that returns to `boundary`, by which the VM has entered the
  // host; 0 is for none.
  void capture(uintptr_t innermost, uintptr_t boundary) {
    first = innermost;
    last = boundary;
#ifdef NUTHATCH_LIBBACKTRACE
    _Unwind_Backtrace(
        [](_Unwind_Context *frame, void *self) {
          return static_cast<Backtrace *>(self)->add(_Unwind_GetIP(frame)) ? _URC_NO_REASON : _URC_END_OF_STACK;
        },
        this);
#else
    std::array<void *, MOST_FRAMES + 8> frames{};
    const size_t found = CaptureStackBackTrace(0, static_cast<DWORD>(frames.size()), frames.data(), nullptr);
    for (size_t at = 0; at < found && add(reinterpret_cast<uintptr_t>(frames[at])); at++) {
    }
#endif
  }

  [[nodiscard]] size_t size() const { return count; }
  uintptr_t operator[](size_t at) const { return addresses[at]; }

private:
  static constexpr size_t MOST_FRAMES = 64;

  // Says whether to go on.
  bool add(uintptr_t address) {
    if (address == 0) {
      return false;
    }
    if (count > 0 && address == last) {
      count--;
      return false;
    }
    if (count > 0 || address == first) {
      addresses[count++] = address;
    }
    return count < MOST_FRAMES;
  }

  std::array<uintptr_t, MOST_FRAMES> addresses{};
  size_t count = 0;
  uintptr_t first = 0;
  uintptr_t last = 0;
};

// What is not known is empty, or 0.
struct Place {
  std::string function;
  std::string file;
  int line = 0;
};

// For one thread at a time. Neither library can free what it has read, so there should be only one of these.
class DebugInfo {
public:
  // The places of an instruction: at least one, and one more for each inlined call, the innermost first.
  std::vector<Place> placesOf(uintptr_t address) {
    std::vector<Place> places;
#ifdef NUTHATCH_LIBBACKTRACE
    const auto addPlace = [](void *list, uintptr_t, const char *file, int line, const char *function) {
      static_cast<std::vector<Place> *>(list)->push_back({demangled(function), file == nullptr ? "" : file, line});
      return 0;
    };
    const auto setName = [](void *place, uintptr_t, const char *symbol, uintptr_t, uintptr_t) {
      static_cast<Place *>(place)->function = demangled(symbol);
    };
    backtrace_pcinfo(state, address, addPlace, leaveUnknown, &places);
    places.resize(std::max<size_t>(places.size(), 1));
    if (places.back().function.empty()) {
      backtrace_syminfo(state, address, setName, leaveUnknown, &places.back());
    }
#else
    DWORD context = 0;
    DWORD frame = 0;
    DWORD inlined = SymAddrIncludeInlineTrace(process, address);
    if (inlined > 0 && !SymQueryInlineTrace(process, address, 0, address, address, &context, &frame)) {
      inlined = 0;
    }
    for (DWORD level = 0; level <= inlined; level++) {
      places.push_back(placeOf(address, inlined == 0 ? 0 : context + level));
    }
#endif
    return places;
  }

private:
#ifdef NUTHATCH_LIBBACKTRACE
  static void leaveUnknown(void *, const char *, int) {}

  static std::string demangled(const char *symbol) {
    if (symbol == nullptr) {
      return "";
    }
    // The demangler would take a plain name such as `f` for that of a type.
    char *readable =
        std::strncmp(symbol, "_Z", 2) == 0 ? abi::__cxa_demangle(symbol, nullptr, nullptr, nullptr) : nullptr;
    std::string name = readable == nullptr ? symbol : readable;
    std::free(readable);
    return name;
  }

  backtrace_state *state = backtrace_create_state(nullptr, 0, leaveUnknown, nullptr);
#else
  // A handle of its own keeps this apart from the host's use of DbgHelp.
  static HANDLE start() {
    HANDLE self = GetCurrentProcess();
    DuplicateHandle(self, self, self, &self, 0, FALSE, DUPLICATE_SAME_ACCESS);
    SymSetOptions(SymGetOptions() | SYMOPT_LOAD_LINES | SYMOPT_DEFERRED_LOADS);
    SymInitialize(self, nullptr, TRUE);
    return self;
  }

  Place placeOf(DWORD64 address, DWORD context) {
    SYMBOL_INFO_PACKAGE symbol{};
    symbol.si.SizeOfStruct = sizeof symbol.si;
    symbol.si.MaxNameLen = MAX_SYM_NAME;
    IMAGEHLP_LINE64 line{};
    line.SizeOfStruct = sizeof line;
    DWORD64 intoFunction = 0;
    DWORD intoLine = 0;
    const bool isNamed = SymFromInlineContext(process, address, context, &intoFunction, &symbol.si);
    const bool isPlaced = SymGetLineFromInlineContext(process, address, context, 0, &intoLine, &line);
    return {isNamed ? symbol.si.Name : "", isPlaced ? line.FileName : "", static_cast<int>(line.LineNumber)};
  }

  HANDLE process = start();
#endif
};

} // namespace nuthatch::recorder
