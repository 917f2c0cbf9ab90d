package nuthatch.vm.analysis.editor;

import static org.assertj.core.api.Assertions.assertThat;

import java.io.IOException;
import java.nio.file.Path;
import java.util.List;
import nuthatch.vm.SourceChecker;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.CsvSource;

/** The editor knows the library of the version that a project states. */
class VersionedLibraryTest extends ProjectFixture {
    @ParameterizedTest
    @CsvSource(delimiter = '|', textBlock = """
            4.53 | sortby             | [1].NAME
            4.53 | getarity           | function f() {}; f.NAME
            4.53 | get_const_eval_pos | from "debug" import NAME
            4.53 | copy_graph         | require("deep").NAME
            4.38 | reset_static_memos | require("modules").NAME
            4.38 | getfuncinfos       | let t = {}; t.NAME
            """)
    void offersAndDescribesOnlyWhatItHas(String owner, String name, String code) throws IOException {
        for (String version : List.of("4.38", "4.53", "")) {
            boolean has = version.isEmpty() || version.equals(owner);
            save("game/.sqconfig", version.isEmpty() ? "" : "quirrel_version = " + version);
            project = new Project(root.resolve("game"), new SourceChecker(Path.of("")).library());

            boolean offered = at(code.replace("NAME", "¦")).complete(snapshot, caret).all().stream()
                    .anyMatch(item -> item.text().equals(name));
            List<Description> described = at(code.replace("NAME", "¦" + name)).hover(snapshot, caret);

            assertThat(offered).as("offered in %s", version).isEqualTo(has);
            assertThat(described.stream().anyMatch(found -> found.declaration().contains(name + "(")))
                    .as("described in %s", version)
                    .isEqualTo(has);
        }
    }
}
