package nuthatch.vm.dagor.files;

import java.nio.file.InvalidPathException;
import java.nio.file.Path;
import java.util.List;
import java.util.Objects;
import java.util.function.BiPredicate;
import java.util.function.Predicate;
import nuthatch.vm.dagor.binding.GamePaths;
import nuthatch.vm.dagor.binding.Host;
import nuthatch.vm.dagor.binding.Sqrat;
import nuthatch.vm.heap.Heap;
import nuthatch.vm.runtime.Array;
import nuthatch.vm.runtime.Fiber;
import nuthatch.vm.runtime.NativeCall;
import nuthatch.vm.runtime.NativeFunction;
import nuthatch.vm.runtime.ScriptError;
import nuthatch.vm.runtime.Table;
import nuthatch.vm.runtime.Values;
import nuthatch.vm.stdlib.Builtin;

/** The module {@code dagor.fs}. */
public final class FsModule {
    private final Host host;
    private final Disk disk;

    private FsModule(Host host) {
        this.host = host;
        disk = new Disk(host);
    }

    public static Object exports(Fiber fiber, Host host) {
        return Builtin.table(fiber.vm().heap(), new FsModule(host).functions());
    }

    private List<Builtin> functions() {
        return List.of(
                Sqrat.function(
                        "file_exists(path: string): bool",
                        "Whether there is such a file in its mount, the working folder or a base path.",
                        askOfPath(disk::fileExists)),
                Sqrat.function(
                        "dir_exists(path: string): bool",
                        "Whether there is such a folder in its mount, the working folder or a base path.",
                        askOfPath(disk::folderExists)),
                Sqrat.function(
                        "mkdir(path: string): bool",
                        "Makes a folder and those around it. True if it then exists.",
                        onPath(disk::makeFolder)),
                Sqrat.function(
                        "mkpath(file_path: string): bool",
                        "Makes the folder that a file of this path would lie in. True if it then exists.",
                        onPath(disk::makeFolderOf)),
                Sqrat.function(
                        "remove_file(path: string): bool",
                        "Deletes a file or an empty folder, and says whether that worked.",
                        onPath(disk::removeFile)),
                Sqrat.function(
                        "remove_dirtree(path: string): bool",
                        "Deletes a folder with all that it holds, and says whether that worked.",
                        onPath(disk::removeFolder)),
                Sqrat.function(
                        "copy_file(src_path: string, dest_path: string): bool",
                        "Copies a file over any other, making folders as needed, and says whether that worked.",
                        onPaths(disk::copyFile)),
                Sqrat.function(
                        "copy_folder(src_path: string, dest_path: string): bool",
                        "Copies all that one folder holds into another, and says whether that worked.",
                        onPaths(disk::copyFolder)),
                Sqrat.function(
                        "move_folder(src_path: string, dest_path: string): bool",
                        "Renames a folder, or merges it into one that exists, and says whether that worked.",
                        onPaths(disk::moveFolder)),
                Sqrat.function(
                        "is_path_absolute(path: string): bool",
                        "Whether a path starts at the root of a file system. One that starts with a mount does not.",
                        call -> call.returns(isAbsolute(Sqrat.cString(call, 2)))),
                new Builtin(
                        "scan_folder(params: table): array",
                        "The sorted paths of the files under `params.root` whose names end in `files_suffix`. The other"
                                + " options are `recursive` and `realfs`, both on, and `directories_only`.",
                        call -> new FolderScan(call, host).returnPaths(true)),
                new Builtin(
                        "find_files(file_mask: string, [params: table]): array",
                        "Tables with the `name`, `isDirectory`, `size` and times of what matches a path that has `*` or"
                                + " `?` in its last part; at most `params.maxCount` of them.",
                        this::findFiles),
                new Builtin(
                        "read_text_from_file(fn: string): string",
                        "The bytes of a file, unchanged. Throws if it cannot be read.",
                        this::read),
                new Builtin(
                        "read_text_from_file_on_disk(fn: string): string",
                        "Like `read_text_from_file`, except that a game never looks among its packed files.",
                        this::read),
                new Builtin(
                        "write_text_to_file(file_path: string, text: string): int",
                        "Replaces a file by the text up to its first NUL, making folders as needed, or throws. The"
                                + " engine gives no integer, so using the result throws too.",
                        this::write),
                new Builtin(
                        "stat(filename: string): table|null",
                        "The `size` of a file and its `atime`, `mtime` and `ctime` in Unix seconds; null if it is missing.",
                        this::stat),
                new Builtin(
                        "resolve_mountpoint(file_path: string): string",
                        "The path with a leading `%mount` replaced by its folder.",
                        call -> call.returns(GamePaths.withoutMount(host, path(call, 2)))));
    }

