/**
 * Quirrel's stack API: one Java method for each {@code sq_*} function, with the same effect on the stack. Start at
 * {@link nuthatch.vm.api.HostVm}.
 *
 * <p>An {@code SQRESULT} is a {@code boolean}, true for success. Where C writes through a pointer, the method returns
 * an optional, empty for failure. An {@code SQUserPointer} is any Java object, or null. What C leaves undefined throws
 * {@link nuthatch.vm.api.ApiMisuse}.
 *
 * <ul>
 *   <li>{@code HostVm} has its methods from one interface for each topic, such as {@code PushFunctions},
 *       {@code SlotFunctions} and {@code CallFunctions}. On each method, {@code CFunction} states the C prototype and
 *       the effect on the stack.
 *   <li>A host implements {@code HostFunction}, {@code PrintFunction} and {@code ReleaseHook}, chooses
 *       {@code HostOptions}, and keeps values in an {@code ObjectHandle} or a {@code MemberHandle}.
 *   <li>{@code HostNative}, {@code HostOutput}, {@code HookAdapter} and {@code MessageAdapter} wrap the host's
 *       callbacks for the VM, and {@code HostCall} runs scripts for the host.
 *   <li>The API's own state is in {@code Embedding} for a VM, in {@code Slots} for a thread, and in an
 *       {@code Attachment} for an object.
 * </ul>
 */
@NullMarked
package nuthatch.vm.api;

import org.jspecify.annotations.NullMarked;
