package nuthatch.vm.runtime;

import nuthatch.vm.runtime.Members.Lookup;
import org.jspecify.annotations.Nullable;

/** Instructions that read and write slots. They handle what is simply there and leave the rest to {@link Members}. */
public final class Accesses {
    private Accesses() {}

    /** What a read gives where there is no such slot. */
    public enum IfMissing {
        FAIL,
        NULL,
        /** The target keeps its value, which is the default in a pattern. */
        KEEP;

        private String mark() {
            return this == FAIL ? "" : "?";
        }
    }

    private static void read(Fiber fiber, int target, int receiver, Object key, Lookup lookup, IfMissing ifMissing) {
        Object value = Members.find(fiber, fiber.get(receiver), key, lookup);
        if (value != null) {
            fiber.set(target, value);
        } else if (ifMissing == IfMissing.NULL) {
            fiber.tags[target] = Tag.NULL;
        } else if (ifMissing == IfMissing.FAIL) {
            throw ScriptError.missingIndex(key);
        }
    }

    /** An access by a constant name, with an inline cache: the index at which the name was last found. */
    private abstract static class Named extends Instruction {
        final String name;
        private int lastIndex;

        Named(String name) {
            this.name = name;
        }

        final int indexIn(Dictionary dictionary) {
            Keys keys = dictionary.keys;
            if (keys.holds(lastIndex, name)) {
                return lastIndex;
            }
            int index = keys.find(name);
            if (index >= 0) {
                lastIndex = index;
            }
            return index;
        }

        /** Copies the member to a slot if that takes neither a metamethod nor a weak read. */
        final boolean tryLoad(Fiber fiber, int receiver, int target, Lookup lookup) {
            Object object = fiber.object(receiver);
            int frozen = fiber.frozenBit(receiver);
            if (lookup != Lookup.TYPE_METHOD) {
                if (object instanceof Table table) {
                    int index = indexIn(table);
                    if (index >= 0 || table.delegate() != null) {
                        return index >= 0 && table.load(index, fiber, target, frozen);
                    }
                } else if (object instanceof Instance instance) {
                    ScriptClass type = instance.scriptClass();
                    int member = indexIn(type);
                    if (member < 0) {
                        return false;
                    }
                    int field = type.fieldOf(member);
                    return field < 0
                            ? type.load(member, fiber, target, frozen)
                            : instance.load(field, fiber, target, frozen);
                } else if (object != null && !(object instanceof Array || object instanceof String)) {
                    return false;
                }
            }
            if (lookup == Lookup.OWN || object instanceof UserPointer) {
                return false;
            }
            ScriptClass methods = fiber.vm.typeClass(fiber.typeAt(receiver));
            int member = indexIn(methods);
            return member >= 0 && methods.load(member, fiber, target, frozen);
        }
    }

    public static final class GetField extends Named {
        private final int target;
        private final int receiver;
        private final Lookup lookup;
        private final IfMissing ifMissing;

        public GetField(int target, int receiver, String name, Lookup lookup, IfMissing ifMissing) {
            super(name);
            this.target = target;
            this.receiver = receiver;
            this.lookup = lookup;
            this.ifMissing = ifMissing;
        }

        @Override
        Instruction execute(Fiber fiber) {
            int base = fiber.base;
            if (!tryLoad(fiber, base + receiver, base + target, lookup)) {
                fiber.at(this);
                read(fiber, base + target, base + receiver, name, lookup, ifMissing);
            }
            return next;
        }

        @Override
        public String describe(Notation as) {
            return as.target(target) + " = " + as.register(receiver) + ifMissing.mark() + "." + name;
        }
    }

    /** Puts a method in one register and its receiver in the next, ready for a call. */
    public static final class GetMethod extends Named {
        private final int callee;
        private final int receiver;
        private final Lookup lookup;
        private final IfMissing ifMissing;

        public GetMethod(int callee, int receiver, String name, Lookup lookup, IfMissing ifMissing) {
            super(name);
            this.callee = callee;
            this.receiver = receiver;
            this.lookup = lookup;
            this.ifMissing = ifMissing;
        }

        @Override
        Instruction execute(Fiber fiber) {
            int target = fiber.base + callee;
            int source = fiber.base + receiver;
            fiber.copy(source, target + 1);
            if (!tryLoad(fiber, source, target, lookup)) {
                fiber.at(this);
                Object self = fiber.get(source);
                read(fiber, target, source, name, lookup, ifMissing);
                fiber.set(target + 1, self);
            }
            return next;
        }

        @Override
        public String describe(Notation as) {
            return as.target(callee) + ", " + as.register(callee + 1) + " = " + as.register(receiver) + ifMissing.mark()
                    + "." + name + ", " + as.register(receiver);
        }
    }

    public static final class SetField extends Named {
        private final int receiver;
        private final int source;

        public SetField(int receiver, String name, int source) {
            super(name);
            this.receiver = receiver;
            this.source = source;
        }

