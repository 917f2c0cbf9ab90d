// Writes what has changed in a thread's stack since it was last written.
#pragma once

#include "values.h"

namespace nuthatch::recorder {

enum class Owner : uint8_t { HOST, SCRIPT, LIBRARY };

class Stacks {
public:
  // A native of the host's that is running.
  struct Native {
    SQVM *thread;
    SQInteger depth; // As the VM counts it, which for a fastcall is that of the caller.
    bool isFastcall;
    Site site;
  };

  Stacks(RecordingFile &recording, Sites &allSites, Values &allValues)
      : file(recording), sites(allSites), values(allValues) {}

  // At a native's entry, its frame is new, and scripts may have changed those below.
  void write(SQVM &thread, uint32_t vm, const Native &native, bool isEntry) {
    Thread &known = threads[&thread];
    const SQInteger depth = depthOf(thread);
    const SQInteger top = thread._top;
    // The VM keeps no record of a fastcall, nor of a native that has made a tail call. Yet the frame is the native's.
    if (native.thread == &thread && native.depth == depth && ownerOf(thread.ci) != Owner::HOST) {
      if (native.isFastcall && isEntry) {
        writeThread(known, thread, vm, 0);
      }
      writeThread(known, thread, vm, native.isFastcall ? depth + 1 : depth);
      writeFrame(known, thread, {known.depth, thread._stackbase, top, nullptr, native.site}, false);
      return;
    }
    const bool isSameFrame = !isEntry && depth == known.depth && ownerOf(thread.ci) == Owner::HOST;
    writeThread(known, thread, vm, depth);
    Extent frame{depth, thread._stackbase, top, thread.ci};
    writeFrame(known, thread, frame, isSameFrame);
    while (!isSameFrame && frame.depth > 1 && frame.depth > depth - MOST_FRAMES + 1) {
      frame = {frame.depth - 1, frame.base - frame.call->_prevstkbase, frame.base, frame.call - 1};
      writeFrame(known, thread, frame, false);
    }
    if (!isSameFrame && depth > 0) {
      writeFrame(known, thread, {0, 0, thread._callsstack[0]._prevstkbase, nullptr}, true);
    }
  }

  // The VM of a thread that has been written, without reading the thread; else 0.
  [[nodiscard]] uint32_t vmOf(const SQVM *thread) const {
    const auto known = threads.find(thread);
    return known == threads.end() ? 0 : known->second.vm;
  }

  void forget(uint32_t vm) {
    for (auto thread = threads.begin(); thread != threads.end();) {
      thread = thread->second.vm == vm ? threads.erase(thread) : std::next(thread);
    }
  }

  [[nodiscard]] Owner ownerOf(const SQVM::CallInfo *call) const {
    if (call == nullptr) {
      return Owner::HOST;
    }
    if (sq_isnativeclosure(call->_closure)) {
      const auto function = reinterpret_cast<uintptr_t>(_nativeclosure(call->_closure)->_function);
      return values.isThunk(function) ? Owner::HOST : Owner::LIBRARY;
    }
    return sq_isclosure(call->_closure) ? Owner::SCRIPT : Owner::LIBRARY;
  }

  // The count of calls drops before `ci` and the base do, and a release hook can run in between.
  static SQInteger depthOf(const SQVM &thread) { return thread.ci == nullptr ? 0 : thread.ci - thread._callsstack + 1; }

  // How many calls below the current one the thread's error handler is running, if it is among the innermost; else -1.
  static SQInteger distanceOfErrorHandler(const SQVM &thread) {
    for (SQInteger distance = 0; distance < std::min(depthOf(thread), MOST_FRAMES); distance++) {
      if (!sq_isnull(thread._errorhandler) &&
          _rawval((thread.ci - distance)->_closure) == _rawval(thread._errorhandler)) {
        return distance;
      }
    }
    return -1;
  }

private:
  // So many frames are written, besides the host's own at the bottom.
  static constexpr SQInteger MOST_FRAMES = 16;

  // At the top of a frame, a slot may show something else though its bits are the same, such as a native's new name.
  static constexpr size_t VOLATILE_SLOTS = 4;

  static constexpr size_t SLOTS_IN_A_RECORD = 500;

  struct Extent {
    SQInteger depth;
    SQInteger base;
    SQInteger top;
    const SQVM::CallInfo *call;
    Site native = 0; // For a frame with no call.
  };

  // These hold what was last written, to compare with.
  struct Frame {
    std::string fields;
    std::vector<SQObject> bits;
    std::vector<std::string> slots;
  };

  struct Thread {
    uint32_t vm = 0;
    uint64_t identity = 0;
    SQInteger depth = 0;
    std::string fields;
    std::map<SQInteger, Frame> frames;
  };

