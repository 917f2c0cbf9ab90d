/**
 * Measures the product's jar and prints figures side by side. To add a benchmark, implement {@link
 * nuthatch.benchmarks.Benchmark} and list it in {@link nuthatch.benchmarks.BenchmarkMain}.
 *
 * <ul>
 *   <li>Benchmarks of the VM: {@code Workloads}, {@code Launches}, {@code Memory} and {@code Growth}. Of the debugger:
 *       {@code Recording}, {@code Measuring} and {@code SteppingBack}. Of the editor: {@code Editing} and
 *       {@code Understanding}.
 *   <li>Each is given a {@code Bench}, which knows where things are, and prints {@code Figures}. {@code Execution} is a
 *       finished process, {@code Timing} a time that a script reports, and {@code Driver} a debugging session.
 *   <li>{@code FirstKey} and {@code Typist} work the real window, and {@code LongScript} makes their input.
 * </ul>
 */
@NullMarked
package nuthatch.benchmarks;

import org.jspecify.annotations.NullMarked;
