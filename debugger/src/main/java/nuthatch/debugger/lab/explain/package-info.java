/**
 * The two ways to read a run's events: {@link nuthatch.debugger.lab.explain.RunExplainer} makes sentences, mistakes and
 * pictures of them, and {@code TraceWriter} writes them as JSON. Neither knows what has produced the events.
 */
@NullMarked
package nuthatch.debugger.lab.explain;

import org.jspecify.annotations.NullMarked;
