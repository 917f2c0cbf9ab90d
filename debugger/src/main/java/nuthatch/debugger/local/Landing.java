package nuthatch.debugger.local;

import java.util.List;
import nuthatch.debugger.session.Moment;
import nuthatch.debugger.session.Stop;

/** A stop, in a form that outlasts rewinds. */
record Landing(Moment moment, Stop.Reason reason, Showing showing, String description, List<Integer> breakpoints) {
    static Landing at(Moment moment, Stop.Reason reason) {
        return new Landing(moment, reason, Showing.AS_IT_IS, "", List.of());
    }

    Landing as(Stop.Reason why, String note) {
        return new Landing(moment, why, showing, note, List.of());
    }
}
