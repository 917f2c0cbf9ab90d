// The one recorder of a process: its file, its lock, and the VMs that it has seen.
#pragma once

#include <atomic>
#include <cstdio>
#include <mutex>

#include "contents.h"
#include "stacks.h"

#ifndef _WIN32
#include <pthread.h>
#endif

namespace nuthatch::recorder {

enum class Channel : uint8_t { OUTPUT, ERRORS };

// What a thread of the system is in the middle of. Each call and callback puts back what it has found.
struct Context {
  bool inLibrary; // Any call of the API is the library's own.
  bool inCallback;
  bool inErrorHandler;
  bool isReleasing;
  bool isPrinting;
  bool isClosing;        // Or it is using a VM that has been closed.
  Stacks::Native native; // The innermost callback, if it is one.
  Site call;             // That of the innermost call of the API.
  Site callback;         // Where the innermost callback begins.
  uintptr_t boundary;    // See Backtrace::capture.
};

inline thread_local Context context{};

// The VM that this thread of the system has used last, to which belongs whatever names none.
inline thread_local uint32_t latestVm = 0;

class Recorder {
public:
  // Holds the recorder for one thread.
  class Lock {
  public:
    explicit Lock(Recorder &held) : recorder(held), guard(held.mutex) {}
    Lock(const Lock &) = delete;
    Lock &operator=(const Lock &) = delete;
    ~Lock() { recorder.isRecording = recorder.file.isOpen(); }

  private:
    Recorder &recorder;
    KeptErrorNumbers kept;
    std::lock_guard<std::mutex> guard;
  };

  struct Vm {
    uint32_t number;
    const SQVM *mainThread;
    const Context *user; // That of the thread of the system that has a call in progress.
    bool isClosing;
  };

  // Null unless it is recording. It is never destroyed, since a host's static objects use the API to the last.
  static Recorder *active() {
    static Recorder *const only = start();
    return only != nullptr && only->isRecording ? only : nullptr;
  }

  // The rest is for the holder of a Lock.

  // The VM of a thread, or null if the thread may have been freed.
  Vm *vmOf(SQVM *thread) {
    if (thread == nullptr) {
      return nullptr;
    }
    if (context.isClosing) {
      const auto open = std::find_if(vms.begin(), vms.end(), [&](const auto &vm) {
        return vm.second.number == stacks.vmOf(thread) && !vm.second.isClosing;
      });
      return open == vms.end() ? nullptr : &open->second;
    }
    const SQSharedState *state = thread->_sharedstate;
    const auto [known, isNew] = vms.try_emplace(state, Vm{vmCount + 1, _thread(state->_root_vm), nullptr, false});
    vmCount += isNew ? 1 : 0;
    return &known->second;
  }

  [[nodiscard]] bool isMainThread(const SQVM *thread) const {
    return std::any_of(vms.begin(), vms.end(), [&](const auto &vm) { return vm.second.mainThread == thread; });
  }

  void forget(const SQSharedState *closed) {
    stacks.forget(vms[closed].number);
    values.closedThreads.insert(vms[closed].mainThread);
    vms.erase(closed);
  }

  // Writes the stack of a thread, if it can be read. At a step, that includes what is in its objects.
  void look(SQVM *thread, bool isStep, bool isEntry = false) {
    if (const Vm *vm = vmOf(thread)) {
      stacks.write(*thread, vm->number, context.native, isEntry);
      if (isStep && !context.isReleasing) {
        contents.write(*thread);
      }
    }
  }

  // Begins the fields of an event. Values are encoded apart from the file, since they may write definitions to it.
  Bytes &event(uint32_t vm) { return fields.clear().number(vm); }

  void add(const Operands &operands) {
    fields.number(operands.count);
    for (size_t index = 0; index < operands.count; index++) {
      values.write(fields, operands.at[index], context.isClosing);
    }
  }

  void finish(Record record) {
    file.begin(record).append(fields.view());
    file.flush();
  }

  void output(uint32_t vm, Channel channel, std::string_view text) {
    for (size_t at = 0; at < text.size(); at += RecordingFile::FULL_BLOCK) {
      event(vm).number(channel).number(context.inErrorHandler).text(text.substr(at, RecordingFile::FULL_BLOCK));
      finish(Record::OUTPUT);
    }
  }

  RecordingFile file;
  Sites sites{file};
  Values values{sites};
  Stacks stacks{file, sites, values};

private:
  static constexpr long USUAL_MEGABYTES = 256;
  static constexpr long MOST_MEGABYTES = 4096;

  static Recorder *start() {
    const KeptErrorNumbers kept;
    const char *folder = std::getenv("NUTHATCH_RECORDINGS");
    if (folder == nullptr || *folder == '\0') {
      return nullptr;
    }
    const char *limit = std::getenv("NUTHATCH_RECORDING_MB");
    char *rest = nullptr;
    const long megabytes = limit == nullptr ? USUAL_MEGABYTES : std::strtol(limit, &rest, 10);
    if (megabytes < 1 || megabytes > MOST_MEGABYTES || (rest != nullptr && *rest != '\0')) {
      std::fprintf(stderr, "nuthatch: not recording, since NUTHATCH_RECORDING_MB is not from 1 to %ld\n",
                   MOST_MEGABYTES);
      return nullptr;
    }
    static auto *const recorder = new Recorder;
    recorder->isRecording = recorder->file.create(folder, static_cast<uint64_t>(megabytes) << 20);
    if (!recorder->isRecording) {
      std::fprintf(stderr, "nuthatch: cannot record in %s: %s\n", folder, std::strerror(errno));
    }
    std::atexit([] {
      if (recorder->isRecording) {
        const Lock lock(*recorder);
        recorder->file.begin(Record::END).number(Ending::EXIT);
        recorder->file.flush();
      }
    });
#ifndef _WIN32
    // A child would write into its parent's file.
    pthread_atfork(nullptr, nullptr, [] { recorder->isRecording = false; });
#endif
    return recorder;
  }

  std::mutex mutex;
  std::atomic<bool> isRecording{false};
  Contents contents{file, values};
  Bytes fields;
  std::unordered_map<const SQSharedState *, Vm> vms;
  uint32_t vmCount = 0;
};

} // namespace nuthatch::recorder