    private String path(NativeCall call, int index) {
        return GamePaths.checked(call.fiber(), host, Sqrat.cString(call, index));
    }

    private NativeFunction askOfPath(Predicate<String> question) {
        return call -> {
            String path = path(call, 2);
            return call.returns(host.world().query(() -> question.test(path)));
        };
    }

    private NativeFunction onPath(Predicate<String> action) {
        return call -> {
            String path = path(call, 2);
            return call.returns(host.world().effect(() -> action.test(path)));
        };
    }

    private NativeFunction onPaths(BiPredicate<String, String> action) {
        return call -> {
            String source = path(call, 2);
            String target = path(call, 3);
            return call.returns(host.world().effect(() -> action.test(source, target)));
        };
    }

    private static boolean isAbsolute(String path) {
        try {
            return path.startsWith("/")
                    || path.startsWith("\\\\")
                    || Path.of(path).isAbsolute();
        } catch (InvalidPathException impossibleName) {
            return false;
        }
    }

    private int read(NativeCall call) {
        String path = path(call, 2);
        String bytes = host.world().query(() -> GamePaths.read(host, path));
        if (bytes == null) {
            throw new ScriptError("Failed to open file '" + path + "'");
        }
        return call.returns(bytes);
    }

    private int write(NativeCall call) {
        String path = path(call, 2);
        String text = Sqrat.cString(call, 3);
        if (!host.world().effect(() -> disk.writeFile(path, text))) {
            throw new ScriptError("Cannot write text to file \"" + path + "\"");
        }
        return call.returns(call.get(3));
    }

    private int stat(NativeCall call) {
        String path = path(call, 2);
        FileInfo info = host.world()
                .query(() -> GamePaths.candidates(host, path).stream()
                        .map(FileInfo::of)
                        .filter(Objects::nonNull)
                        .findFirst()
                        .orElse(null));
        if (info == null) {
            return 0;
        }
        Table table = new Table(call.heap(), 4);
        table.put("size", info.size());
        table.put("atime", info.accessed());
        table.put("mtime", info.modified());
        table.put("ctime", info.created());
        return call.returns(table);
    }

    private int findFiles(NativeCall call) {
        String mask = path(call, 2).replace('\\', '/');
        int nameStart = mask.lastIndexOf('/') + 1;
        String folder = nameStart == 0 ? "." : mask.substring(0, nameStart);
        Wildcard wildcard = new Wildcard(mask.substring(nameStart));
        Object maxCount = call.top() > 2 ? call.table(3).get("maxCount") : null;
        int limit = maxCount != null && Values.plain(maxCount) instanceof Number count ? count.intValue() : 0;

        FolderContents listing = host.world().query(() -> FolderContents.of(host, folder, wildcard::matches));
        Array found = new Array(call.heap());
        listing.items().stream()
                .limit(limit > 0 ? limit : Integer.MAX_VALUE)
                .forEach(item -> found.add(describe(call.heap(), item)));
        return call.returns(found);
    }

    /** The three flags are constant, as the engine has them on every system but Windows. */
    private static Table describe(Heap heap, FolderContents.Item item) {
        FileInfo info = item.info();
        Table table = new Table(heap);
        table.put("name", item.name());
        table.put("isDirectory", item.isFolder());
        table.put("isReadOnly", true);
        table.put("isHidden", false);
        table.put("isSystem", false);
        if (!item.isFolder()) {
            table.put("size", info == null ? 0 : info.size());
        }
        if (info != null) {
            table.put("accessTime", info.accessed());
            table.put("modifyTime", info.modified());
            table.put("metadataTime", info.created());
        }
        return table;
    }
}
