/**
 * Quirrel's stack API: one Java method for each {@code sq_*} function, with the same effect on the stack. Start at
 * {@link nuthatch.vm.api.HostVm}.
 *
 * <p>An {@code SQRESULT} is a {@code boolean}, true for success. Where C writes through a pointer, the method returns
 * an optional, empty for failure. An {@code SQUserPointer} is any Java object, or null. What C leaves undefined throws
 * {@link nuthatch.vm.api.ApiMisuse}.
 */
@NullMarked
package nuthatch.vm.api;

import org.jspecify.annotations.NullMarked;
