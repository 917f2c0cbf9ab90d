package nuthatch.debugger.local;

import java.util.ArrayList;
import java.util.List;
import java.util.StringJoiner;
import java.util.function.Supplier;
import nuthatch.debugger.reverse.ShownPosition;
import nuthatch.debugger.session.Moment;
import org.jspecify.annotations.Nullable;

/** What there is to say about a stop, gathered while deciding whether to make one. */
final class StopDetails {
    final List<Integer> hit = new ArrayList<>();
    final StringJoiner notes = new StringJoiner("\n");
    final Supplier<Moment> moment;
    ShownPosition shownPosition = ShownPosition.AS_IT_IS;
    boolean inHost;

    @Nullable
    Object thrown;

    @Nullable
    Object returned;

    StopDetails(Supplier<Moment> moment) {
        this.moment = moment;
    }
}
