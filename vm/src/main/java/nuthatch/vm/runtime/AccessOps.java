package nuthatch.vm.runtime;

import nuthatch.vm.bytecode.IfMissing;
import nuthatch.vm.bytecode.MemberLookup;
import org.jspecify.annotations.Nullable;

/** The ops that read and write slots. They handle what is simply there and leave the rest to {@link Members}. */
final class AccessOps {
    private AccessOps() {}

    private static void missing(Fiber fiber, int target, int receiver, Object key, IfMissing ifMissing) {
        if (ifMissing == IfMissing.NULL) {
            fiber.tags[target] = Tag.NULL;
        } else if (ifMissing == IfMissing.FAIL) {
            throw ScriptError.missingMember(fiber.vm.version(), fiber.typeAt(receiver), key);
        }
    }

    private static void read(
            Fiber fiber, int target, int receiver, Object key, MemberLookup lookup, IfMissing ifMissing) {
        Object value = Members.find(fiber, fiber.get(receiver), key, lookup);
        if (value != null) {
            fiber.set(target, value);
        } else {
            missing(fiber, target, receiver, key, ifMissing);
        }
    }

    /** An access by a constant name, with inline caches of where the name was last found, and last not found. */
    private abstract static class Named extends Op {
        final String name;
        int lastIndex;
        private @Nullable Keys lacking;

        Named(String name, int a, int b) {
            super(a, b);
            this.name = name;
        }

        final int indexIn(Keys keys) {
            if (keys.holds(lastIndex, name)) {
                return lastIndex;
            } else if (keys.equals(lacking)) {
                return -1;
            }
            int index = keys.find(name);
            if (index >= 0) {
                lastIndex = index;
            } else if (keys.isShared()) {
                lacking = keys;
            }
            return index;
        }
    }

    private abstract static class NamedRead extends Named {
        final MemberLookup lookup;
        final IfMissing ifMissing;
        private @Nullable Keys typeWithout;

        NamedRead(String name, int target, int receiver, MemberLookup lookup, IfMissing ifMissing) {
            super(name, target, receiver);
            this.lookup = lookup;
            this.ifMissing = ifMissing;
        }

        /** Does the whole read, or declines, with false, if that takes a metamethod or a weak reference. */
        final boolean search(Fiber fiber, int receiver, int target) {
            Object object = fiber.object(receiver);
            int frozen = fiber.frozenBit(receiver);
            if (lookup != MemberLookup.TYPE_METHOD && object instanceof Keyed keyed) {
                int index = indexIn(keyed.keys);
                if (index >= 0) {
                    return keyed.load(index, fiber, target, frozen);
                } else if (keyed instanceof Instance instance) {
                    index = indexIn(instance.scriptClass().keys);
                    return index >= 0 && instance.scriptClass().load(index, fiber, target, frozen);
                } else if (keyed instanceof Table table && table.delegate() != null) {
                    return false;
                }
            } else if (object instanceof ScriptUserData || object instanceof UserPointer) {
                return false;
            }
            ScriptClass methods = fiber.vm.typeClass(fiber.typeAt(receiver));
            if (lookup != MemberLookup.OWN && !methods.keys.equals(typeWithout)) {
                int index = methods.keys.holds(lastIndex, name) ? lastIndex : methods.keys.find(name);
                if (index >= 0) {
                    lastIndex = index;
                    return methods.load(index, fiber, target, frozen);
                }
                typeWithout = methods.keys.share();
            }
            missing(fiber, target, receiver, name, ifMissing);
            return true;
        }
    }

    /** Its cache holds an index and, in the lowest bit, whether it has ever read anything but a scalar. */
    static final class GetField extends NamedRead {
        private static final int OBJECTS = 1;
        private static final int NOTHING_CACHED = ~OBJECTS;

        /** The names of null's methods, if reading from null is known to give null. */
        private @Nullable Keys nullMethods;

