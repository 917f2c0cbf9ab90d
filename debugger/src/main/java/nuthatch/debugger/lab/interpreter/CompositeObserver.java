package nuthatch.debugger.lab.interpreter;

import java.util.List;
import nuthatch.debugger.lab.event.HostPosition;
import nuthatch.debugger.lab.event.OutputChannel;
import nuthatch.debugger.lab.memory.HostFault;
import nuthatch.debugger.lab.memory.MemoryBlock;
import nuthatch.vm.api.HostVm;

/** Tells several observers, in order. */
record CompositeObserver(List<InterpreterObserver> all) implements InterpreterObserver {
    @Override
    public void opened(HostVm v) {
        all.forEach(observer -> observer.opened(v));
    }

    @Override
    public void statement(HostPosition place) {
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
    public void returning(VmCallback callback, HostPosition place, long result) {
        all.forEach(observer -> observer.returning(callback, place, result));
    }

    @Override
    public void leaked(HostPosition place, int size, String freer) {
        all.forEach(observer -> observer.leaked(place, size, freer));
    }

    @Override
    public void printed(OutputChannel channel, String bytes) {
        all.forEach(observer -> observer.printed(channel, bytes));
    }

    @Override
    public void freed(MemoryBlock block) {
        all.forEach(observer -> observer.freed(block));
    }

    @Override
    public void finished(HostPosition place) {
        all.forEach(observer -> observer.finished(place));
    }

    @Override
    public void faulted(HostFault fault, HostPosition place) {
        all.forEach(observer -> observer.faulted(fault, place));
    }

    @Override
    public void poll() {
        all.forEach(InterpreterObserver::poll);
    }
}
