package nuthatch.vm.stdlib;

import java.io.ByteArrayInputStream;
import java.nio.file.Path;
import java.util.List;
import java.util.function.Consumer;
import nuthatch.vm.Program;
import nuthatch.vm.runtime.Output;
import nuthatch.vm.runtime.Vm;
import nuthatch.vm.syntax.ByteStrings;
import nuthatch.vm.syntax.Source;

/** Runs code in a world of the test's choosing, and gathers both its output streams in one text. */
public final class Sandbox implements Output {
    public final StringBuilder printed = new StringBuilder();

    /** The real world, in a folder and with some input. */
    public static World world(Path folder, String input) {
        return World.real(folder, new ByteArrayInputStream(ByteStrings.toBytes(input)));
    }

    /** Gives the lines that the code prints. */
    public static List<String> run(Path folder, String code) {
        return new Sandbox().run(world(folder, ""), code, vm -> {});
    }

    public List<String> run(World world, String code, Consumer<Vm> preparation) {
        Source source = new Source("test.nut", ByteStrings.fromText(code));
        try (Program program = new Program(Path.of("test.nut"), List.of(), world, this, (file, name) -> source)) {
            preparation.accept(program.vm());
            program.run();
        }
        return ByteStrings.toText(printed.toString()).lines().toList();
    }

    @Override
    public void print(String bytes) {
        printed.append(bytes);
    }

    @Override
    public void error(String bytes) {
        printed.append(bytes);
    }
}
