package nuthatch.debugger.lab.recording;

import nuthatch.debugger.lab.event.FrameSnapshot;
import nuthatch.debugger.lab.event.ValueSnapshot;
import org.jspecify.annotations.Nullable;

/** A call of the API or a callback that has begun and not returned. */
sealed interface Activation {
    RecordedSite site();

    /** The frame in which it has begun, if it has one. */
    @Nullable
    FrameSnapshot frame();

    record OfApi(CallDecoder decoder) implements Activation {
        @Override
        public RecordedSite site() {
            return decoder.site();
        }

        @Override
        public @Nullable FrameSnapshot frame() {
            return decoder.call().frame();
        }
    }

    /**
     * A native or, with no frame, a hook.
     *
     * @param entry its offset in the file, which tells it from all others
     * @param site where its function begins
     * @param argument a native's thread
     */
    record OfCallback(
            long entry,
            RecordedSite site,
            String name,
            ValueSnapshot argument,
            @Nullable FrameSnapshot frame,
            boolean isErrorHandler)
            implements Activation {}
}
