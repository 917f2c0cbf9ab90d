package nuthatch.vm.dagor.files;

import java.util.Locale;
import java.util.Set;
import java.util.SortedSet;
import java.util.TreeSet;
import nuthatch.vm.dagor.binding.ErrorLog;
import nuthatch.vm.dagor.binding.GamePaths;
import nuthatch.vm.dagor.binding.Host;
import nuthatch.vm.runtime.Array;
import nuthatch.vm.runtime.NativeCall;
import nuthatch.vm.runtime.Table;
import nuthatch.vm.runtime.Values;
import nuthatch.vm.syntax.ByteStrings;

/** One call of {@code scan_folder}, with the options in its first argument. No packed files are ever mounted. */
final class FolderScan {
    /** A scan for files does not enter these. */
    private static final Set<String> VERSION_CONTROL = Set.of("cvs", ".svn", ".git");

    private final NativeCall call;
    private final Host host;
    private final Table options;
    private final boolean recursive;
    private final boolean foldersOnly;
    private final String suffix;
    private final SortedSet<String> found = new TreeSet<>();

    FolderScan(NativeCall call, Host host) {
        this.call = call;
        this.host = host;
        options = call.table(2);
        recursive = flag("recursive", true);
        foldersOnly = flag("directories_only", false);
        String written = string("files_suffix");
        boolean everything = written.equals("*") || written.equals("*.*");
        boolean extension = written.startsWith("*.") && !hasWildcard(written.substring(1));
        suffix = everything ? "" : extension ? written.substring(1) : written;
    }

    /** Returns the sorted paths. Without the disk there are none, but the options are still checked. */
    int returnPaths(boolean mayUseDisk) {
        String root = string("root").isEmpty() ? "." : string("root");
        if (!foldersOnly && hasWildcard(suffix)) {
            ErrorLog.add(
                    call.fiber(),
                    "find_files_in_folder: bad file_suffix_to_match=\"" + suffix + "\", no wildcard matching allowed!");
        } else if (mayUseDisk && flag("realfs", true)) {
            GamePaths.checked(call.fiber(), host, root);
            scan(root, foldersOnly ? root : GamePaths.withoutMount(host, root));
        }
        Array paths = new Array(call.heap(), found.size());
        found.forEach(paths::add);
        return call.returns(paths);
    }

    private void scan(String folder, String shownAs) {
        call.vm().ticker().heartbeat();
        FolderContents listing = host.world().query(() -> FolderContents.of(host, folder, name -> true));
        Set<String> inner = new TreeSet<>();
        for (FolderContents.Item item : listing.items()) {
            String name = item.name();
            if (foldersOnly ? item.isFolder() : (!item.isFolder() && name.endsWith(suffix))) {
                found.add(shownAs + "/" + name);
            }
            if (recursive && item.isFolder() && entersFolder(name)) {
                inner.add(name);
            }
        }
        inner.forEach(name -> scan(folder + "/" + name, shownAs + "/" + name));
    }

    /**
     * Whether the scan goes into a subfolder. It skips a name with a backslash, which would be read as the path of
     * another folder, perhaps of this very one.
     */
    private boolean entersFolder(String name) {
        return !name.contains("\\") && (foldersOnly || !VERSION_CONTROL.contains(name.toLowerCase(Locale.ROOT)));
    }

    private static boolean hasWildcard(String text) {
        return text.contains("*") || text.contains("?");
    }

    private boolean flag(String key, boolean fallback) {
        Object value = options.get(key);
        return value == null ? fallback : Values.isTrue(value);
    }

    /** Empty unless it is a string. */
    private String string(String key) {
        Object value = options.get(key);
        return value != null && Values.plain(value) instanceof String text ? ByteStrings.beforeNul(text) : "";
    }
}
