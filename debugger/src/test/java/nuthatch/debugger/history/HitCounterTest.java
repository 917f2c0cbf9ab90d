package nuthatch.debugger.history;

import static org.assertj.core.api.Assertions.assertThat;

import java.util.ArrayList;
import java.util.List;
import java.util.Random;
import nuthatch.debugger.session.Moment;
import org.junit.jupiter.api.Test;

class HitCounterTest {
    private final HitCounter counter = new HitCounter();

    private static Moment hit(long tick, int depth) {
        return new Moment(tick, Moment.Phase.BEFORE, 1, depth, 1, 0);
    }

    @Test
    void hitsKeepTheirNumbersThroughReplaysAndCuts() {
        Random random = new Random(1);
        List<Moment> hits = new ArrayList<>();
        for (int round = 0; round < 200; round++) {
            for (int more = 1 + random.nextInt(20); more > 0; more--) {
                Moment last = hits.isEmpty() ? hit(0, 1) : hits.get(hits.size() - 1);
                boolean returns = last.depth() > 1 && random.nextBoolean();
                hits.add(
                        returns
                                ? hit(last.tick(), 1)
                                : hit(last.tick() + 2 + random.nextInt(2), 1 + random.nextInt(2)));
                assertThat(counter.count(hits.get(hits.size() - 1))).isEqualTo(hits.size());
            }
            int kept = Math.max(1, hits.size() - random.nextInt(15));
            Moment here = hits.get(kept - 1);
            assertThat(counter.count(here)).isEqualTo(kept);
            assertThat(counter.numberOf(hit(here.tick() - 1, 1))).isZero();
            counter.cut(here.tick(), hit -> hit.tick() == here.tick() && hit.depth() < here.depth());
            hits.subList(kept, hits.size()).clear();
        }
    }

    @Test
    void anEvenLoopTakesNoMoreMemoryForBeingLong() {
        counter.count(hit(3, 1));
        long bytes = counter.bytes();
        for (long tick = 6; tick <= 3000; tick += 3) {
            counter.count(hit(tick, 1));
        }
        assertThat(counter.bytes()).isEqualTo(bytes);
        assertThat(counter.numberOf(hit(1500, 1))).isEqualTo(500);
    }
}
