package nuthatch.debugger.lab;

import nuthatch.debugger.lab.ledger.Narrator;
import nuthatch.debugger.lab.machine.ApiCall;
import nuthatch.debugger.lab.machine.Callback;
import nuthatch.debugger.lab.machine.Observer;
import nuthatch.debugger.lab.machine.Trial;
import nuthatch.debugger.lab.memory.Fault;
import nuthatch.debugger.lab.picture.Picture.Moment;
import nuthatch.debugger.lab.syntax.Place;

/** Numbers the moments at which the host can pause. Every run of a program passes the same ones. */
abstract class Steps implements Observer {
    private final Narrator narrator;
    private int count;

    Steps(Narrator narrator) {
        this.narrator = narrator;
    }

    /** How many have been reached. */
    final int count() {
        return count;
    }

    abstract void reach(int step, Moment moment, Place place);

    private void arrive(Moment moment, Place place) {
        reach(count++, moment, place);
        narrator.forget();
    }

    @Override
    public final void statement(Place place) {
        arrive(Moment.STATEMENT, place);
    }

    @Override
    public final void beforeCall(ApiCall call) {
        arrive(Moment.CALL, call.place());
    }

    @Override
    public final void returning(Callback callback, Place place, long result) {
        arrive(Moment.RETURN, place);
    }

    @Override
    public final void tried(Trial trial, Place place) {
        arrive(Moment.TRIED, place);
    }

    @Override
    public final void finished(Place place) {
        arrive(Moment.END, place);
    }

    @Override
    public final void faulted(Fault fault, Place place) {
        arrive(Moment.FAULT, place);
    }
}
