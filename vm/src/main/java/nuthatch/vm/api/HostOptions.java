package nuthatch.vm.api;

import java.nio.ByteBuffer;
import java.nio.charset.Charset;
import java.nio.charset.StandardCharsets;
import java.util.function.IntFunction;
import nuthatch.vm.syntax.LanguageVersion;

/**
 * How a VM meets its host.
 *
 * @param charset that of the strings that cross the API; ISO 8859-1 passes any bytes unchanged
 * @param allocator makes the memory of a userdata, or of an instance whose class has a size
 * @param releaseEffort how many objects may be visited, on average, for each call that drops a reference, to find
 *     those that have died. It matters only on a very deep stack, of which 16 slots count as one object
 * @param version the Quirrel that a VM opened with these options compiles, and whose library it has
 */
public record HostOptions(Charset charset, IntFunction<Object> allocator, int releaseEffort, LanguageVersion version) {
    /** UTF-8, and a {@link ByteBuffer} for each block. */
    public static final HostOptions DEFAULT = new HostOptions(StandardCharsets.UTF_8, ByteBuffer::allocate, 8);

    /** With no version stated. */
    public HostOptions(Charset charset, IntFunction<Object> allocator, int releaseEffort) {
        this(charset, allocator, releaseEffort, LanguageVersion.UNSTATED);
    }

    public HostOptions withVersion(LanguageVersion stated) {
        return new HostOptions(charset, allocator, releaseEffort, stated);
    }
}
