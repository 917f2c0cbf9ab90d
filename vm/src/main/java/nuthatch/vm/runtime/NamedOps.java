package nuthatch.vm.runtime;

import nuthatch.vm.bytecode.IfMissing;
import nuthatch.vm.bytecode.MemberLookup;
import org.jspecify.annotations.Nullable;

/** The ops that read and write slots by a constant name. They leave what is not simply there to {@link Members}. */
final class NamedOps {
    private NamedOps() {}

    /** An access by a constant name, with inline caches of where the name was last found, and last not found. */
    abstract static class Named extends Op {
        final String name;
        int lastIndex;

        /** See {@link #locate}. */
        int foundAt;

        @Nullable
        Keys lacking;

        Named(String name, int a, int b) {
            super(a, b);
            this.name = name;
        }

        /**
         * The container that has the slot, whose index is then {@link #foundAt}. For a read of a slot that nothing has,
         * that is {@link Container#ABSENT}. Null if the access takes more, such as a metamethod or an error.
         *
         * @param reference that of the receiver, which may be stale
         */
        abstract @Nullable Container locate(Fiber fiber, int tag, @Nullable Object reference);

        /** The holder, unless the name is not in it. */
        final @Nullable Keyed search(Keyed holder) {
            foundAt = indexIn(holder.keys);
            return foundAt >= 0 ? holder : null;
        }

        private int indexIn(Keys keys) {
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

        @Override
        final @Nullable Container locate(Fiber fiber, int tag, @Nullable Object reference) {
            return isKnownToLack(fiber.vm, tag & Tag.KIND, reference)
                    ? absent(fiber)
                    : locateInValue(fiber, tag, reference);
        }

        private boolean isKnownToLack(Vm vm, int kind, @Nullable Object reference) {
            if (kind == Tag.OBJECT && reference instanceof Table table) {
                return table.keys == lacking && table.delegate() == null && vm.tableClass.keys == typeWithout;
            }
            return kind == Tag.NULL && vm.nullClass.keys == typeWithout;
        }

        private @Nullable Container locateInValue(Fiber fiber, int tag, @Nullable Object reference) {
            Object object = (tag & Tag.KIND) == Tag.OBJECT ? reference : null;
            if (lookup != MemberLookup.TYPE_METHOD && object instanceof Keyed keyed) {
                if (keyed instanceof Instance instance) {
                    Container holder = locateMember(instance);
                    if (holder != null || instance.scriptClass().metamethod(Metamethod.GET) != null) {
                        return holder;
                    }
                } else if (search(keyed) != null) {
                    return keyed;
                } else if (keyed instanceof Table table && table.delegate() != null) {
                    return null;
                }
            } else if (object instanceof ScriptUserData || object instanceof UserPointer) {
                return null;
            }
            return locateMethod(fiber, fiber.vm.typeClass(Tag.typeOf(tag, reference)));
        }

        private @Nullable Container locateMember(Instance instance) {
            ScriptClass type = instance.scriptClass();
            foundAt = lastIndex;
            return type.holdsShared(foundAt, name) ? type : search(instance) != null ? instance : search(type);
        }

        private @Nullable Container locateMethod(Fiber fiber, ScriptClass methods) {
            if (lookup != MemberLookup.OWN && !methods.keys.equals(typeWithout)) {
                foundAt = methods.holds(lastIndex, name) ? lastIndex : methods.keys.find(name);
                if (foundAt >= 0) {
                    lastIndex = foundAt;
                    return methods;
                }
                typeWithout = methods.keys.share();
            }
            return absent(fiber);
        }

        private @Nullable Container absent(Fiber fiber) {
            foundAt = Container.ABSENT;
            return ifMissing == IfMissing.NULL ? fiber.vm.nullClass : null;
        }

        /** Does the whole read, or declines, with false, if that takes more or the value is a weak reference. */
        final boolean load(Fiber fiber, int receiver, int target) {
            Container holder = locate(fiber, fiber.tags[receiver], fiber.references[receiver]);
            if (holder != null && foundAt == Container.ABSENT) {
                fiber.tags[target] = Tag.NULL;
                return true;
            }
            return holder != null && holder.load(foundAt, fiber, target, fiber.frozenBit(receiver));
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
        @Nullable
        Op general(Fiber fiber, int target, int receiver, int cache) {
            int base = fiber.base;
            if (fiber.kind(base + receiver) == Tag.NULL
                    && ifMissing == IfMissing.NULL
                    && !fiber.vm.nullClass.contains(name)) {
                nullMethods = fiber.vm.nullClass.keys.share();
            }
            Op following = load(fiber, base + receiver, base + target)
                    ? next
                    : AccessOps.read(fiber, this, base + target, base + receiver, name, lookup, ifMissing);
            if (lookup != MemberLookup.TYPE_METHOD) {
                c = lastIndex << 1 | (c & OBJECTS) | (Tag.hasReference(fiber.tags[base + target]) ? OBJECTS : 0);
            }
            return following;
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
                    && instance.scriptClass().holdsShared(lastIndex, name)
                    && instance.scriptClass().load(lastIndex, fiber, target, tag & Tag.FROZEN)) {
                fiber.setObject(target + 1, instance, tag & Tag.FROZEN);
                return next;
            }
            return decline(fiber);
        }

        @Override
        @Nullable
        Op general(Fiber fiber, int callee, int receiver, int c) {
            int source = fiber.base + receiver;
            int target = fiber.base + callee;
            fiber.copy(source, target + 1);
            if (!load(fiber, source, target)) {
                // A metamethod's frame may lie over the copy of the receiver.
                Object self = fiber.get(source);
                Op following = AccessOps.read(fiber, this, target, source, name, lookup, ifMissing);
                fiber.set(target + 1, self);
                return following;
            }
            return next;
        }
    }

    static final class SetField extends Named {
        SetField(int receiver, String name, int source) {
            super(name, receiver, source);
        }

        @Override
        @Nullable
        Container locate(Fiber fiber, int tag, @Nullable Object reference) {
            return tag == Tag.OBJECT
                            && reference instanceof Keyed keyed
                            && !(keyed instanceof ScriptClass)
                            && !keyed.keys.hasNativeFields
                    ? search(keyed)
                    : null;
        }

        @Override
        Op execute(Fiber fiber, int receiver, int source, int index) {
            if (fiber.mutableObject(fiber.base + receiver) instanceof Keyed keyed
                    && !(keyed instanceof ScriptClass)
                    && keyed.holdsWritable(index, name)) {
                keyed.store(index, fiber, fiber.base + source);
                return next;
            }
            return decline(fiber);
        }

        @Override
        Op general(Fiber fiber, int receiver, int source, int index) {
            int base = fiber.base;
            Container holder = locate(fiber, fiber.tags[base + receiver], fiber.references[base + receiver]);
            if (holder != null) {
                c = foundAt;
                holder.store(foundAt, fiber, base + source);
            } else {
                Members.set(fiber, fiber.get(base + receiver), name, fiber.get(base + source));
            }
            return next;
        }
    }
}
