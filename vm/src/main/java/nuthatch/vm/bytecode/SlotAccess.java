package nuthatch.vm.bytecode;

import java.util.List;

/**
 * Instructions that read and write the slots of a value, which is called the receiver. Their names are interned
 * strings.
 */
public sealed interface SlotAccess extends Instruction {
    record GetField(int target, int receiver, String name, MemberLookup lookup, IfMissing ifMissing)
            implements SlotAccess {
        @Override
        public List<Integer> reads() {
            return ifMissing == IfMissing.KEEP ? List.of(receiver, target) : List.of(receiver);
        }
    }

    /** Puts a method in the target and its receiver in the next register, ready for a {@link Transfer.Call}. */
    record GetMethod(int target, int receiver, String name, MemberLookup lookup, IfMissing ifMissing)
            implements SlotAccess {
        @Override
        public List<Integer> reads() {
            return List.of(receiver);
        }

        @Override
        public List<Integer> writes() {
            return List.of(target, target + 1);
        }
    }

    record SetField(int receiver, String name, int source) implements SlotAccess {
        @Override
        public List<Integer> reads() {
            return List.of(receiver, source);
        }
    }

    record GetIndex(int target, int receiver, int key, MemberLookup lookup, IfMissing ifMissing) implements SlotAccess {
        @Override
        public List<Integer> reads() {
            return ifMissing == IfMissing.KEEP ? List.of(receiver, key, target) : List.of(receiver, key);
        }
    }

    record SetIndex(int receiver, int key, int source) implements SlotAccess {
        @Override
        public List<Integer> reads() {
            return List.of(receiver, key, source);
        }
    }

    /** Comes before an update such as {@code +=}, which fails on a frozen receiver before it reads anything. */
    record RequireMutable(int receiver) implements SlotAccess {
        @Override
        public List<Integer> reads() {
            return List.of(receiver);
        }
    }

    /** The operator {@code <-}, or a member of a class or table literal. */
    record NewSlot(int receiver, int key, int source, boolean isStatic) implements SlotAccess {
        @Override
        public List<Integer> reads() {
            return List.of(receiver, key, source);
        }
    }

    /** Removes a slot and gives its value. */
    record Delete(int target, int receiver, int key) implements SlotAccess {
        @Override
        public List<Integer> reads() {
            return List.of(receiver, key);
        }
    }
}
