/**
 * Measures the product's jar and prints figures side by side. To add a benchmark, implement {@link
 * nuthatch.benchmarks.Benchmark} and list it in {@link nuthatch.benchmarks.BenchmarkMain}.
 */
@NullMarked
package nuthatch.benchmarks;

import org.jspecify.annotations.NullMarked;
