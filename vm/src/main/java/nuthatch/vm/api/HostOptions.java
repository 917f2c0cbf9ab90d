package nuthatch.vm.api;

import java.nio.ByteBuffer;
import java.nio.charset.Charset;
import java.nio.charset.StandardCharsets;
import java.util.function.IntFunction;

/**
 * How a VM meets its host.
 *
 * @param charset that of the strings that cross the API; ISO 8859-1 passes any bytes unchanged
 * @param allocator makes the memory of a userdata, or of an instance whose class has a size
 * @param releaseEffort how many objects may be visited, on average, for each call that drops a reference, to find
 *     those that have died; up to this many objects in the VM, release hooks are never late
 */
public record HostOptions(Charset charset, IntFunction<Object> allocator, int releaseEffort) {
    /** UTF-8, and a {@link ByteBuffer} for each block. */
    public static final HostOptions DEFAULT = new HostOptions(StandardCharsets.UTF_8, ByteBuffer::allocate, 8);
}
