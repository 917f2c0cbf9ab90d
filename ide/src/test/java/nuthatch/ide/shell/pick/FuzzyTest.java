package nuthatch.ide.shell.pick;

import static org.assertj.core.api.Assertions.assertThat;

import java.util.List;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.CsvSource;

class FuzzyTest {
    private static final List<String> NAMES =
            List.of("ui/domain.nut", "ui/main_menu.nut", "game/main.nut", "ui/hudMinimap.nut", "ui/theme.nut");

    @ParameterizedTest
    @CsvSource({
        "main, game/main.nut ui/main_menu.nut ui/domain.nut",
        "HM, ui/hudMinimap.nut ui/theme.nut",
        "main menu, ui/main_menu.nut",
        "game\\ma, game/main.nut",
        "zz, ''"
    })
    void theBestMatchComesFirst(String query, String expected) {
        List<String> ranked = Fuzzy.rank(
                query,
                NAMES,
                name -> name.substring(name.indexOf('/') + 1),
                name -> name.substring(0, name.indexOf('/')));

        assertThat(String.join(" ", ranked)).isEqualTo(expected);
    }

    @Test
    void theStartsOfWordsAreMatchedWhereTheyCanBe() {
        assertThat(Fuzzy.matched("sa", "Save All").stream()).containsExactly(0, 1);
        assertThat(Fuzzy.matched("sal", "Save Any Line").stream()).containsExactly(0, 1, 9);
    }
}