  void writeThread(Thread &known, SQVM &thread, uint32_t vm, SQInteger depth) {
    const SQObject self = objectOf(OT_THREAD, &SQObjectValue::pThread, &thread);
    const uint64_t identity = values.identityOf(self);
    if (known.identity != identity || known.vm != vm) {
      known = {vm, identity, 0, {}, {}};
    }
    const SQInteger running = depth > 0 ? SQ_VMSTATE_RUNNING : SQ_VMSTATE_IDLE;
    values.write(fields.clear(), self);
    fields.number(vm).number(depth).number(thread._suspended != 0 ? SQ_VMSTATE_SUSPENDED : running);
    values.write(fields, thread._lasterror);
    if (known.fields != fields.view()) {
      known.fields = fields.view();
      known.depth = depth;
      known.frames.erase(known.frames.upper_bound(depth), known.frames.end());
      file.begin(Record::THREAD).append(known.fields);
    }
  }

  // Where only the host can have changed a frame, a slot with the same bits is taken to hold the same value.
  void writeFrame(Thread &known, SQVM &thread, Extent extent, bool isHostsAlone) {
    // A host that pops too much leaves the top below the base.
    const auto size = static_cast<SQInteger>(thread._stack.size());
    extent.base = std::clamp(extent.base, SQInteger(0), size);
    extent.top = std::clamp(extent.top, extent.base, size);
    Frame &frame = known.frames[extent.depth];
    describe(extent);
    if (frame.fields != fields.view()) {
      frame.fields = fields.view();
      isHostsAlone = false;
      file.begin(Record::FRAME).number(known.identity).number(extent.depth).append(frame.fields);
    }
    const SQObjectPtr *slots = thread._stack._vals + extent.base;
    const auto count = static_cast<size_t>(extent.top - extent.base);
    const size_t before = frame.slots.size();
    size_t kept = isHostsAlone ? sameBits(frame, slots, count) : 0;
    frame.bits.resize(kept);
    frame.bits.insert(frame.bits.end(), slots + kept, slots + count);
    frame.slots.resize(count);
    for (size_t at = kept; at < count; at++) {
      values.write(fields.clear(), slots[at]);
      kept += at == kept && frame.slots[at] == fields.view() ? 1 : 0;
      frame.slots[at] = fields.view();
    }
    for (bool isShorter = count < before; kept < count || isShorter; isShorter = false) {
      const size_t end = std::min(count, kept + SLOTS_IN_A_RECORD);
      Bytes &record = file.begin(Record::SLOTS).number(known.identity).number(extent.depth);
      for (record.number(kept).number(end - kept); kept < end; kept++) {
        record.append(frame.slots[kept]);
      }
    }
  }

  static size_t sameBits(const Frame &frame, const SQObjectPtr *slots, size_t count) {
    const size_t settled = std::min(frame.bits.size(), count - std::min(count, VOLATILE_SLOTS));
    size_t same = 0;
    while (same < settled && sq_type(frame.bits[same]) == sq_type(slots[same]) &&
           frame.bits[same]._flags == slots[same]._flags && _rawval(frame.bits[same]) == _rawval(slots[same])) {
      same++;
    }
    return same;
  }

  void describe(const Extent &extent) {
    const Owner owner = ownerOf(extent.call);
    const SQObject function = extent.call == nullptr ? SQObject{} : SQObject(extent.call->_closure);
    values.write(fields.clear().number(extent.base).number(owner), function);
    if (owner == Owner::HOST) {
      const bool isNative = sq_isnativeclosure(function);
      fields.number(isNative ? values.siteOf(reinterpret_cast<uintptr_t>(_nativeclosure(function)->_function))
                             : extent.native);
    } else if (owner == Owner::SCRIPT) {
      describeScript(*_closure(function)->_function, extent.call->_ip);
    }
  }

  void describeScript(SQFunctionProto &code, const SQInstruction *next) {
    // A release hook can run while a call is being set up, when `next` is still in another function.
    const auto offset = reinterpret_cast<uintptr_t>(next) - reinterpret_cast<uintptr_t>(code._instructions);
    const auto count = static_cast<size_t>(code._ninstructions);
    const size_t running = std::clamp<size_t>(offset / sizeof *next, 1, count) - 1;
    const SQInstruction *instructions = code._instructions;
    fields.number(sites.name(textOf(code._sourcename))).number(code.GetLine(instructions + running));
    fields.number(code._nparameters);
    for (SQInteger index = 0; index < code._nlocalvarinfos; index++) {
      const SQLocalVarInfo &variable = code._localvarinfos[index];
      if (variable._start_op <= running && running <= variable._end_op) {
        fields.number(variable._pos + 1).number(sites.name(textOf(variable._name)));
      }
    }
    fields.number(0);
  }

  RecordingFile &file;
  Sites &sites;
  Values &values;
  Bytes fields;
  std::unordered_map<const SQVM *, Thread> threads;
};

} // namespace nuthatch::recorder
