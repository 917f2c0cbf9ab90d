package nuthatch.vm.runtime;

import nuthatch.vm.bytecode.IfMissing;
import nuthatch.vm.bytecode.MemberLookup;
import org.jspecify.annotations.Nullable;

/** The ops that read and write slots by a computed key. They handle what is simply there and leave the rest to {@link Members}. */
final class AccessOps {
    private AccessOps() {}

    /** Does any read, and gives what its op is to return. */
    static @Nullable Op read(
            Fiber fiber, Op op, int target, int receiver, Object key, MemberLookup lookup, IfMissing ifMissing) {
        Object value = Members.find(fiber, fiber.get(receiver), key, lookup);
        if (value != null) {
            fiber.set(target, value);
        } else if (ifMissing == IfMissing.NULL) {
            fiber.tags[target] = Tag.NULL;
        } else if (ifMissing == IfMissing.FAIL) {
            return fiber.raise(ScriptError.missingMember(fiber.vm.version(), fiber.typeAt(receiver), key));
        }
        return op.next;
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
        @Nullable
        Op general(Fiber fiber, int target, int receiver, int key) {
            int base = fiber.base;
            if (fiber.object(base + receiver) instanceof Table table) {
                int index = table.indexOf(fiber, base + key);
                if (index >= 0 && table.load(index, fiber, base + target, fiber.frozenBit(base + receiver))) {
                    return next;
                }
            }
            return read(fiber, this, base + target, base + receiver, fiber.get(base + key), lookup, ifMissing);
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
                int index = table.indexOf(fiber, base + key);
                table.store(index >= 0 ? index : table.add(fiber.get(base + key)), fiber, base + source);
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
