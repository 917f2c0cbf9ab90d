package nuthatch.ide.shell.layout;

import javafx.beans.binding.BooleanBinding;
import javafx.beans.property.BooleanProperty;
import javafx.beans.property.DoubleProperty;
import javafx.beans.property.SimpleBooleanProperty;
import javafx.beans.property.SimpleDoubleProperty;
import nuthatch.ide.model.state.Store;
import nuthatch.ide.shell.action.Action;

/** A place beside the editors: how large it is, and whether it shows. What the user makes of either is stored. */
final class Side {
    private static final double SMALLEST = 90;
    private static final double LARGEST_NEEDED_SHARE = 0.55;

    /**
     * A stored format.
     *
     * @param size 0 until the user has chosen one
     */
    record Choice(double size, boolean hidden) {}

    private final double usualSize;
    private final double usualShare;
    private final DoubleProperty chosenSize = new SimpleDoubleProperty();
    private final DoubleProperty neededSize = new SimpleDoubleProperty();
    private final BooleanProperty hidden = new SimpleBooleanProperty();
    private final BooleanProperty aside = new SimpleBooleanProperty();
    final BooleanBinding shown = hidden.or(aside).not();
    private boolean crowded;

    /** Until the user drags it, it has the usual size or the usual share of the window, whichever is less. */
    Side(Store.Table<Choice> choices, String name, double usualSize, double usualShare) {
        this.usualSize = usualSize;
        this.usualShare = usualShare;
        Choice stored = choices.entries().getOrDefault(name, new Choice(0, false));
        chosenSize.set(stored.size());
        hidden.set(stored.hidden());
        Runnable store = () -> choices.put(name, new Choice(chosenSize.get(), hidden.get()));
        chosenSize.subscribe((before, now) -> store.run());
        hidden.subscribe((before, now) -> store.run());
    }

    double sizeIn(double room) {
        double size = chosenSize.get() > 0 ? chosenSize.get() : Math.min(usualSize, usualShare * room);
        return Math.max(Math.max(SMALLEST, size), Math.min(neededSize.get(), LARGEST_NEEDED_SHARE * room));
    }

    void onResize(Runnable listener) {
        chosenSize.subscribe((before, now) -> listener.run());
        neededSize.subscribe((before, now) -> listener.run());
    }

    void resize(double size) {
        neededSize.set(0);
        chosenSize.set(Math.max(SMALLEST, size));
    }

    /** Asks for at least this size, for what it shows now. The user's dragging overrides that. */
    void need(double size) {
        neededSize.set(size);
    }

    /**
     * Hides it each time that the window becomes crowded. It comes back when that ends, or when the user asks for it.
     */
    void setCrowded(boolean now) {
        if (crowded != now) {
            crowded = now;
            aside.set(now);
        }
    }

    void show() {
        aside.set(false);
        hidden.set(false);
    }

    Action toggle(String title) {
        return new Action(title, () -> {
                    if (shown.get()) {
                        hidden.set(true);
                    } else {
                        show();
                    }
                })
                .checkedWhen(shown);
    }
}
