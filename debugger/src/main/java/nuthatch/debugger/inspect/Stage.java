package nuthatch.debugger.inspect;

import nuthatch.debugger.history.RunClock;
import nuthatch.vm.runtime.Vm;

/** A VM with the debugger's means of looking into it, in a run or in the REPL. */
public record Stage(Vm vm, RunClock clock, Sources sources, Evaluator evaluator, Inspector inspector) {}
