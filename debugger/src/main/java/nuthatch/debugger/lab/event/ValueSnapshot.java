package nuthatch.debugger.lab.event;

import nuthatch.vm.syntax.Type;
import org.jspecify.annotations.Nullable;

/** A value as it was at one time. Names and strings of the VM are byte strings, with one byte in each char. */
public sealed interface ValueSnapshot {
    Type type();

    /** Equal for two snapshots of one value, even if what is known about an object has changed between them. */
    default Object key() {
        return this;
    }

    record Null() implements ValueSnapshot {
        @Override
        public Type type() {
            return Type.NULL;
        }
    }

    /** A {@code Long}, {@code Float}, {@code Boolean} or {@code String}. */
    record Scalar(Type type, Object value) implements ValueSnapshot {}

    /**
     * A userpointer.
     *
     * @param target what it leads to, in words; null for the null pointer
     */
    record Pointer(long address, @Nullable String target) implements ValueSnapshot {
        @Override
        public Type type() {
            return Type.USERPOINTER;
        }
    }

    /**
     * A reference to an object, such as a table or a closure. Its contents are in a {@link ProgramSnapshot}.
     *
     * @param identity the same for every reference to one object, different for all others in the run, and never 0
     * @param frozen whether the object cannot be changed through this reference
     * @param name that of a function that has one; else empty
     * @param number what the user knows an object by, from 1 in the order of creation; less for one that came with the VM
     * @param arity that of a function, or of the constructor of a class
     */
    record ObjectRef(Type type, long identity, boolean frozen, WellKnown role, String name, int number, Arity arity)
            implements ValueSnapshot {
        @Override
        public Object key() {
            return frozen ? -identity : identity;
        }
    }

    /** The objects that every VM has. */
    enum WellKnown {
        NONE,
        ROOT_TABLE,
        REGISTRY,
        CONST_TABLE,
        MAIN_THREAD
    }

    /**
     * Something on the host's side, such as a C variable, an address or a constant, which the producer has put into words.
     * The VM would see it as an opaque pointer.
     *
     * @param cType empty if it has none to show
     */
    record HostValue(String cType, String text) implements ValueSnapshot {
        @Override
        public Type type() {
            return Type.USERPOINTER;
        }
    }
}
