package nuthatch.ide.debugging.marks;

import static org.assertj.core.api.Assertions.assertThat;

import org.junit.jupiter.api.Test;

class BannerTest {
    @Test
    void aLongMessageKeepsItsAdvice() {
        String message = "No module.\nLooked for:\n" + "  a path\n".repeat(9) + "Add a stub.\nSave it here.";

        assertThat(Banner.abridged(message)).isEqualTo("No module.\nLooked for:\n…\nAdd a stub.\nSave it here.");
    }
}
