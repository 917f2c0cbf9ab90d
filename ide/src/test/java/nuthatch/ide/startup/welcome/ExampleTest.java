package nuthatch.ide.startup.welcome;

import static org.assertj.core.api.Assertions.assertThat;

import nuthatch.vm.syntax.ByteStrings;
import nuthatch.vm.syntax.Feature;
import nuthatch.vm.syntax.Parser;
import nuthatch.vm.syntax.Source;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.EnumSource;

class ExampleTest {
    @ParameterizedTest
    @EnumSource
    void parsesWithoutAProblem(Example example) {
        var script = Parser.parse(new Source(example.stem(), ByteStrings.fromText(example.code())), Feature.DEFAULTS);

        assertThat(script.statements()).isNotEmpty();
        assertThat(script.diagnostics()).isEmpty();
    }
}
