package nuthatch.ide.cli;

import java.nio.file.Path;
import java.util.stream.Stream;
import nuthatch.ide.Window;

/** The jar's entry point. */
public final class Main {
    private Main() {}

    public static void main(String[] arguments) {
        System.exit(Window.open(Stream.of(arguments).map(Path::of).toList()));
    }
}
