/**
 * What a host program did, as immutable events with snapshots of the stack. The Lab's cards, sentences, mistakes and trace
 * are made from these alone, so anything that can report a host's calls can be shown. Nothing here refers to a live VM or
 * to the C++ interpreter, which is one producer, through the package {@code capture}.
 *
 * <ul>
 *   <li>{@link nuthatch.debugger.lab.event.HostEvent} lists the events, and a {@code HostListener} receives them.
 *   <li>{@code ApiCall} is a call of an {@code sq_*} function, and its {@code CallSite} is where and how it is written.
 *   <li>{@code FrameSnapshot} is the part of the stack that a call can reach, and holds {@code ValueSnapshot}s. It comes with
 *       every call, so successive ones share their unchanged slots, in a {@code PersistentStack}.
 *   <li>{@code ProgramSnapshot} is all that a view shows at a pause: every thread and frame, and what is in the objects. It
 *       is made only when a picture is wanted.
 * </ul>
 */
@NullMarked
package nuthatch.debugger.lab.event;

import org.jspecify.annotations.NullMarked;
