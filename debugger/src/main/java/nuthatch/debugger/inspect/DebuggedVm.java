package nuthatch.debugger.inspect;

import nuthatch.debugger.history.RunClock;
import nuthatch.vm.runtime.Vm;

/** A VM with the debugger's means of looking into it, in a run or in the REPL. */
public record DebuggedVm(Vm vm, RunClock clock, Sources sources, SnippetEvaluator evaluator, Inspector inspector) {}
