/**
 * The machine: values, the stack, the interpreter, and the means to stop it. It is one package because ops reach
 * straight into the arrays of the stack and of containers, which must not be public. What needs no such access lies
 * below it: compiled code is in {@link nuthatch.vm.bytecode}, and checkpoints are in {@link nuthatch.vm.heap}.
 *
 * <p>A <em>fiber</em> is a stack of calls: the main one, or what scripts call a thread. A <em>native</em> is a function
 * written in Java. An <em>op</em> is the executable form of an instruction. A <em>tick</em> is the VM's unit of time,
 * which passes at each call and backward jump. Read {@link Values}, {@link Op} and {@link Interpreter} first.
 *
 * <h2>Map</h2>
 *
 * <dl>
 *   <dt>Values
 *   <dd>{@link Values} says what one is. {@link Array}, {@link Table}, {@link ScriptClass}, {@link Instance} and
 *       {@link Generator} keep theirs in a {@link Container}, under {@link Keys} if they have any, which a
 *       {@link HashLayout} puts in Quirrel's order by their {@link KeyHash}. A {@link Callable}
 *       is a {@link NativeClosure}, or a {@link Closure} with a {@link Cell} for each variable that it has captured.
 *       {@link Operators}, {@link Members}, {@link Iteration} and {@link ValueText} say what the language does with any
 *       value, and {@link Collector} decides when scripts see an object die.
 *   <dt>The stack
 *   <dd>A {@link Vm} has {@link Fiber}s. Each is a {@link ValueStack} of {@link Tag}ged slots, and a {@link FrameStack}
 *       with a {@link CallFrame} for each call, whose {@link CallFlags} say how it was made. A native sees its frame as a {@link NativeCall}.
 *   <dt>Code
 *   <dd>A {@link Prototype} is a compiled function. {@link ThreadedCode} makes its ops, which are in {@link LoadOps},
 *       {@link ArithmeticOps}, {@link AccessOps}, {@link NamedOps}, {@link CreationOps}, {@link BranchOps} and
 *       {@link TransferOps}. Its {@link ExecutableCode} decides what runs at each position.
 *   <dt>The compiled tier
 *   <dd>A {@link PassCounter} finds what is hot, by the thresholds of a {@link Tiering}, and a {@link ProfilingOp} notes
 *       what each instruction meets. The {@link RegionCompiler} turns a {@link Region} into {@link CompiledCode}; read
 *       that first. Each kind of instruction has an emitter, from {@link LoadEmitter} to {@link CallEmitter}, and small
 *       callees have the {@link Inliner} and {@link IntrinsicEmitter}. They all work through an {@link Emitter}, whose
 *       {@link RegisterCache} knows each {@link CachedRegister}, by its {@link TagSet}. {@link ExitStubs},
 *       {@link Assembler} and {@link GeneratedClass} write the rest of the bytecode.
 *   <dt>Running
 *   <dd>{@link Interpreter} is the loop. {@link CallProtocol} and {@link NativeCalls} push and pop frames,
 *       {@link Unwinder} takes a {@link ScriptError} to its {@link CatchClause}, and {@link Ticker} counts ticks.
 *   <dt>For a host
 *   <dd>A {@link Budget}, with its {@link MemoryLimit}, ends a call that takes too much. {@link Backtraces} keeps the
 *       calls that a failure has ended.
 *   <dt>Debugging
 *   <dd>A {@link Probe} stands before an op and calls a {@link DebugListener} or a {@link DebugHook}, which gets {@link HookEvents}. An
 *       {@link InstrumentedOp} does the same for an {@link Instrument}, such as the profiler. A {@link HotSwap} replaces code.
 * </dl>
 *
 * <h2>The debugger's face</h2>
 *
 * <p>Of this package and {@code heap}, a debugger may use only the following, as {@code ArchitectureTest} checks. So it
 * never runs ops, pushes on a stack, applies an operator or starts a collection itself.
 *
 * <dl>
 *   <dt>Control
 *   <dd>A {@link Vm} with its {@link Ticker} and {@link Output}. Its {@link DebugInterface} attaches a
 *       {@link DebugListener}, places probes and calls functions. A listener may throw a {@link Halt} or a
 *       {@link Rewind}. An {@link Instrument} measures.
 *   <dt>History
 *   <dd>The {@code Heap}, with {@code Checkpoint}, {@code RedoLog}, {@code TrackedObject} and {@code RetainedMemory}.
 *       A run can be given an {@code IterationOrder}.
 *   <dt>Stacks and code
 *   <dd>{@link Fiber}, {@link FrameView}, {@link CallStart}, {@link Prototype}, {@link CompilationUnit} and {@link HotSwap}.
 *   <dt>Values
 *   <dd>The classes of values and errors, whose methods are raw: they run no script code. Native data shows itself as
 *       {@link Inspectable} and {@link NativeSlot}.
 * </dl>
 *
 * <h2>Invariants</h2>
 *
 * <ol>
 *   <li>Nothing that a script can see depends on identity hashes, the JVM's collector or threads. A replay makes the
 *       same objects, in the same order, at the same ticks.
 *   <li>All that changes and that a script can see is in a heap object, and passes its write check first. Registers are
 *       the exception: a fiber is saved as it starts to run, and at each checkpoint if it is running.
 *   <li>The callee lies in the slot below the base of its frame, and {@code this} at the base. The result replaces the
 *       callee.
 *   <li>A script frame's values are in its live registers, and a native's below the top. All other slots are stale, as
 *       is the reference of a slot whose tag has none.
 *   <li>Compiled code may hold newer values than those registers, but never while anything else can look at them.
 *   <li>A frame's position is current only after {@link Fiber#at}, which comes before anything that can throw, call or
 *       trace.
 *   <li>An object's trace changes only right after its write check: no script runs, and no weak reference is read, in
 *       between. Library objects form no cycle of their own, since that would keep them alive.
 *   <li>A trace finds only what is on a stack or in the heap, and reading a weak reference may start one. A native
 *       pushes what it must not lose.
 *   <li>While {@link DebugInterface#isResumable} holds, Java's stack has nothing that the run needs, so it can go on
 *       from a checkpoint taken there.
 *   <li>No script runs for long without a tick.
 *   <li>Inline caches, profiles, compiled code, probes and callbacks cannot be observed, and are not rewound.
 * </ol>
 */
@NullMarked
package nuthatch.vm.runtime;

import org.jspecify.annotations.NullMarked;
