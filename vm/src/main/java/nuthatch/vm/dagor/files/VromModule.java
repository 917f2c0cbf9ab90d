package nuthatch.vm.dagor.files;

import java.io.IOException;
import java.io.InputStream;
import java.nio.ByteBuffer;
import java.nio.ByteOrder;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.List;
import java.util.stream.Stream;
import nuthatch.vm.dagor.binding.GamePaths;
import nuthatch.vm.dagor.binding.Host;
import nuthatch.vm.dagor.binding.Sqrat;
import nuthatch.vm.runtime.Fiber;
import nuthatch.vm.stdlib.Builtin;
import nuthatch.vm.syntax.ByteStrings;

/** The module {@code dagor.fs.vrom}. A vromfs is an archive of a game's files. */
public final class VromModule {
    // An archive with a version starts with a label, its platform and two sizes. Then comes an extension of the header,
    // with its own size, flags and the version.
    private static final String LABEL = "VRFx";
    private static final int EXTENSION_OFFSET = 16;
    private static final int VERSION_OFFSET = 20;
    private static final int HEADER_BYTES = 24;

    private VromModule() {}

    public static Object exports(Fiber fiber, Host host) {
        return Builtin.table(
                fiber.vm().heap(),
                List.of(
                        new Builtin(
                                "scan_vrom_folder(params: table): array",
                                "Like `scan_folder` of `dagor.fs`, among a game's packed files alone. Nuthatch mounts"
                                        + " none, so the array is empty.",
                                call -> new FolderScan(call, host).returnPaths(false)),
                        new Builtin(
                                "get_vromfs_dump_version(fname: string): int",
                                "The version in the header of a vromfs archive, or 0 if the file is missing or has none.",
                                call -> {
                                    String name = GamePaths.checked(call.fiber(), host, Sqrat.cString(call, 2));
                                    return call.returns(host.world()
                                            .query(() -> GamePaths.existingFile(host, name)
                                                    .map(VromModule::versionOf)
                                                    .orElse(0L)));
                                })));
    }

    private static long versionOf(Path archive) {
        try (InputStream stream = Files.newInputStream(archive)) {
            byte[] bytes = stream.readNBytes(HEADER_BYTES);
            ByteBuffer header = ByteBuffer.wrap(bytes).order(ByteOrder.LITTLE_ENDIAN);
            boolean valid = bytes.length == HEADER_BYTES
                    && Stream.of("\0\0PC", "\0iOS", "\0and")
                            .anyMatch(platform -> ByteStrings.fromBytes(bytes).startsWith(LABEL + platform))
                    && header.getChar(EXTENSION_OFFSET) >= HEADER_BYTES - EXTENSION_OFFSET;
            return valid ? Integer.toUnsignedLong(header.getInt(VERSION_OFFSET)) : 0;
        } catch (IOException unreadable) {
            return 0;
        }
    }
}
