package nuthatch.ide.debugging.measure;

import static org.assertj.core.api.Assertions.assertThat;
import static org.assertj.core.api.Assertions.tuple;

import java.util.ArrayList;
import java.util.Collections;
import java.util.List;
import java.util.stream.Stream;
import nuthatch.debugger.measure.Profile.Call;
import nuthatch.debugger.measure.ProfiledFunction;
import nuthatch.ide.debugging.measure.FlameBars.Bar;
import org.junit.jupiter.api.Test;

class FlameBarsTest {
    private final Call leaf = call("leaf", 200);
    private final Call small = call("small", 50, leaf);
    private final Call root = call("root", 249, call("big", 500), small, call("speck", 1));

    @Test
    void calleesShareTheirCallersWidthAndSpecksAreLeftOut() {
        assertThat(new FlameBars(List.of(root)).bars())
                .extracting(bar -> bar.call.function().name(), bar -> bar.depth, bar -> bar.start, bar -> bar.width)
                .containsExactly(
                        tuple("root", 0, 0.0, 1.0),
                        tuple("big", 1, 0.0, 0.5),
                        tuple("small", 1, 0.5, 0.25),
                        tuple("leaf", 2, 0.5, 0.2));
    }

    @Test
    void zoomingFillsTheWidthAndKeepsTheCallers() {
        var flames = new FlameBars(List.of(root, small));

        assertThat(flames.bars()).extracting(bar -> bar.width).containsExactly(1.0, 1.0, 0.8);
        assertThat(flames.below(flames.zoomed()).map(Bar::chain)).contains(List.of(root, small, leaf));
    }

    @Test
    void aHugeTreeKeepsItsWidestBars() {
        Call tower = call("top", 1);
        for (int level = 0; level < 100; level++) {
            tower = call("level", 0, tower);
        }
        List<Call> callees = new ArrayList<>(Collections.nCopies(100, tower));
        callees.add(call("wide", 5, call("inside", 5)));

        assertThat(new FlameBars(List.of(call("root", 0, callees.toArray(Call[]::new)))).bars())
                .hasSize(FlameBars.MOST_BARS)
                .anyMatch(bar -> bar.call.function().name().equals("inside"));
    }

    @Test
    void onlyNothingAndAllAreRoundFigures() {
        assertThat(Stream.of(0.0, 0.001, 0.5, 0.999, 1.0).map(NumberFormats::percent))
                .containsExactly("0%", "<1%", "50%", "99%", "100%");
    }

    private static Call call(String name, long self, Call... callees) {
        long total = self + Stream.of(callees).mapToLong(Call::total).sum();
        return new Call(new ProfiledFunction(name, "main.nut", null, 1), self, total, List.of(callees));
    }
}
