/**
 * The machine: values, the stack, instructions, and the means to stop it and to rewind it. It is one package because
 * instructions reach straight into the fields of the stack and of containers, which must not be public. Read
 * {@link Values}, {@link HeapObject}, {@link Op} and {@link Interpreter} first.
 *
 * <h2>Map</h2>
 *
 * <dl>
 *   <dt>Values
 *   <dd>{@link Values} says what one is. {@link Array}, {@link Table}, {@link ScriptClass}, {@link Instance} and
 *       {@link Generator} keep theirs in a {@link Container}, under {@link Keys} if they have any. A {@link Callable} is a
 *       {@link Closure} with its {@link Cell}s, or a {@link NativeClosure}. {@link Operators}, {@link Members},
 *       {@link Iteration} and {@link ValueText} say what the language does with any of them.
 *   <dt>The stack
 *   <dd>A {@link Vm} has {@link Fiber}s. Each is a {@link ValueStack} of {@link Tag}ged slots with a {@link Frame} for
 *       each call, whose {@link Link} says how it was made. Natives see it as a {@link NativeCall}, and debuggers as
 *       {@link FrameView}s.
 *   <dt>Code
 *   <dd>A {@link Prototype} is a {@link FunctionHeader} with its {@link FunctionCode}. {@link ThreadedCode} makes its ops, in
 *       {@link LoadOps}, {@link ArithmeticOps}, {@link AccessOps}, {@link CreationOps}, {@link BranchOps} and {@link TransferOps}. A
 *       hot {@link Block} of them becomes a {@link Splice}.
 *   <dt>Running
 *   <dd>{@link Interpreter} is the loop. {@link Calls} and {@link NativeCalls} push and pop frames, {@link Unwinder}
 *       takes a {@link ScriptError} to its {@link Trap}, and {@link Ticker} keeps the time. {@link Collector} decides when
 *       scripts see an object die.
 *   <dt>Watching
 *   <dd>{@link Debugging} places the {@link Probe}s that call a {@link Debugger} or a {@link DebugHook}. A {@link Meter}
 *       has instructions {@link Gauged} instead.
 *   <dt>Rewinding
 *   <dd>{@link Heap} keeps {@link Checkpoint}s of {@link Saved} objects, the large ones in {@link Pages}. A
 *       {@link Rewind} goes back to one and a {@link Leap} forward again; {@link Lasting} finds an object after either.
 *       {@link Weighing} tells what all that costs.
 * </dl>
 *
 * <h2>Invariants</h2>
 *
 * <ol>
 *   <li>Nothing that a script can see depends on identity hashes, the JVM's collector or threads. A replay makes the same
 *       objects, in the same order, at the same ticks.
 *   <li>All that changes and that a script can see is in a heap object, and passes its write check first. Registers are
 *       the exception: a fiber is saved as it starts to run, and at each checkpoint if it is running.
 *   <li>The callee lies in the slot below the base of its frame, and {@code this} at the base. The result replaces the
 *       callee.
 *   <li>A script frame's values are in the registers below {@link InstructionInfo#liveRegisters}, and a native's below the top. All
 *       other slots are stale, as is the reference of a slot whose tag has none.
 *   <li>A frame's position is current only after {@link Fiber#at}, which comes before anything that can throw, call or
 *       trace.
 *   <li>A trace finds only what is on a stack or in the heap, and reading a weak reference may start one. A native pushes
 *       what it must not lose.
 *   <li>While {@link Debugging#isResumable} holds, Java's stack has nothing that the run needs, so it can go on from a
 *       checkpoint taken there.
 *   <li>No script runs for long without a tick.
 *   <li>Inline caches, splices, probes and gauges cannot be observed, and are not rewound.
 * </ol>
 */
@NullMarked
package nuthatch.vm.runtime;

import nuthatch.vm.bytecode.FunctionCode;
import nuthatch.vm.bytecode.FunctionHeader;
import nuthatch.vm.bytecode.InstructionInfo;
import org.jspecify.annotations.NullMarked;
