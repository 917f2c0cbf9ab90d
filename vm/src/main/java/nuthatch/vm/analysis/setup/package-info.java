/**
 * Works out what a folder of scripts needs in order to run outside its game, and runs none of them.
 *
 * <p>{@link nuthatch.vm.analysis.setup.Planner} finds the mounts and base paths by matching imports against files. For
 * the stubs, {@code UsageSearch} walks each script once and follows the values that come from missing modules, through
 * variables, tables, functions and other modules. It notes in a {@code Usage} what is done with each. {@code MergedUsage}
 * decides from that what kind of value it must be, and {@code StubText} writes one.
 */
@NullMarked
package nuthatch.vm.analysis.setup;

import org.jspecify.annotations.NullMarked;
