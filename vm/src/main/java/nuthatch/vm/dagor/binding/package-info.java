/** What all of the engine's modules are made of: functions and classes that behave as Sqrat's do, and the host. */
@NullMarked
package nuthatch.vm.dagor.binding;

import org.jspecify.annotations.NullMarked;
