package nuthatch.ide;

import java.lang.management.ManagementFactory;
import java.nio.file.Path;
import java.util.ArrayList;
import java.util.Collections;
import java.util.List;
import java.util.stream.Stream;

/** Starts a class of the tests in a process of its own, on a screen in memory if it wants one. */
public final class ChildJava {
    private ChildJava() {}

    public static List<String> command(Class<?> main, Object... arguments) {
        var command = new ArrayList<>(
                List.of(Path.of(System.getProperty("java.home"), "bin", "java").toString(), "-XX:TieredStopAtLevel=1"));
        ManagementFactory.getRuntimeMXBean().getInputArguments().stream()
                .filter(flag -> flag.startsWith("-D") || flag.startsWith("--enable"))
                .forEach(command::add);
        Collections.addAll(command, "-cp", System.getProperty("java.class.path"), main.getName());
        Stream.of(arguments).map(Object::toString).forEach(command::add);
        return command;
    }
}
