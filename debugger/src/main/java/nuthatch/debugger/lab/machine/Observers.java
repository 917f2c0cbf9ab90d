package nuthatch.debugger.lab.machine;

import java.util.List;
import nuthatch.debugger.lab.event.Channel;
import nuthatch.debugger.lab.event.Place;
import nuthatch.debugger.lab.memory.Block;
import nuthatch.debugger.lab.memory.Fault;
import nuthatch.vm.api.HostVm;

/** Tells several observers, in order. */
record Observers(List<Observer> all) implements Observer {
    @Override
    public void opened(HostVm v) {
        all.forEach(observer -> observer.opened(v));
    }

    @Override
    public void statement(Place place) {
        all.forEach(observer -> observer.statement(place));
    }

    @Override
    public void beforeCall(PendingCall call) {
        all.forEach(observer -> observer.beforeCall(call));
    }

    @Override
    public void afterCall(PendingCall call) {
        all.forEach(observer -> observer.afterCall(call));
    }

    @Override
    public void entered(VmCallback callback) {
        all.forEach(observer -> observer.entered(callback));
    }

    @Override
    public void returning(VmCallback callback, Place place, long result) {
        all.forEach(observer -> observer.returning(callback, place, result));
    }

    @Override
    public void trying(Trial trial) {
        all.forEach(observer -> observer.trying(trial));
    }

    @Override
    public void tried(Trial trial, Place place) {
        all.forEach(observer -> observer.tried(trial, place));
    }

    @Override
    public void printed(Channel channel, String bytes) {
        all.forEach(observer -> observer.printed(channel, bytes));
    }

    @Override
    public void freed(Block block) {
        all.forEach(observer -> observer.freed(block));
    }

    @Override
    public void finished(Place place) {
        all.forEach(observer -> observer.finished(place));
    }

    @Override
    public void faulted(Fault fault, Place place) {
        all.forEach(observer -> observer.faulted(fault, place));
    }

    @Override
    public void pulse() {
        all.forEach(Observer::pulse);
    }
}
