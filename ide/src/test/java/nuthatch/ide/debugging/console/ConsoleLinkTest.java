package nuthatch.ide.debugging.console;

import static org.assertj.core.api.Assertions.assertThat;

import java.util.List;
import org.junit.jupiter.api.Test;

class ConsoleLinkTest {
    @Test
    void aKnownNameMayHaveSpacesAndAnyOtherEndsInNut() {
        List<String> known = List.of("my game.nut", "game.nut");

        assertThat(ConsoleLink.in("*FUNCTION [f()] my game.nut:12 (lib/game.nut:3:4) at 12:30:15", known))
                .containsExactly(
                        new ConsoleLink(16, 30, "my game.nut", 11, 0), new ConsoleLink(32, 48, "lib/game.nut", 2, 4));
    }
}
