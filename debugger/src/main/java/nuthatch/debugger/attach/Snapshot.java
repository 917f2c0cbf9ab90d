package nuthatch.debugger.attach;

import java.util.List;
import nuthatch.debugger.attach.Messages.Child;
import nuthatch.debugger.attach.Messages.Frame;
import nuthatch.debugger.attach.Messages.SourceInfo;
import nuthatch.debugger.attach.Messages.ThreadInfo;
import nuthatch.debugger.attach.Messages.Value;

/**
 * The frames at an uncaught throw, and what they reach.
 *
 * @param contents the first children of each handle from 1 on, as far as there was room for them
 */
record Snapshot(Header header, List<List<Child>> contents) {
    static final int VERSION = 1;

    /**
     * The first line of the file.
     *
     * @param time in milliseconds since 1970
     * @param total how many frames there were
     */
    record Header(
            String name,
            String folder,
            long time,
            long thread,
            Value thrown,
            List<ThreadInfo> threads,
            List<SourceInfo> sources,
            int total,
            List<Frame> frames) {}

    /** Those that it holds, which are fewer than the value's size if the rest was left out. */
    List<Child> childrenOf(Value value) {
        return value.size() > 0 && value.handle() > 0 && value.handle() <= contents.size()
                ? contents.get(value.handle() - 1)
                : List.of();
    }
}