        GetField(int target, int receiver, String name, MemberLookup lookup, IfMissing ifMissing) {
            super(name, target, receiver, lookup, ifMissing);
            c = NOTHING_CACHED;
        }

        @Override
        Op execute(Fiber fiber, int target, int receiver, int cache) {
            int source = fiber.base + receiver;
            int index = cache >>> 1;
            if (fiber.object(source) instanceof Keyed keyed && keyed.keys.holds(index, name)) {
                int frozen = fiber.frozenBit(source);
                if ((cache & OBJECTS) == 0
                        ? keyed.loadScalar(index, fiber, fiber.base + target, frozen)
                        : keyed.load(index, fiber, fiber.base + target, frozen)) {
                    return next;
                }
            } else if (fiber.kind(source) == Tag.NULL && fiber.vm.nullClass.keys.equals(nullMethods)) {
                fiber.tags[fiber.base + target] = Tag.NULL;
                return next;
            }
            return decline(fiber);
        }

        @Override
        Op general(Fiber fiber, int target, int receiver, int cache) {
            int base = fiber.base;
            if (fiber.kind(base + receiver) == Tag.NULL
                    && ifMissing == IfMissing.NULL
                    && !fiber.vm.nullClass.contains(name)) {
                nullMethods = fiber.vm.nullClass.keys.share();
            }
            if (!search(fiber, base + receiver, base + target)) {
                read(fiber, base + target, base + receiver, name, lookup, ifMissing);
            }
            if (lookup != MemberLookup.TYPE_METHOD) {
                c = lastIndex << 1 | (c & OBJECTS) | (Tag.hasReference(fiber.tags[base + target]) ? OBJECTS : 0);
            }
            return next;
        }
    }

    /** Puts a method in one register and its receiver in the next, ready for a call. */
    static final class GetMethod extends NamedRead {
        GetMethod(int callee, int receiver, String name, MemberLookup lookup, IfMissing ifMissing) {
            super(name, callee, receiver, lookup, ifMissing);
        }

        @Override
        Op execute(Fiber fiber, int callee, int receiver, int c) {
            int source = fiber.base + receiver;
            int target = fiber.base + callee;
            byte tag = fiber.tags[source];
            if (fiber.object(source) instanceof Instance instance
                    && lookup != MemberLookup.TYPE_METHOD
                    && instance.scriptClass().loadMethod(lastIndex, name, fiber, target, tag & Tag.FROZEN)) {
                fiber.setObject(target + 1, instance, tag & Tag.FROZEN);
                return next;
            }
            return decline(fiber);
        }

        @Override
        Op general(Fiber fiber, int callee, int receiver, int c) {
            int source = fiber.base + receiver;
            int target = fiber.base + callee;
            fiber.copy(source, target + 1);
            if (!search(fiber, source, target)) {
                // A metamethod's frame may lie over the copy of the receiver.
                Object self = fiber.get(source);
                read(fiber, target, source, name, lookup, ifMissing);
                fiber.set(target + 1, self);
            }
            return next;
        }
    }

    static final class SetField extends Named {
        SetField(int receiver, String name, int source) {
            super(name, receiver, source);
        }

        @Override
        Op execute(Fiber fiber, int receiver, int source, int index) {
            if (fiber.mutableObject(fiber.base + receiver) instanceof Keyed keyed
                    && !(keyed instanceof ScriptClass)
                    && keyed.keys.holds(index, name)
                    && !keyed.keys.hasNativeFields) {
                keyed.store(index, fiber, fiber.base + source);
                return next;
            }
            return decline(fiber);
        }

        @Override
        Op general(Fiber fiber, int receiver, int source, int index) {
            int base = fiber.base;
            if (fiber.mutableObject(base + receiver) instanceof Keyed keyed
                    && !(keyed instanceof ScriptClass)
                    && !keyed.keys.hasNativeFields
                    && indexIn(keyed.keys) >= 0) {
                c = lastIndex;
                keyed.store(lastIndex, fiber, base + source);
            } else {
                Members.set(fiber, fiber.get(base + receiver), name, fiber.get(base + source));
            }
            return next;
        }
    }

