package nuthatch.vm.project;

import java.io.IOException;
import java.nio.file.FileSystems;
import java.nio.file.Files;
import java.nio.file.LinkOption;
import java.nio.file.NoSuchFileException;
import java.nio.file.Path;
import java.nio.file.attribute.UserPrincipal;
import java.util.Optional;
import org.jspecify.annotations.Nullable;

/**
 * Whose files may add code to a run: the user's, and those of the script's owner. Anyone can leave a {@code .sqconfig}
 * in a shared folder above a script, so finding one is no reason to obey it.
 */
public final class Trust {
    /** What the system knows of owners. */
    interface Owners {
        /** The owner of a link is that of the link itself. Empty on a file system that has no owners. */
        Optional<UserPrincipal> of(Path file) throws IOException;

        UserPrincipal user() throws IOException;
    }

    private static final class SystemOwners implements Owners {
        @Override
        public Optional<UserPrincipal> of(Path file) throws IOException {
            try {
                return Optional.of(Files.getOwner(file, LinkOption.NOFOLLOW_LINKS));
            } catch (UnsupportedOperationException ownerless) {
                return Optional.empty();
            }
        }

        @Override
        public UserPrincipal user() throws IOException {
            return FileSystems.getDefault()
                    .getUserPrincipalLookupService()
                    .lookupPrincipalByName(System.getProperty("user.name"));
        }
    }

    /** As many as Linux follows. */
    private static final int MOST_LINKS = 40;

    private final @Nullable Path script;
    private final Owners owners;

    Trust(@Nullable Path script, Owners owners) {
        this.script = script;
        this.owners = owners;
    }

    public static Trust forScript(Path script) {
        return new Trust(script, new SystemOwners());
    }

    /** For code that is in no file. */
    public static Trust userOnly() {
        return new Trust(null, new SystemOwners());
    }

    /** Why a configuration must not be used, and what to do about it; empty if it may be. */
    public Optional<String> objectionTo(Config config) {
        return config.filesThatChooseCode().stream()
                .flatMap(file -> objectionTo(file, true).stream())
                .findFirst()
                .map(reason ->
                        reason + ", and it chooses code to run. If you trust it, make it yours; to do without it,"
                                + " put a " + Config.FILE_NAME + " of your own in a nearer folder.");
    }

    /** Why the file of a prelude must not be run; empty if it may be, or is missing. */
    public Optional<String> objectionTo(Prelude.File prelude) {
        return objectionTo(prelude.path(), false).map(reason -> reason + ".");
    }

    /** Whoever owns a link chooses the file, so each link on the way counts as well. */
    private Optional<String> objectionTo(Path file, boolean mustExist) {
        Path step = file;
        try {
            for (int links = 0; links <= MOST_LINKS; links++) {
                Optional<UserPrincipal> stranger = owners.of(step).filter(owner -> !isTrusted(owner));
                if (stranger.isPresent()) {
                    return Optional.of(file + (links == 0 ? "" : " leads to " + step + ", which") + " belongs to "
                            + stranger.get().getName() + ", not to you"
                            + (script == null ? "" : " or to the script's owner"));
                } else if (!Files.isSymbolicLink(step)) {
                    return Optional.empty();
                }
                step = step.resolveSibling(Files.readSymbolicLink(step));
            }
            return Optional.of(file + " leads through too many links");
        } catch (IOException failure) {
            return failure instanceof NoSuchFileException && !mustExist
                    ? Optional.empty()
                    : Optional.of("The owner of " + file + " is unknown (" + SourceFiles.cause(failure) + ")");
        }
    }

    private boolean isTrusted(UserPrincipal owner) {
        return ownsScript(owner) || isUser(owner);
    }

    private boolean ownsScript(UserPrincipal owner) {
        try {
            return script != null && owners.of(script.toRealPath()).equals(Optional.of(owner));
        } catch (IOException noFile) {
            return false;
        }
    }

    private boolean isUser(UserPrincipal owner) {
        try {
            return owner.equals(owners.user());
        } catch (IOException nameless) {
            return false;
        }
    }
}
