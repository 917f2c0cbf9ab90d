package nuthatch.ide.lab.model;

import java.util.List;
import java.util.Set;
import nuthatch.debugger.lab.picture.Picture;
import nuthatch.debugger.session.Step;

/** Goes along the path that leads to a finding. Nothing runs: the checker has made every picture beforehand. */
final class PathDriver implements RunDriver {
    private final List<Picture> path;
    private final Listener listener;
    private Set<Breakpoint> breakpoints = Set.of();
    private int position;

    PathDriver(List<Picture> path, Listener listener) {
        this.path = path;
        this.listener = listener;
        listener.measured(new Extent(path.size(), List.of(path.size() - 1)));
    }

    @Override
    public void goTo(int step) {
        position = Math.max(0, Math.min(step, path.size() - 1));
        listener.arrived(path.get(position));
    }

    @Override
    public void forward() {
        goTo(position + 1);
    }

    /** A path lies in one function, so the way out of that is its end. */
    @Override
    public void step(Step step) {
        goTo(step == Step.OUT ? path.size() : position + 1);
    }

    @Override
    public void back() {
        goTo(position - 1);
    }

    @Override
    public void resume() {
        int next = position + 1;
        while (next < path.size()
                && !breakpoints.contains(Breakpoint.at(path.get(next).place()))) {
            next++;
        }
        goTo(next);
    }

    @Override
    public void setBreakpoints(Set<Breakpoint> wanted) {
        breakpoints = wanted;
    }
}
