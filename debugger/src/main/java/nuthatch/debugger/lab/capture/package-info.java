/**
 * Turns a run of the C++ interpreter into the events and snapshots of the package {@code event}. This is the only part of
 * the Lab that reads a live VM in order to show it, and it runs no script code.
 *
 * <p>{@link nuthatch.debugger.lab.capture.EventRecorder} observes the interpreter and sends the events. It copies frames with
 * {@code FrameCapture}, and values with {@code ValueCapture}. At a pause, {@code ProgramCapture} copies all threads and
 * calls, and {@code HeapCapture} the contents of objects. {@code ReferenceCapture} finds what holds those.
 */
@NullMarked
package nuthatch.debugger.lab.capture;

import org.jspecify.annotations.NullMarked;
