package nuthatch.ide.startup.lambdas;

import static org.assertj.core.api.Assertions.assertThat;

import java.net.URL;
import java.net.URLClassLoader;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.List;
import java.util.function.Supplier;
import java.util.jar.JarEntry;
import java.util.jar.JarOutputStream;
import nuthatch.ide.startup.lambdas.sample.LambdaShapes;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.api.io.TempDir;

class LambdaDesugarerTest {
    @Test
    void lambdasDoWhatTheyDidAsOrdinaryClasses(@TempDir Path folder) throws Exception {
        Path jar = folder.resolve("shapes.jar");
        try (var out = new JarOutputStream(Files.newOutputStream(jar))) {
            for (Class<?> member : LambdaShapes.class.getNestMembers()) {
                String file = member.getName().replace('.', '/') + ".class";
                out.putNextEntry(new JarEntry(file));
                try (var in = member.getResourceAsStream("/" + file)) {
                    in.transferTo(out);
                }
            }
        }

        LambdaDesugarer.main(new String[] {jar.toString(), "nuthatch"});

        try (var loader = new URLClassLoader(new URL[] {jar.toUri().toURL()}, null)) {
            @SuppressWarnings("unchecked")
            var shapes = (Supplier<List<Supplier<Object>>>) loader.loadClass(LambdaShapes.class.getName())
                    .getConstructor()
                    .newInstance();
            List<Supplier<Object>> lambdas = shapes.get();
            assertThat(results(lambdas)).isEqualTo(results(new LambdaShapes().get()));
            assertThat(lambdas).noneMatch(each -> each.getClass().isHidden());
            assertThat(lambdas.get(0)).hasSameClassAs(lambdas.get(1));
        }
    }

    private static List<Object> results(List<Supplier<Object>> lambdas) {
        return lambdas.stream().map(Supplier::get).toList();
    }
}
