package nuthatch.ide.model.rewrite;

import java.util.List;
import java.util.concurrent.ConcurrentLinkedQueue;
import java.util.concurrent.ConcurrentSkipListSet;
import java.util.concurrent.ExecutionException;
import java.util.concurrent.ForkJoinPool;
import nuthatch.ide.model.task.Progress;

/** Changes of files that are in no tab. Make them only {@link Journal#during} an entry of the journal. */
public record FileChanges(List<FileChange> files) {
    public static final FileChanges NONE = new FileChanges(List.of());

    /** Each write waits until its bytes are on the disk, which confirms many at once about as fast as one. */
    private static final int WRITERS = 16;

    /** Those that were made, and for each that failed its file's name and the reason. */
    public record Outcome(FileChanges made, List<String> failures) {}

    public int count() {
        return files.size();
    }

    public FileChanges inverse() {
        return new FileChanges(files.stream().map(FileChange::inverse).toList());
    }

    /** Makes all that it can, until it is cancelled. Waits for the disk. */
    public Outcome make(Progress progress) throws InterruptedException, ExecutionException {
        var made = new ConcurrentLinkedQueue<FileChange>();
        var failures = new ConcurrentSkipListSet<String>();
        var writers = new ForkJoinPool(WRITERS);
        try {
            writers.submit(() -> files.parallelStream()
                            .filter(each -> !progress.isCancelled())
                            .forEach(each -> {
                                each.make().ifPresentOrElse(failures::add, () -> made.add(each));
                                progress.advance();
                            }))
                    .get();
        } finally {
            writers.shutdown();
        }
        return new Outcome(new FileChanges(List.copyOf(made)), List.copyOf(failures));
    }

    /** What would complete the files that are only partly written. Waits for the disk. */
    FileChanges restOfWrites() {
        return new FileChanges(
                files.stream().flatMap(each -> each.restOfWrite().stream()).toList());
    }
}