        @Override
        Instruction execute(Fiber fiber) {
            int base = fiber.base;
            Object object = fiber.mutableObject(base + receiver);
            if (object instanceof Table table) {
                int index = indexIn(table);
                if (index >= 0) {
                    table.store(index, fiber, base + source);
                    return next;
                }
            } else if (object instanceof Instance instance) {
                int member = indexIn(instance.scriptClass());
                int field = member < 0 ? -1 : instance.scriptClass().fieldOf(member);
                if (field >= 0) {
                    instance.store(field, fiber, base + source);
                    return next;
                }
            }
            fiber.at(this);
            Members.set(fiber, fiber.get(base + receiver), name, fiber.get(base + source));
            return next;
        }

        @Override
        public String describe(Notation as) {
            return as.register(receiver) + "." + name + " = " + as.register(source);
        }
    }

    public static final class GetIndex extends Instruction {
        private final int target;
        private final int receiver;
        private final int key;
        private final Lookup lookup;
        private final IfMissing ifMissing;

        public GetIndex(int target, int receiver, int key, Lookup lookup, IfMissing ifMissing) {
            this.target = target;
            this.receiver = receiver;
            this.key = key;
            this.lookup = lookup;
            this.ifMissing = ifMissing;
        }

        @Override
        Instruction execute(Fiber fiber) {
            int base = fiber.base;
            Object object = fiber.object(base + receiver);
            int index = indexOf(fiber, object, base + key);
            if (index < 0
                    || !(object instanceof Container container)
                    || !container.load(index, fiber, base + target, fiber.frozenBit(base + receiver))) {
                fiber.at(this);
                read(fiber, base + target, base + receiver, fiber.get(base + key), lookup, ifMissing);
            }
            return next;
        }

        @Override
        public String describe(Notation as) {
            return as.target(target) + " = " + as.register(receiver) + ifMissing.mark() + "[" + as.register(key) + "]";
        }
    }

    public static final class SetIndex extends Instruction {
        private final int receiver;
        private final int key;
        private final int source;

        public SetIndex(int receiver, int key, int source) {
            this.receiver = receiver;
            this.key = key;
            this.source = source;
        }

        @Override
        Instruction execute(Fiber fiber) {
            int base = fiber.base;
            Object object = fiber.mutableObject(base + receiver);
            int index = indexOf(fiber, object, base + key);
            if (index >= 0 && object instanceof Container container) {
                container.store(index, fiber, base + source);
            } else {
                fiber.at(this);
                Members.set(fiber, fiber.get(base + receiver), fiber.get(base + key), fiber.get(base + source));
            }
            return next;
        }

        @Override
        public String describe(Notation as) {
            return as.register(receiver) + "[" + as.register(key) + "] = " + as.register(source);
        }
    }

    /** Where an array or table holds the key in a slot; -1 if it does not, or for any other object. */
    private static int indexOf(Fiber fiber, @Nullable Object object, int keySlot) {
        boolean isInteger = fiber.kind(keySlot) == Tag.INTEGER;
        long integer = fiber.payloads[keySlot];
        if (object instanceof Array array) {
            return isInteger && integer >= 0 && integer < array.size() ? (int) integer : -1;
        } else if (object instanceof Table table) {
            return isInteger ? table.keys.findInteger(integer) : table.keys.find(fiber.plain(keySlot));
        }
        return -1;
    }

    /** Comes before an update such as {@code +=}, which fails on a frozen receiver before it reads anything. */
    public static final class RequireMutable extends Instruction {
        private final int receiver;

        public RequireMutable(int receiver) {
            this.receiver = receiver;
        }

        @Override
        Instruction execute(Fiber fiber) {
            if (fiber.frozenBit(fiber.base + receiver) != 0) {
                fiber.at(this);
                throw ScriptError.immutable(fiber.get(fiber.base + receiver));
            }
            return next;
        }

        @Override
        public String describe(Notation as) {
            return "check that " + as.register(receiver) + " is not frozen";
        }
    }

    public static final class NewSlot extends Instruction {
        private final int receiver;
        private final int key;
        private final int source;
        private final boolean isStatic;

        public NewSlot(int receiver, int key, int source, boolean isStatic) {
            this.receiver = receiver;
            this.key = key;
            this.source = source;
            this.isStatic = isStatic;
        }

        @Override
        Instruction execute(Fiber fiber) {
            int base = fiber.base;
            fiber.at(this);
            if (fiber.mutableObject(base + receiver) instanceof Table table && table.delegate() == null) {
                table.store(table.slotFor(fiber.plain(base + key)), fiber, base + source);
            } else {
                Members.newSlot(
                        fiber, fiber.get(base + receiver), fiber.get(base + key), fiber.get(base + source), isStatic);
            }
            return next;
        }

        @Override
        public String describe(Notation as) {
            return (isStatic ? "static " : "") + as.register(receiver) + "[" + as.register(key) + "] <- "
                    + as.register(source);
        }
    }

    public static final class Delete extends Instruction {
        private final int target;
        private final int receiver;
        private final int key;

        public Delete(int target, int receiver, int key) {
            this.target = target;
            this.receiver = receiver;
            this.key = key;
        }

        @Override
        Instruction execute(Fiber fiber) {
            int base = fiber.base;
            fiber.at(this);
            fiber.set(base + target, Members.delete(fiber, fiber.get(base + receiver), fiber.get(base + key)));
            return next;
        }

        @Override
        public String describe(Notation as) {
            return as.target(target) + " = delete " + as.register(receiver) + "[" + as.register(key) + "]";
        }
    }
}
