// Encodes the VM's values. It only reads memory: no script, metamethod or hook runs, and nothing is allocated in the
// VM.
#pragma once

#include <unordered_set>

#include "sites.h"

#include "operands.h"

namespace nuthatch::recorder {

enum class Value : uint8_t { NOTHING, NIL, BOOL, INTEGER, FLOAT, STRING, POINTER, OBJECT, FUNCTION, WORDS };

inline std::string_view textOf(const SQObject &string) {
  return sq_isstring(string) ? std::string_view(_stringval(string), static_cast<size_t>(_string(string)->_len)) : "";
}

class Values {
public:
  explicit Values(Sites &allSites) : sites(allSites) {}

  // While a VM is being closed, a handle may lead to freed memory. Then none is followed.
  void write(Bytes &out, const Operand &operand, bool isClosing) {
    if (const auto *object = std::get_if<SQObject>(&operand)) {
      write(out, *object, isClosing);
    } else if (const auto *text = std::get_if<Text>(&operand)) {
      const size_t length = text->length < 0 ? std::strlen(text->start) : static_cast<size_t>(text->length);
      writeString(out, {text->start, length});
    } else if (const auto *function = std::get_if<Function>(&operand)) {
      out.number(Value::FUNCTION).number(siteOf(function->address));
    } else if (const auto *call = std::get_if<SQStackInfos>(&operand)) {
      const auto named = [](const char *name) { return std::string(name == nullptr ? "unknown" : name); };
      writeWords(out, named(call->funcname) + " (" + named(call->source) + ":" + std::to_string(call->line) + ")");
    } else {
      out.number(Value::NOTHING);
    }
  }

  void write(Bytes &out, const SQObject &value, bool isClosing = false) {
    switch (sq_type(value)) {
    case OT_NULL:
      out.number(Value::NIL);
      break;
    case OT_BOOL:
      out.number(Value::BOOL).number(_integer(value) != 0);
      break;
    case OT_INTEGER:
      out.number(Value::INTEGER).signedNumber(_integer(value));
      break;
    case OT_FLOAT:
      out.number(Value::FLOAT).number(bitsOf(static_cast<float>(_float(value))));
      break;
    case OT_USERPOINTER:
      out.number(Value::POINTER).number(reinterpret_cast<uintptr_t>(_userpointer(value)));
      break;
    case OT_STRING:
      writeString(out, isClosing ? heldStrings[_string(value)] : textOf(value));
      break;
    default:
      writeObject(out, value, isClosing);
    }
  }

  static void writeWords(Bytes &out, std::string_view words) {
    out.number(Value::WORDS).text(words.substr(0, MOST_STRING_BYTES));
  }

  // The VM does not say when it frees an object, so one is known by its address and its type.
  uint64_t identityOf(const SQObject &object) {
    Identity &known = identities[_refcounted(object)];
    if (known.type != sq_type(object)) {
      known = {sq_type(object), ++identityCount};
    }
    return known.number;
  }

  void noteCreated(const SQObject &value) {
    if (ISREFCOUNTED(sq_type(value)) != 0 && _refcounted(value)->_uiRef == 1) {
      identities.erase(_refcounted(value));
    }
  }

  // A release hook may give the string back while the VM is being closed, when it can no longer be read.
  void noteHeld(const SQObject &value) {
    if (sq_isstring(value)) {
      heldStrings[_string(value)] = textOf(value).substr(0, MOST_STRING_BYTES + 1);
    }
  }

  void noteThunk(uintptr_t thunk, uintptr_t original) { originals[thunk] = original; }

  [[nodiscard]] bool isThunk(uintptr_t function) const { return originals.count(function) != 0; }

  // Where a function begins; for a thunk, the one that it stands for.
  Site siteOf(uintptr_t function) { return sites.ofFunction(0, isThunk(function) ? originals[function] : function); }

  // The main threads of closed VMs, until another thread is seen at the same address.
  std::unordered_set<const SQVM *> closedThreads;

private:
  static constexpr size_t MOST_STRING_BYTES = 1000;

