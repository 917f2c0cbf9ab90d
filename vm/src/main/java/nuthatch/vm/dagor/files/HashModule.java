package nuthatch.vm.dagor.files;

import java.io.IOException;
import java.io.InputStream;
import java.io.OutputStream;
import java.nio.file.Files;
import java.nio.file.Path;
import java.security.DigestInputStream;
import java.security.MessageDigest;
import java.security.NoSuchAlgorithmException;
import java.util.HexFormat;
import java.util.List;
import java.util.UUID;
import java.util.zip.CRC32;
import nuthatch.vm.dagor.binding.GamePaths;
import nuthatch.vm.dagor.binding.Host;
import nuthatch.vm.dagor.binding.Sqrat;
import nuthatch.vm.runtime.Fiber;
import nuthatch.vm.runtime.NativeCall;
import nuthatch.vm.runtime.ScriptError;
import nuthatch.vm.stdlib.Builtin;
import nuthatch.vm.syntax.ByteStrings;

/** The module {@code hash}. */
public final class HashModule {
    private HashModule() {}

    public static Object exports(Fiber fiber, Host host) {
        return Builtin.table(
                fiber.vm().heap(),
                List.of(
                        ofString("md5", "MD5"),
                        ofString("sha1", "SHA-1"),
                        ofString("sha256", "SHA-256"),
                        ofString("sha3_256", "SHA3-256"),
                        ofFile(host, "file_sha256", "SHA-256"),
                        ofFile(host, "file_sha3_256", "SHA3-256"),
                        new Builtin(
                                "crc32(data: string, [initSum: int]): string",
                                "What `crc32_int` gives, as eight hexadecimal digits.",
                                call -> call.returns(HexFormat.of().toHexDigits(crc32(call)))),
                        new Builtin(
                                "crc32_int(data: string, [initSum: int]): int",
                                "The CRC-32 of a string. To go on from an earlier checksum, pass its complement.",
                                call -> call.returnsInteger(Integer.toUnsignedLong(crc32(call)))),
                        new Builtin(
                                "create_guid(): string",
                                "A new UUID of version 7, which is made of the time and random bits.",
                                call -> call.returns(host.world().query(HashModule::newGuid)))));
    }

    private static Builtin ofString(String name, String algorithm) {
        return new Builtin(
                name + "(data: string): string",
                "The " + algorithm + " digest of a string, in lower-case hexadecimal.",
                call -> call.returns(
                        HexFormat.of().formatHex(digest(algorithm).digest(ByteStrings.toBytes(call.string(2))))));
    }

    private static Builtin ofFile(Host host, String name, String algorithm) {
        return new Builtin(
                name + "(fileName: string): string",
                "The " + algorithm + " digest of a file, in lower-case hexadecimal. Throws if it is missing or empty.",
                call -> {
                    String file = GamePaths.checked(call.fiber(), host, Sqrat.cString(call, 2));
                    return call.returns(host.world().query(() -> digestFile(host, file, digest(algorithm))));
                });
    }

    private static String digestFile(Host host, String name, MessageDigest digest) {
        ScriptError unopened = new ScriptError("Failed to open file '" + name + "'");
        Path file = GamePaths.existingFile(host, name).orElseThrow(() -> unopened);
        try (InputStream stream = new DigestInputStream(Files.newInputStream(file), digest)) {
            if (stream.transferTo(OutputStream.nullOutputStream()) == 0) {
                throw new ScriptError("Failed to read file '" + name + "'");
            }
            return HexFormat.of().formatHex(digest.digest());
        } catch (IOException unreadable) {
            throw unopened;
        }
    }

    private static MessageDigest digest(String algorithm) {
        try {
            return MessageDigest.getInstance(algorithm);
        } catch (NoSuchAlgorithmException missing) {
            throw new ScriptError("this Java runtime lacks the digest " + algorithm);
        }
    }

    /**
     * CRC-32 from any starting value. The JDK's register always starts as all ones. Another start is the same as
     * flipping the differing bits in the first four bytes of the input. If the input is shorter, the remaining bits are
     * flipped in the result.
     */
    private static int crc32(NativeCall call) {
        byte[] data = ByteStrings.toBytes(call.string(2));
        int difference = call.top() > 2 ? ~(int) call.integer(3) : 0;
        for (int index = 0; index < data.length && difference != 0; index++) {
            data[index] ^= (byte) difference;
            difference >>>= Byte.SIZE;
        }
        CRC32 checksum = new CRC32();
        checksum.update(data);
        return (int) checksum.getValue() ^ difference;
    }

    /** A UUID of version 7: 48 bits of time, then the version, and then the variant and random bits as in version 4. */
    private static String newGuid() {
        UUID random = UUID.randomUUID();
        long high = (System.currentTimeMillis() << 16) | 0x7000 | (random.getMostSignificantBits() & 0x0FFF);
        return new UUID(high, random.getLeastSignificantBits()).toString();
    }
}
