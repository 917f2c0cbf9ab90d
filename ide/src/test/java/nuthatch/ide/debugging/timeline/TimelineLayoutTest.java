package nuthatch.ide.debugging.timeline;

import static org.assertj.core.api.Assertions.assertThat;

import java.util.List;
import java.util.stream.LongStream;
import nuthatch.debugger.session.Moment;
import nuthatch.debugger.session.Timeline;
import nuthatch.debugger.session.Timeline.Mark;
import org.junit.jupiter.api.Test;

class TimelineLayoutTest {
    private static Mark output(long tick, long number) {
        return new Mark(Timeline.Kind.OUTPUT, new Moment(tick, Moment.Phase.EVENT, 0, 0, 0, number), 0);
    }

    @Test
    void theMarksOfOneTickLieApart() {
        List<Mark> marks = List.of(output(1, 0), output(1, 1), output(1, 2));
        TimelineLayout layout = new TimelineLayout(new Timeline(1, marks.get(1).moment(), 1, true, false, marks, 2, 2));
        assertThat(layout.marks(100)).extracting(TimelineLayout.Placed::at).containsExactly(0.25, 0.5, 0.75);
        assertThat(layout.here()).isEqualTo(0.5);
        assertThat(layout.markAt(0.7)).contains(marks.get(2));
        assertThat(layout.markAt(0)).isEmpty();
    }

    @Test
    void aPlaceLeadsToItsTickAndCrowdedMarksShareAColumn() {
        List<Mark> marks =
                LongStream.range(0, 99).mapToObj(index -> output(10, index)).toList();
        TimelineLayout layout =
                new TimelineLayout(new Timeline(0, output(700, 99).moment(), 900, true, false, marks, 99, 100));
        assertThat(layout.tickAt(0.599)).isEqualTo(500);
        assertThat(layout.marks(10)).hasSize(2);
    }
}
