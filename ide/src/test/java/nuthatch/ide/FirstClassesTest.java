package nuthatch.ide;

import static org.assertj.core.api.Assertions.assertThat;

import org.junit.jupiter.api.Test;

class FirstClassesTest {
    @Test
    void theListFitsTheLibraries() {
        assertThat(FirstClasses.names().stream().filter(name -> !FirstClasses.link(name)))
                .as("classes that are gone; run tools/first-classes")
                .isEmpty();
    }

    @Test
    void aClassThatIsGoneIsPassedOver() {
        assertThat(FirstClasses.link("javafx.scene.Gone")).isFalse();
    }
}
