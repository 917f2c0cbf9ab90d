/**
 * Measures the product's jar and prints figures side by side. To add a benchmark, implement {@link
 * nuthatch.benchmarks.Benchmark} and list it in {@link nuthatch.benchmarks.BenchmarkMain}.
 *
 * <ul>
 *   <li>Benchmarks of the VM: {@code WholeProcesses}, {@code Workloads}, {@code Launches}, {@code Memory}, {@code Growth}
 *       and {@code HostCalls}. Of the debugger: {@code RecordedRuns}, {@code Attached}, {@code Measuring},
 *       {@code SteppingBack} and {@code ApplyingEdits}. Of the editor: {@code Editing} and {@code Understanding}.
 *   <li>Each is given a {@code Bench}, which knows where things are, and prints {@code Figures}. {@code Execution} is a
 *       finished process, {@code Timing} a time that a script reports, {@code Comparison} a table of those, and
 *       {@code Driver} a debugging session.
 *   <li>{@code FirstKey} and {@code Typist} work the real window, and {@code LongScript} makes their input.
 * </ul>
 */
@NullMarked
package nuthatch.benchmarks;

import org.jspecify.annotations.NullMarked;
