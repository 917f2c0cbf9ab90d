package nuthatch.debugger.local;

import nuthatch.debugger.inspect.Evaluator;
import nuthatch.debugger.inspect.Handles;
import nuthatch.debugger.inspect.Inspector;
import nuthatch.debugger.inspect.Sources;
import nuthatch.vm.runtime.Vm;

/** A VM with what surrounds it, in a run or in the REPL. */
record Stage(Vm vm, Outside outside, Sources sources, Evaluator evaluator, Inspector inspector) {
    static Stage of(Vm vm, Outside outside, Sources sources, Handles handles) {
        Evaluator evaluator = new Evaluator(vm);
        outside.setEvaluator(evaluator);
        return new Stage(vm, outside, sources, evaluator, new Inspector(vm, sources, evaluator, handles));
    }
}
