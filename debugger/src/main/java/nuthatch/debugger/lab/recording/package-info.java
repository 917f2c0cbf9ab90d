/**
 * Reads what the C++ recorder has written of a compiled host, and explains it as the Lab explains its own runs. Start at
 * {@link nuthatch.debugger.lab.recording.Recording}. The format is in docs/recording.md.
 *
 * <ol>
 *   <li>{@code BlockReader} reads the file's checked blocks, and {@code FieldReader} the fields and values in one.
 *   <li>{@code RecordedDefinitions} has the names, sources and {@code RecordedSite}s that records refer to. {@code RecordedSource} finds a
 *       call in a source, and {@code RecordedStacks} follows the threads.
 *   <li>{@code EventReader} makes {@code HostEvent}s of the records, with {@code CallDecoder} for the calls of the API.
 *   <li>{@code ExplainedReader} hands those to the Lab's explainers. {@code RecordingIndex} does that once for the whole file,
 *       to find the mistakes and the lines, and leaves {@code ReaderCheckpoints} from which any step is soon reached again.
 * </ol>
 */
@NullMarked
package nuthatch.debugger.lab.recording;

import org.jspecify.annotations.NullMarked;
