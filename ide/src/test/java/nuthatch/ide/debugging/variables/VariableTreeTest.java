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

    private void open(String name) {
        tasks.until(() -> assertThat(tree.rows()).extracting(Row::name).contains(name));
        tree.setOpen(
                tree.rows().stream()
                        .filter(row -> row.name().equals(name))
                        .findFirst()
                        .orElseThrow(),
                true);
    }

    private void expect(String... rows) {
        tasks.until(() -> assertThat(tree.rows())
                .extracting(row -> row.name() + " "
                        + (row.variable() == null
                                ? row.remark()
                                : row.variable().value()))
                .contains(rows));
    }

    private void expectNotes(String... notes) {
        tasks.until(() -> assertThat(tree.rows()).extracting(Row::remark).containsSequence(notes));
    }
}
