package nuthatch.debugger.inspect;

import java.util.ArrayList;
import java.util.List;
import nuthatch.debugger.session.RequestRefused;

/**
 * Gives ids to the frames and variables that are handed out. No id is used twice, so one from an earlier stop is
 * refused instead of being taken for something else.
 */
public final class Handles {
    private List<Object> held = new ArrayList<>();
    private int first = 1;

    int add(Object object) {
        held.add(object);
        return first + held.size() - 1;
    }

    <T> T get(int id, Class<T> kind, String what) {
        if (!isOf(id, kind)) {
            throw new RequestRefused("there is no " + what + " " + id + " at this stop");
        }
        return kind.cast(held.get(id - first));
    }

    boolean isOf(int id, Class<?> kind) {
        return id >= first && id - first < held.size() && kind.isInstance(held.get(id - first));
    }

    public void clear() {
        first += held.size();
        held = new ArrayList<>();
    }
}
