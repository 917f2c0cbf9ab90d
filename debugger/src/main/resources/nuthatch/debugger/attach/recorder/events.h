// Writes the events: calls of the API and their returns, and the VM's calls of the host and theirs.
#pragma once

#include <utility>

#include "recorder.h"

namespace nuthatch::recorder {

enum class Entry : uint8_t { NATIVE, RELEASE_HOOK, COMPILER_ERROR, COMPILER_DIAGNOSTIC, DEBUG_HOOK, PRINT_FUNCTION };

// One call of the API by the host, from its start to its return. An exception that leaves it counts as a return.
class ApiCall {
public:
  ApiCall(const char *function, unsigned itsTraits, uintptr_t caller, const Operands &itsInputs)
      : name(function), traits(itsTraits), inputs(itsInputs),
        thread((itsTraits & NO_VM) != 0 ? nullptr : inputs.threadAt(0)) {
    if (Recorder *recorder = Recorder::active()) {
      backtrace.capture(caller, context.boundary);
      const Recorder::Lock lock(*recorder);
      start(*recorder);
    }
    context.inLibrary = true;
  }

  ApiCall(const ApiCall &) = delete;
  ApiCall &operator=(const ApiCall &) = delete;

  ~ApiCall() {
    context = outer;
    if (Recorder *recorder = Recorder::active(); recorder != nullptr && isRecorded) {
      const Recorder::Lock lock(*recorder);
      context.isClosing |= isAfterClose;
      end(*recorder);
      context = outer;
    }
  }

  // Added to the traits of a function whose first parameter is no VM.
  static constexpr unsigned NO_VM = 1U << 16;

  bool isRecorded = false;
  Operands outputs{};

private:
  // Such a call enters no callback, and is written whole once it has returned, so that no other thread's comes between.
  [[nodiscard]] bool isWrittenAtOnce() const { return (traits & (NO_VM | ANY_THREAD)) != 0; }

  void start(Recorder &recorder) {
    const bool needsNoVm = (traits & REFERENCE) != 0 && ISREFCOUNTED(sq_type(*inputs.objectAt(1))) == 0;
    if (recorder.sites.isInAgent(backtrace) || (needsNoVm && !recorder.isMainThread(thread))) {
      return;
    }
    isAfterClose = recorder.values.closedThreads.count(thread) != 0;
    context.isClosing |= isAfterClose;
    Recorder::Vm *vm = isWrittenAtOnce() ? nullptr : recorder.vmOf(thread);
    // The library's natives also run outside any call that is recorded, as when the host pumps async tasks.
    isRecorded = vm == nullptr || context.inCallback || recorder.stacks.ownerOf(thread->ci) != Owner::LIBRARY;
    if (!isRecorded || isWrittenAtOnce()) {
      return;
    }
    if ((traits & REFERENCE) != 0 && !context.isClosing) {
      recorder.values.noteHeld(*inputs.objectAt(1));
    }
    context.call = writeCall(recorder, vm);
    if (vm != nullptr) {
      earlierUser = std::exchange(vm->user, &context);
      vm->isClosing = (traits & CLOSES) != 0;
      context.isClosing |= vm->isClosing;
      closed = vm->isClosing ? thread->_sharedstate : nullptr;
    }
  }

  Site writeCall(Recorder &recorder, const Recorder::Vm *vm) {
    vmNumber = latestVm = vm == nullptr ? latestVm : vm->number;
    const Site site = backtrace.size() == 0 ? context.callback : recorder.sites.ofCall(context.call, backtrace);
    for (size_t index = 0; index < inputs.count && thread != nullptr; index++) {
      recorder.look(inputs.threadAt(index), index == 0);
    }
    recorder.event(vmNumber).number(recorder.sites.name(name)).number(site).number(isAfterClose);
    recorder.add(inputs);
    recorder.finish(Record::CALL);
    return site;
  }

