package nuthatch.debugger.lab;

import java.util.Set;
import nuthatch.debugger.lab.explain.RunExplainer;
import nuthatch.debugger.lab.interpreter.InterpreterObserver;
import nuthatch.debugger.lab.interpreter.PendingCall;

/** Makes the calls at some steps of a run fail. It must hear of each call after the explainer has counted it. */
record FailingSteps(Set<Integer> steps, RunExplainer explainer) implements InterpreterObserver {
    @Override
    public void beforeCall(PendingCall call) {
        if (steps.contains(explainer.step())) {
            call.makeFail();
        }
    }
}
