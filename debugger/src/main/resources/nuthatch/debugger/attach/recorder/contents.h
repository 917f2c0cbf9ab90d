// Writes what is in the objects at the top of a stack, so that their cards can be opened.
#pragma once

#include "values.h"

namespace nuthatch::recorder {

class Contents {
public:
  Contents(RecordingFile &recording, Values &allValues) : file(recording), values(allValues) {}

  // Not for use in a release hook, where a container may be in the middle of a change.
  void write(SQVM &thread) {
    const SQInteger top = std::min(thread._top, static_cast<SQInteger>(thread._stack.size()));
    for (SQInteger at = std::max({top - MOST_SLOTS, thread._stackbase, SQInteger(0)}); at < top; at++) {
      const SQObject &object = thread._stack[at];
      if (ISREFCOUNTED(sq_type(object)) == 0 || sq_isstring(object)) {
        continue;
      }
      members.clear();
      const SQInteger hidden = addMembers(object);
      addLinks(object);
      const uint64_t identity = values.identityOf(object);
      std::string &last = recent[identity % recent.size()];
      const bool hasChanged = last != members.view();
      last = members.view();
      Bytes &record = file.begin(Record::CONTENTS).number(identity).number(_refcounted(object)->_uiRef);
      record.number(hidden).number(hasChanged).text(hasChanged ? last : std::string_view());
    }
  }

private:
  static constexpr SQInteger MOST_SLOTS = 6;
  static constexpr SQInteger MOST_MEMBERS = 32;

  // Gives how many it has left out.
  SQInteger addMembers(const SQObject &object) {
    switch (sq_type(object)) {
    case OT_TABLE:
      return addSlots(*_table(object), [](const SQObject &value) { return value; });
    case OT_CLASS:
      return addSlots(*_class(object)->_members, [&](const SQObject &at) { return memberOf(*_class(object), at); });
    case OT_INSTANCE:
      return addSlots(*_instance(object)->_class->_members, [&](const SQObject &at) {
        const SQObjectPtr *fields = _instance(object)->_values;
        return _isfield(at) ? Operand(SQObject(fields[_member_idx(at)])) : memberOf(*_instance(object)->_class, at);
      });
    case OT_ARRAY:
      return addEach(_array(object)->Size(), [&](SQInteger index) {
        add(objectOf(OT_INTEGER, &SQObjectValue::nInteger, index), _array(object)->_values[index]);
      });
    case OT_CLOSURE:
      return addEach(_closure(object)->_function->_noutervalues, [&](SQInteger index) {
        const SQObject &cell = _closure(object)->_outervalues[index];
        add(_closure(object)->_function->_outervalues[index]._name,
            sq_type(cell) == OT_OUTER ? *_outer(cell)->_valptr : cell);
      });
    case OT_NATIVECLOSURE:
      return addEach(_nativeclosure(object)->_noutervalues, [&](SQInteger index) {
        link("free variable " + std::to_string(index), _nativeclosure(object)->_outervalues[index]);
      });
    default:
      return 0;
    }
  }

  template <class Add> static SQInteger addEach(SQInteger count, Add addOne) {
    for (SQInteger index = 0; index < std::min(count, MOST_MEMBERS); index++) {
      addOne(index);
    }
    return std::max(count - MOST_MEMBERS, SQInteger(0));
  }

  template <class Read> SQInteger addSlots(SQTable &table, Read read) {
    SQObjectPtr position;
    SQObjectPtr key;
    SQObjectPtr value;
    return addEach(table.CountUsed(), [&](SQInteger) {
      position = table.Next(true, position, key, value);
      add(key, read(value));
    });
  }

  // A native field lies in the host's memory, which is not read.
  static Operand memberOf(SQClass &type, const SQObject &at) {
    if (_isnativefield(at)) {
      return {};
    }
    return SQObject((_isfield(at) ? type._defaultvalues : type._methods)[_member_idx(at)].val);
  }

  void addLinks(const SQObject &object) {
    switch (sq_type(object)) {
    case OT_TABLE:
      link("(delegate)", OT_TABLE, _table(object)->_delegate);
      break;
    case OT_USERDATA:
      link("(pointer)", _userdataval(object));
      link("(type tag)", _userdata(object)->_typetag);
      link("(release hook)", _userdata(object)->_hook);
      link("(delegate)", OT_TABLE, _userdata(object)->_delegate);
      break;
    case OT_INSTANCE:
      link("(pointer)", _instance(object)->_userpointer);
      link("(release hook)", _instance(object)->_hook);
      link("(class)", OT_CLASS, _instance(object)->_class);
      break;
    case OT_CLASS:
      link("(type tag)", _class(object)->_typetag);
      link("(release hook)", _class(object)->_hook);
      link("(base)", OT_CLASS, _class(object)->_base);
      break;
    case OT_NATIVECLOSURE:
      if (values.isThunk(reinterpret_cast<uintptr_t>(_nativeclosure(object)->_function))) {
        link("(C function)", _nativeclosure(object)->_function);
      }
      break;
    case OT_WEAKREF:
      link("(target)", _weakref(object)->_obj);
      break;
    case OT_GENERATOR:
      link("(function)", _generator(object)->_closure);
      break;
    default:
      break;
    }
  }

  void add(const SQObject &key, const Operand &value) {
    values.write(members, key);
    values.write(members, value, false);
  }

  void link(std::string_view name, const SQObject &value) {
    Values::writeWords(members, name);
    values.write(members, value);
  }

  void link(std::string_view name, SQObjectType type, SQRefCounted *object) {
    if (object != nullptr) {
      link(name, objectOf(type, &SQObjectValue::pRefCounted, object));
    }
  }

  template <class Target> void link(std::string_view name, Target *pointer) {
    if (pointer != nullptr) {
      Values::writeWords(members, name);
      values.write(members, operandOf(pointer), false);
    }
  }

  RecordingFile &file;
  Values &values;
  Bytes members;

  // The members that were last written, by the low bits of the object's identity. A reader keeps the same list.
  std::array<std::string, 256> recent;
};

} // namespace nuthatch::recorder
