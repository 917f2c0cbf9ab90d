// Takes what a function of the API is given and gives back, by the types that Quirrel's headers declare.
#pragma once

#include <algorithm>
#include <array>
#include <cstdint>
#include <tuple>
#include <type_traits>
#include <variant>

#include <sqpcheader.h>
// These must follow the above, in this order.
#include <sqvm.h>

#include <sqstring.h>
#include <sqtable.h>

#include <sqarray.h>
#include <sqfuncproto.h>

#include <sqclosure.h>

#include <sqclass.h>
#include <squserdata.h>

namespace nuthatch::recorder {

// What a function's type does not say about it.
enum Trait : unsigned {
  PLAIN = 0,
  CREATES = 1,     // What it pushes is a new object, even at the address of an old one.
  SIZED = 2,       // The integer after a string is its length.
  FILLS = 4,       // It writes the handle that it is given, and does not read it.
  REFERENCE = 8,   // It takes or drops a reference, and leaves the VM alone if the handle has no count.
  ANY_THREAD = 16, // A host may call it while another thread runs the VM.
  CLOSES = 32,
};

struct Text {
  const char *start;
  SQInteger length; // Negative if it ends at a zero.
};

struct Function {
  uintptr_t address;
};

// Numbers, pointers, threads and handles are all held as the VM would hold them, but with no reference.
using Operand = std::variant<std::monostate, SQObject, Text, Function, SQStackInfos>;

// One for each parameter. Among the outputs, the last is the result.
struct Operands {
  size_t count;
  std::array<Operand, 8> at;

  [[nodiscard]] const SQObject *objectAt(size_t index) const { return std::get_if<SQObject>(&at[index]); }

  [[nodiscard]] SQVM *threadAt(size_t index) const {
    return objectAt(index) != nullptr && sq_isthread(*objectAt(index)) ? _thread(*objectAt(index)) : nullptr;
  }

  void takeLengths() {
    for (size_t index = 0; index + 1 < count; index++) {
      if (auto *text = std::get_if<Text>(&at[index]); text != nullptr && objectAt(index + 1) != nullptr) {
        text->length = sq_isinteger(*objectAt(index + 1)) ? _integer(*objectAt(index + 1)) : -1;
      }
    }
  }
};

template <class Type, class... Types> constexpr bool IS_ONE_OF = (std::is_same_v<Type, Types> || ...);

template <class Member> SQObject objectOf(SQObjectType type, Member SQObjectValue::*member, Member value) {
  SQObject object{};
  object._type = type;
  object._unVal.*member = value;
  return object;
}

template <class Type> Operand operandOf(const Type &value) {
  if constexpr (IS_ONE_OF<Type, SQObject, SQStackInfos>) {
    return value;
  } else if constexpr (IS_ONE_OF<Type, SQFunctionInfo>) {
    return SQStackInfos{value.name, value.source, value.line};
  } else if constexpr (std::is_floating_point_v<Type>) {
    return objectOf(OT_FLOAT, &SQObjectValue::fFloat, static_cast<SQFloat>(value));
  } else if constexpr (std::is_integral_v<Type> || std::is_enum_v<Type>) {
    return objectOf(OT_INTEGER, &SQObjectValue::nInteger, static_cast<SQInteger>(value));
  } else if constexpr (!std::is_pointer_v<Type>) {
    return objectOf(OT_USERPOINTER, &SQObjectValue::pUserPointer, SQUserPointer(&value));
  } else if (value == nullptr) {
    return SQObject{};
  } else if constexpr (IS_ONE_OF<Type, const char *>) {
    return Text{value, -1};
  } else if constexpr (IS_ONE_OF<Type, SQVM *>) {
    return objectOf(OT_THREAD, &SQObjectValue::pThread, value);
  } else if constexpr (IS_ONE_OF<Type, SQObject *, const SQObject *>) {
    return *value;
  } else if constexpr (std::is_function_v<std::remove_pointer_t<Type>>) {
    return Function{reinterpret_cast<uintptr_t>(value)};
  } else {
    return objectOf(OT_USERPOINTER, &SQObjectValue::pUserPointer, SQUserPointer(value));
  }
}

template <unsigned traits, class Type>
constexpr bool IS_OUTPUT = IS_ONE_OF<Type, SQInteger *, SQBool *, SQFloat *, const char **, SQUserPointer *, SQVM **,
                                     SQStackInfos *, SQFunctionInfo *, SQMemberHandle *> ||
                           ((traits & FILLS) != 0 && IS_ONE_OF<Type, SQObject *>);

template <unsigned traits, class Type> Operand inputOf(const Type &argument) {
  if constexpr (IS_OUTPUT<traits, Type>) {
    return {};
  } else {
    return operandOf(argument);
  }
}

// A call that has failed may have left an output as it was, which can be anything.
template <unsigned traits, class Type> Operand outputOf(const Type &argument, [[maybe_unused]] bool isWritten) {
  if constexpr (IS_OUTPUT<traits, Type>) {
    return isWritten && argument != nullptr ? operandOf(*argument) : Operand();
  } else {
    return {};
  }
}

template <class Result> bool isSuccess([[maybe_unused]] const Result &result) {
  if constexpr (IS_ONE_OF<Result, SQRESULT>) {
    return SQ_SUCCEEDED(result);
  } else if constexpr (IS_ONE_OF<Result, SQBool, bool>) {
    return result != Result();
  } else {
    return true;
  }
}

} // namespace nuthatch::recorder
