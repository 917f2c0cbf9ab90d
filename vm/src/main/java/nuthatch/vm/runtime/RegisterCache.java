package nuthatch.vm.runtime;

import java.util.ArrayList;
import java.util.Arrays;
import java.util.BitSet;
import java.util.List;
import nuthatch.vm.bytecode.Transfer;
import org.jspecify.annotations.Nullable;

/**
 * Where each register is at one point of compiled code: only on the stack, or in locals too. One is <em>dirty</em> if its
 * locals are newer than its stack slot.
 */
final class RegisterCache {
    private final Assembler asm;

    /** See {@link CachedRegister#offset}. */
    final int offset;

    /** A {@link TagSet} for each register, which is empty if it is only on the stack. */
    private final int[] tags;

    private final BitSet dirty;

    /** With everything on the stack. */
    RegisterCache(Assembler asm, int registers) {
        this(asm, 0, new int[registers], new BitSet());
    }

    private RegisterCache(Assembler asm, int offset, int[] tags, BitSet dirty) {
        this.offset = offset;
        this.asm = asm;
        this.tags = tags;
        this.dirty = dirty;
    }

    RegisterCache copy() {
        return new RegisterCache(asm, offset, tags.clone(), (BitSet) dirty.clone());
    }

    /** That of a function which is called here, with so many registers, as it starts. */
    RegisterCache ofCallee(Transfer.Call call, int registers) {
        int base = call.callee() + 1;
        int[] arguments = Arrays.copyOf(Arrays.copyOfRange(tags, base, base + call.count()), registers);
        return new RegisterCache(asm, offset + base, arguments, dirty.get(base, base + call.count()));
    }

    /** A register as it would be with these tags. Nothing is noted. */
    CachedRegister as(int register, int newTags) {
        return new CachedRegister(asm, offset, register, newTags);
    }

    /** Null if it is only on the stack. */
    @Nullable
    CachedRegister find(int register) {
        return tags[register] == TagSet.NONE ? null : new CachedRegister(asm, offset, register, tags[register]);
    }

    /** Notes that a register's locals now hold what its stack slot does, or what they held before. */
    void put(CachedRegister cached) {
        tags[cached.register()] = cached.tags();
    }

    /** Notes a new value, whose locals the caller sets. */
    CachedRegister write(int register, int newTags) {
        tags[register] = newTags;
        dirty.set(register);
        return new CachedRegister(asm, offset, register, newTags);
    }

    /** Reads those of some registers that are only on the stack, whatever they hold. */
    void loadAny(BitSet registers) {
        for (int register = registers.nextSetBit(0); register >= 0; register = registers.nextSetBit(register + 1)) {
            if (tags[register] == TagSet.NONE) {
                CachedRegister cached = new CachedRegister(asm, offset, register, TagSet.ANY);
                cached.loadTag();
                cached.loadValue();
                put(cached);
            }
        }
    }

    /** Forgets the registers from one on, dirty or not. */
    void forgetFrom(int lowest) {
        forget(lowest, tags.length);
    }

    void forget(int from, int to) {
        Arrays.fill(tags, Math.min(from, tags.length), Math.min(to, tags.length), TagSet.NONE);
        dirty.clear(from, to);
    }

    /** In rising order. */
    List<CachedRegister> dirtyBelow(int end) {
        List<CachedRegister> found = new ArrayList<>();
        for (int register = dirty.nextSetBit(0);
                register >= 0 && register < end;
                register = dirty.nextSetBit(register + 1)) {
            found.add(new CachedRegister(asm, offset, register, tags[register]));
        }
        return found;
    }

    /** Writes the dirty registers from one on to the stack. */
    void flushFrom(int lowest) {
        flush(lowest, tags.length);
    }

    void flush(int from, int to) {
        for (CachedRegister cached : dirtyBelow(to)) {
            if (cached.register() >= from) {
                cached.writeTo(cached.register());
            }
        }
        dirty.clear(from, to);
    }

    /** Makes this describe the other as well, and says whether that took a change. */
    boolean widen(RegisterCache other) {
        boolean changed = false;
        for (int register = 0; register < tags.length; register++) {
            boolean cached = tags[register] != TagSet.NONE && other.tags[register] != TagSet.NONE;
            int joined = cached ? tags[register] | other.tags[register] : TagSet.NONE;
            boolean isDirty = cached && (dirty.get(register) || other.dirty.get(register));
            changed |= joined != tags[register] || isDirty != dirty.get(register);
            tags[register] = joined;
            dirty.set(register, isDirty);
        }
        return changed;
    }

    /** Moves values to where another, which has been {@linkplain #widen widened} by this, expects them. */
    void moveTo(RegisterCache wider) {
        for (int register = 0; register < tags.length; register++) {
            CachedRegister from = find(register);
            CachedRegister to = wider.find(register);
            if (from != null && to != null) {
                from.copyTo(to);
            } else if (from != null && dirty.get(register)) {
                from.writeTo(register);
            }
        }
    }
}