  // The format numbers them in this order.
  static constexpr std::array<SQObjectType, 10> OBJECT_TYPES{OT_TABLE,         OT_ARRAY,     OT_USERDATA, OT_CLOSURE,
                                                             OT_NATIVECLOSURE, OT_GENERATOR, OT_THREAD,   OT_CLASS,
                                                             OT_INSTANCE,      OT_WEAKREF};

  enum class Role : uint8_t { NONE, ROOT_TABLE, REGISTRY, CONST_TABLE, MAIN_THREAD };

  struct Identity {
    SQObjectType type = OT_NULL;
    uint64_t number = 0;
  };

  static uint32_t bitsOf(float number) {
    uint32_t bits = 0;
    std::memcpy(&bits, &number, sizeof bits);
    return bits;
  }

  static void writeString(Bytes &out, std::string_view text) {
    out.number(Value::STRING).text(text.substr(0, MOST_STRING_BYTES)).number(text.size() > MOST_STRING_BYTES);
  }

  void writeObject(Bytes &out, const SQObject &object, bool isClosing) {
    const auto type = std::find(OBJECT_TYPES.begin(), OBJECT_TYPES.end(), sq_type(object)) - OBJECT_TYPES.begin();
    if (static_cast<size_t>(type) == OBJECT_TYPES.size()) {
      writeWords(out, "the VM's own");
      return;
    }
    if (sq_isthread(object) && !isClosing) {
      closedThreads.erase(_thread(object));
    }
    // A release hook can find an object in a slot while it is half destroyed.
    const SQObject &whole = isClosing || _refcounted(object)->_uiRef == 0 ? SQObject{} : object;
    out.number(Value::OBJECT).number(type).number(identityOf(object));
    out.number((object._flags & SQOBJ_FLAG_IMMUTABLE) != 0).number(roleOf(whole));
    if (sq_isclosure(object) || sq_isnativeclosure(object) || sq_isclass(object)) {
      out.number(sites.name(nameOf(whole)));
      const bool hasConstructor = sq_isclass(whole) && _class(whole)->_constructoridx >= 0;
      writeArity(out, hasConstructor ? _class(whole)->_methods[_class(whole)->_constructoridx].val : whole);
    }
  }

  static Role roleOf(const SQObject &object) {
    if (!sq_istable(object) && !sq_isthread(object)) {
      return Role::NONE;
    }
    const SQSharedState &state = *(sq_istable(object) ? _table(object)->_sharedstate : _thread(object)->_sharedstate);
    const auto is = [&](const SQObject &other) { return _refcounted(object) == _refcounted(other); };
    if (is(state._root_vm)) {
      return Role::MAIN_THREAD;
    }
    if (is(_thread(state._root_vm)->_roottable)) {
      return Role::ROOT_TABLE;
    }
    if (is(state._registry)) {
      return Role::REGISTRY;
    }
    return is(state._consts) ? Role::CONST_TABLE : Role::NONE;
  }

  static std::string_view nameOf(const SQObject &function) {
    if (sq_isclosure(function)) {
      return textOf(_closure(function)->_function->_name);
    }
    return sq_isnativeclosure(function) ? textOf(_nativeclosure(function)->_name) : "";
  }

  // The fewest values that it takes, how many have a declared type, and its free variables.
  static void writeArity(Bytes &out, const SQObject &function) {
    if (sq_isclosure(function)) {
      const SQFunctionProto &code = *_closure(function)->_function;
      out.number(code._nparameters - code._ndefaultparams - (code._varparams != 0 ? 1 : 0)).number(0).number(0);
    } else if (sq_isnativeclosure(function)) {
      const SQNativeClosure &native = *_nativeclosure(function);
      out.number(std::abs(native._nparamscheck)).number(native._typecheck.size()).number(native._noutervalues);
    } else {
      out.number(0).number(0).number(0);
    }
  }

  Sites &sites;
  std::unordered_map<const SQRefCounted *, Identity> identities;
  std::unordered_map<const SQString *, std::string> heldStrings;
  std::unordered_map<uintptr_t, uintptr_t> originals;
  uint64_t identityCount = 0;
};

} // namespace nuthatch::recorder
