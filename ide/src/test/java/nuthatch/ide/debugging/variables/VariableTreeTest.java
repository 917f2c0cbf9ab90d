package nuthatch.ide.debugging.variables;

import static org.assertj.core.api.Assertions.assertThat;

import java.io.IOException;
import nuthatch.debugger.session.Session;
import nuthatch.debugger.session.Step;
import nuthatch.ide.debugging.session.DebuggerFixture;
import nuthatch.ide.model.state.Folders;
import nuthatch.ide.model.state.UserStorage;
import org.junit.jupiter.api.AfterEach;
import org.junit.jupiter.api.BeforeEach;
import org.junit.jupiter.api.Test;

class VariableTreeTest extends DebuggerFixture {
    private UserStorage userData;
    private Watches watches;
    private VariableTree tree;

    @BeforeEach
    void makeTree() {
        userData = new UserStorage(new Folders(folder.resolve("settings"), folder.resolve("state")), tasks);
        watches = new Watches(userData.state());
        tree = VariableTree.ofFocus(debugger, watches);
    }

    @AfterEach
    void closeProfile() {
        userData.close();
    }

    @Test
    void anyElementOfAMillionIsThreeRangesAway() throws IOException {
        debug("let big = array(1000000, 0)\nbig[654321] = 7\nprintln(1)", 3);

        open("big");
        open("[650000 … 659999]");
        open("[654300 … 654399]");

        expect("[654321] 7");
        assertThat(tree.rows()).hasSizeLessThan(4 * RowFetcher.PAGE);
    }

    @Test
    void aCycleOpensOnlyAsFarAsItIsAsked() throws IOException {
        debug("let ring = {}\nring.next <- ring\nprintln(1)", 3);

        open("ring");
        open("next");

        tasks.until(() -> assertThat(tree.rows())
                .filteredOn(row -> row.name().equals("next"))
                .hasSize(2));
    }

    @Test
    void aRangeStaysOpenWhileItsArrayGrows() throws IOException {
        debug("let a = array(150, 0)\na.append(9)\nprintln(1)", 2);
        open("a");
        open("[100 … 199]");

        go(session -> session.step(Step.OVER), 3);

        expect("[150] 9", "[100 … 199] [100 … 150]");
    }

    @Test
    void aFreeVariableSaysWhereItLivesAndWhoSharesIt() throws IOException {
        debug("""
                function make() {
                  local n = 0
                  function peek() { return n }
                  function bump() {
                    n++
                  }
                  bump()
                  return [peek, bump]
                }
                let both = make()
                both[1]()
                """, 5);
        open("n");
        expectNotes("Open: in slot 2 of make", "Shared by peek, bump");

        go(Session::resume, 5);
        expectNotes("Closed: it has left the stack", "Shared by peek, bump");
    }

    @Test
    void aWatchThatFailsSaysWhyAndSparesTheOthers() throws IOException {
        watches.add("nobody");
        watches.add("a * 2");
        debug("local a = 4\nprintln(a)", 2);

        expect("a * 2 8", "a 4");
        assertThat(tree.rows().get(1).remark()).contains("nobody");
    }

    @Test
    void aFilterFindsTheLastOfAMillionAndLastsOverAStep() throws IOException {
        debug("let big = array(1000000, 0)\nbig[999999] = 77\nbig[7] = 177\nprintln(1)", 3);

        tree.setFilter(row("big"), "77");
        expectNotes("Filter “77”: 1 of 1,000,000");
        expect("[999999] 77");

        go(session -> session.step(Step.OVER), 4);
        expect("[7] 177", "[999999] 77");

        tree.setFilter(row("big"), "");
        row("[0 … 9999]");
    }

    @Test
    void manyMatchesComeAPageAtATimeAndCountMembersThatThePreviewLeavesOut() throws IOException {
        debug("""
                let units = array(300).map(@(_, id) { a = "".join(array(50, "a")), b = "".join(array(50, "b")), id, kind = id % 2 ? "Orc" : "Elf" })
                println(1)
                """, 2);

        tree.setFilter(row("units"), "kind = \"orc");
        expectNotes("Filter “kind = \"orc”: 100+ of 300");
        tree.setOpen(
                tree.rows().stream()
                        .filter(row -> row.kind() == Row.Kind.RANGE)
                        .findFirst()
                        .orElseThrow(),
                true);

        row("[299]");
        assertThat(tree.rows()).filteredOn(row -> row.name().startsWith("[")).hasSize(150);
    }

    @Test
    void aFormatHoldsForAllThatIsInside() throws IOException {
        debug("let style = { fill = 0x80FF6600, wide = 1 << 40, ratio = 0.5 }, n = 16\nprintln(1)", 2);
        open("style");

        tree.setFormat(row("style"), IntegerFormat.COLOUR);
        expect("fill 0x80FF6600 (r 255, g 102, b 0, a 128)", "wide 0x10000000000", "ratio 0.5", "n 16");

        tree.setFormat(row("Locals"), IntegerFormat.HEXADECIMAL);
        expect("fill 0x80FF6600", "n 0x10");
    }

    private Row row(String name) {
        tasks.until(() -> assertThat(tree.rows()).extracting(Row::name).contains(name));
        return tree.rows().stream()
                .filter(row -> row.name().equals(name))
                .findFirst()
                .orElseThrow();
    }

    private void open(String name) {
        tree.setOpen(row(name), true);
    }

    private void expect(String... rows) {
        tasks.until(() -> assertThat(tree.rows())
                .extracting(row -> row.name() + " " + row.text())
                .contains(rows));
    }

    private void expectNotes(String... notes) {
        tasks.until(() -> assertThat(tree.rows()).extracting(Row::remark).containsSequence(notes));
    }
}