  void end(Recorder &recorder) {
    if (isWrittenAtOnce()) {
      // The call that opens a VM belongs to it.
      SQVM *opened = outputs.threadAt(inputs.count);
      const Recorder::Vm *vm = recorder.vmOf(opened == nullptr ? thread : opened);
      if (vm != nullptr && vm->user != nullptr && vm->user != &context) {
        return;
      }
      writeCall(recorder, vm);
      recorder.look(opened, false);
    }
    if (closed != nullptr) {
      recorder.forget(closed);
    } else if (Recorder::Vm *vm = recorder.vmOf(thread)) {
      vm->user = isWrittenAtOnce() ? vm->user : earlierUser;
      if ((traits & CREATES) != 0 && hasWorked() && thread->_top > 0) {
        recorder.values.noteCreated(thread->Top());
      }
      recorder.look(thread, false);
    }
    latestVm = vmNumber;
    recorder.event(vmNumber);
    recorder.add(outputs);
    recorder.finish(Record::RETURN);
  }

  [[nodiscard]] bool hasWorked() const {
    const SQObject *result = outputs.objectAt(inputs.count);
    return result == nullptr || !sq_isinteger(*result) || SQ_SUCCEEDED(_integer(*result));
  }

  const Context outer = context;
  const char *name;
  unsigned traits;
  const Operands &inputs;
  SQVM *thread;
  Backtrace backtrace;
  uint32_t vmNumber = 0;
  bool isAfterClose = false;
  const Context *earlierUser = nullptr;
  const SQSharedState *closed = nullptr;
};

// One call of a function of the host by the VM. An exception that leaves it counts as a return of SQ_ERROR.
class Callback {
public:
  // The pointer is what a release hook is given.
  Callback(Entry itsKind, uintptr_t function, uintptr_t boundary, SQVM *v, SQUserPointer pointer = nullptr)
      : kind(itsKind), thread(v) {
    if (Recorder *recorder = Recorder::active()) {
      const Recorder::Lock lock(*recorder);
      context.boundary = boundary;
      enter(*recorder, function, pointer);
    }
    context.inLibrary = false;
  }

  Callback(const Callback &) = delete;
  Callback &operator=(const Callback &) = delete;

  ~Callback() {
    if (Recorder *recorder = Recorder::active(); recorder != nullptr && isRecorded) {
      const Recorder::Lock lock(*recorder);
      if (kind == Entry::NATIVE) {
        recorder->look(thread, true);
      }
      latestVm = vmNumber;
      recorder->event(vmNumber).signedNumber(result);
      recorder->finish(Record::LEAVE);
    }
    context = outer;
  }

  void output(Channel channel, std::string_view text) const {
    if (Recorder *recorder = Recorder::active()) {
      const Recorder::Lock lock(*recorder);
      recorder->output(vmNumber, channel, text);
    }
  }

  SQInteger result = SQ_ERROR;

private:
  void enter(Recorder &recorder, uintptr_t function, SQUserPointer pointer) {
    const Recorder::Vm *vm = recorder.vmOf(thread);
    const bool isNative = kind == Entry::NATIVE;
    if (isNative && vm == nullptr) {
      return;
    }
    isRecorded = true;
    vmNumber = latestVm = vm == nullptr ? latestVm : vm->number;
    const SQInteger handler = vm == nullptr ? -1 : Stacks::distanceOfErrorHandler(*thread);
    context.inCallback = true;
    context.inErrorHandler |= handler >= 0;
    context.isReleasing |= kind == Entry::RELEASE_HOOK;
    context.isPrinting = kind == Entry::PRINT_FUNCTION;
    context.callback = recorder.sites.ofFunction(context.call, function);
    context.native = {};
    if (isNative) {
      const bool isFastcall = recorder.stacks.ownerOf(thread->ci) == Owner::SCRIPT;
      context.native = {thread, Stacks::depthOf(*thread), isFastcall, context.callback};
      recorder.look(thread, false, true);
    }
    Bytes &fields = recorder.event(vmNumber).number(kind).number(context.callback);
    fields.number(isNative && handler == 0).number(context.inErrorHandler);
    recorder.values.write(fields, isNative ? operandOf(thread) : operandOf(pointer), false);
    recorder.finish(Record::ENTER);
  }

  const Context outer = context;
  Entry kind;
  SQVM *thread;
  uint32_t vmNumber = 0;
  bool isRecorded = false;
};

} // namespace nuthatch::recorder