    static final class GetIndex extends Op {
        private final MemberLookup lookup;
        private final IfMissing ifMissing;

        GetIndex(int target, int receiver, int key, MemberLookup lookup, IfMissing ifMissing) {
            super(target, receiver, key);
            this.lookup = lookup;
            this.ifMissing = ifMissing;
        }

        @Override
        Op execute(Fiber fiber, int target, int receiver, int key) {
            int base = fiber.base;
            return fiber.object(base + receiver) instanceof Array array
                            && array.hasIndex(fiber, base + key)
                            && array.load(
                                    (int) fiber.payloads[base + key],
                                    fiber,
                                    base + target,
                                    fiber.frozenBit(base + receiver))
                    ? next
                    : decline(fiber);
        }

        @Override
        Op general(Fiber fiber, int target, int receiver, int key) {
            int base = fiber.base;
            if (fiber.object(base + receiver) instanceof Table table) {
                int index = table.indexOf(fiber, base + key);
                if (index >= 0 && table.load(index, fiber, base + target, fiber.frozenBit(base + receiver))) {
                    return next;
                }
            }
            read(fiber, base + target, base + receiver, fiber.get(base + key), lookup, ifMissing);
            return next;
        }
    }

    static final class SetIndex extends Op {
        SetIndex(int receiver, int key, int source) {
            super(receiver, key, source);
        }

        @Override
        Op execute(Fiber fiber, int receiver, int key, int source) {
            int base = fiber.base;
            if (fiber.mutableObject(base + receiver) instanceof Array array && array.hasIndex(fiber, base + key)) {
                array.store((int) fiber.payloads[base + key], fiber, base + source);
                return next;
            }
            return decline(fiber);
        }

        @Override
        Op general(Fiber fiber, int receiver, int key, int source) {
            int base = fiber.base;
            if (fiber.mutableObject(base + receiver) instanceof Table table) {
                int index = table.indexOf(fiber, base + key);
                if (index >= 0) {
                    table.store(index, fiber, base + source);
                    return next;
                }
            }
            Members.set(fiber, fiber.get(base + receiver), fiber.get(base + key), fiber.get(base + source));
            return next;
        }
    }

    /** Comes before an update such as {@code +=}, which fails on a frozen receiver before it reads anything. */
    static final class RequireMutable extends Op {

        RequireMutable(int receiver) {
            super(receiver);
        }

        @Override
        Op execute(Fiber fiber, int receiver, int b, int c) {
            if (fiber.frozenBit(fiber.base + receiver) != 0) {
                fiber.at(this);
                throw ScriptError.immutable(fiber.get(fiber.base + receiver));
            }
            return next;
        }
    }

    static final class NewSlot extends Op {
        private final boolean isStatic;

        NewSlot(int receiver, int key, int source, boolean isStatic) {
            super(receiver, key, source);
            this.isStatic = isStatic;
        }

        @Override
        Op execute(Fiber fiber, int receiver, int key, int source) {
            int base = fiber.base;
            fiber.at(this);
            if (fiber.mutableObject(base + receiver) instanceof Table table && table.delegate() == null) {
                table.store(table.slotFor(fiber.get(base + key)), fiber, base + source);
            } else {
                Members.newSlot(
                        fiber, fiber.get(base + receiver), fiber.get(base + key), fiber.get(base + source), isStatic);
            }
            return next;
        }
    }

    static final class Delete extends Op {

        Delete(int target, int receiver, int key) {
            super(target, receiver, key);
        }

        @Override
        Op execute(Fiber fiber, int target, int receiver, int key) {
            int base = fiber.base;
            fiber.at(this);
            fiber.set(base + target, Members.delete(fiber, fiber.get(base + receiver), fiber.get(base + key)));
            return next;
        }
    }
}
