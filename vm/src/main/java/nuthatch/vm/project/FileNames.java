package nuthatch.vm.project;

import static java.nio.charset.StandardCharsets.UTF_8;

import java.nio.charset.Charset;
import java.nio.file.InvalidPathException;
import java.nio.file.Path;
import java.util.Optional;

/** Which names this process can give to files. Outside Windows and macOS, Java lets the locale decide that. */
public final class FileNames {
    private FileNames() {}

    /** The encoding in which names reach the system. */
    public static Charset charset() {
        return Charset.forName(System.getProperty("sun.jnu.encoding"));
    }

    /** Empty if no file can have that name here. */
    public static Optional<Path> parse(String name) {
        try {
            return Optional.of(Path.of(name));
        } catch (InvalidPathException impossible) {
            return Optional.empty();
        }
    }

    /** If the locale is what keeps a name from being used, words for the user that say so. */
    public static Optional<String> localeTrouble(String name) {
        return charset().equals(UTF_8)
                        || charset().newEncoder().canEncode(name)
                        || parse(name).isPresent()
                ? Optional.empty()
                : Optional.of("the locale's encoding, " + charset()
                        + ", cannot spell that name; set LC_ALL to a UTF-8 locale, such as C.UTF-8");
    }
}
