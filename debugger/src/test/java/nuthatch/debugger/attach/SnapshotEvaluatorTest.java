package nuthatch.debugger.attach;

import static org.assertj.core.api.Assertions.assertThat;

import java.io.IOException;
import java.nio.file.Path;
import nuthatch.debugger.session.DebugVariable;
import org.junit.jupiter.api.AfterAll;
import org.junit.jupiter.api.BeforeAll;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.api.TestInstance;
import org.junit.jupiter.api.io.TempDir;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.CsvSource;

@TestInstance(TestInstance.Lifecycle.PER_CLASS)
class SnapshotEvaluatorTest {
    private static final String SCRIPT = """
            class Unit {
              hp = 0
              constructor(hp) { this.hp = hp }
              function _cmp(other) { return other.hp <=> this.hp }
              function _tostring() { return "unit" }
              function hit(world) {
                let { player, units, big, wide, texts } = world
                let prices = freeze({ sword = 30, shield = 45, axe = 12, bow = 7 })
                let order = ",".join(prices.keys())
                let weak = player.weakref()
                let long = texts[0]
                let ranks = { [units[1]] = "captain", [{ only = "a key" }] = "none" }
                let heal = @() 1
                throw "down"
              }
            }
            let player = { gold = 40, bag = ["rope", "lamp"], speed = 1.5 }
            player.self <- player
            player.friend <- player.weakref()
            let units = [Unit(3), Unit(9)]
            let big = array(10001).map(@(_, index) index)
            let wide = big.map(@(index) [index, index]).totable()
            let texts = ["".join(array(10001, "x")), "short"]
            ::level <- 7
            units[0].hit({ player, units, big, wide, texts })
            """;

    private OpenSnapshot snapshot;

    @BeforeAll
    void open(@TempDir Path folder) throws IOException {
        snapshot = OpenSnapshot.ofRun(SCRIPT, folder);
    }

    @AfterAll
    void close() {
        snapshot.close();
    }

    @ParameterizedTest
    @CsvSource(delimiterString = " => ", quoteCharacter = '`', textBlock = """
            player.bag.filter(@(x) x != "rope").len() => 1
            player.speed * prices.sword => 45.0
            player.self.self == world.player => true
            player.friend.gold + weak.ref().gold => 80
            ",".join(prices.keys()) == order => true
            prices.is_frozen() => true
            player?.nothing => null
            this.hp + ::level => 10
            this == units[0] && units.contains(this) => true
            units.map(@(unit) unit.hp) => [3, 9]
            units.map(type) => ["instance", "instance"]
            [typeof heal, typeof big, type(weak)] => ["function", "array", "weakref"]
            units.findvalue(@(unit) unit.hp > 5) => Unit { hp = 9 }
            ranks[units[1]] => "captain"
            local sum = 0; foreach (price in prices) sum += price; sum => 94
            (clone player.bag).sort() => ["lamp", "rope"]
            big[9999] + big.len() + wide.len() => 30001
            big?[10001] => null
            "hp" in this => true
            texts[1] => "short"
            """)
    void dataIsEvaluatedAsInTheGame(String code, String value) {
        assertThat(snapshot.evaluate(code)).isEqualTo(value);
    }

    @ParameterizedTest
    @CsvSource(delimiterString = " => ", quoteCharacter = '`', textBlock = """
            big[10000] => left out
            big.top() => left out
            big.contains(10000) => left out
            [].extend(big).len() => left out
            [].top.acall([big]) => left out
            (clone big).len() => left out
            try { big.top() } catch (e) {} => left out
            foreach (x in big) {} => left out
            wide?.nothing => left out
            "nothing" in wide => left out
            "nothing" not in wide => left out
            ranks.keys().map(@(key) key?.only) => left out
            long.len() => start of a string of 10001 bytes
            texts[0] => start of a string
            "".join(texts) => start of a string
            [texts].totable() => start of a string
            heal() => functions cannot be called
            units.map(heal) => functions cannot be called
            ::type(1) => functions cannot be called
            this.hit(world) => methods cannot be called
            this?.hit => methods cannot be called
            typeof this => only an instance's fields
            $"{this}" => only an instance's fields
            "" + this => only an instance's fields
            ",".join(units) => only an instance's fields
            (clone units).sort() => only an instance's fields
            units[0] < units[1] => only an instance's fields
            require("io") => Unknown variable [require]
            getconsttable() => Unknown variable [getconsttable]
            order = "" => binding
            while (true) {} => cut off after 1.5 s
            """)
    void whatIsUnknownIsRefused(String code, String reason) {
        assertThat(snapshot.evaluate(code)).startsWith("! ").contains(reason);
    }

    @Test
    void nothingCanBeChanged() {
        assertThat(snapshot.evaluate("player.gold = 0")).contains("cannot be changed");
        assertThat(snapshot.evaluate("player.bag.clear()")).contains("cannot be changed");
        assertThat(snapshot.evaluate("player.bag.clear(); throw 1")).isEqualTo("! 1");
        assertThat(snapshot.evaluate("[player.gold, player.bag.len()]")).isEqualTo("[40, 2]");
    }

    @Test
    void aResultOpensAndSharesTheSnapshotsObjects() {
        DebugVariable inside =
                snapshot.children(snapshot.peek("{ who = [player] }")).get(0);
        DebugVariable player = snapshot.children(inside).get(0);

        assertThat(player.identity()).isEqualTo(snapshot.peek("world.player").identity());
        assertThat(snapshot.children(player)).extracting(DebugVariable::name).contains("gold", "bag");
    }

    @Test
    void eachFrameHasItsOwnVariables() {
        int caller = snapshot.frames().get(1).id();

        assertThat(snapshot.evaluate("units.len() + vargv.len()", caller)).isEqualTo("2");
        assertThat(snapshot.evaluate("prices", caller)).contains("Unknown variable [prices]");
        assertThat(snapshot.evaluate("Unit(1)", caller)).contains("cannot be called");
        assertThat(snapshot.evaluate("units[0] instanceof Unit", caller)).startsWith("! a snapshot holds only");
    }
}
