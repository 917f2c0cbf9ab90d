package nuthatch.ide.debugging.launch;

import java.util.List;
import java.util.regex.Pattern;
import nuthatch.vm.dagor.frames.MainLoop;
import nuthatch.vm.heap.IterationOrder;
import org.jspecify.annotations.Nullable;

/**
 * How a script is started. This is also the stored form.
 *
 * @param arguments as typed: apart at spaces, except inside quotes
 * @param workingFolder counts from the script's folder, so it is that folder if it is empty
 * @param frames how many a run with frames has, as typed; null for the usual number
 * @param iterSeed what shuffles tables, as typed; null for Quirrel's own order
 */
record LaunchOptions(
        String arguments,
        String workingFolder,
        @Nullable String frames,
        @Nullable String iterSeed) {
    static final LaunchOptions NONE = new LaunchOptions("", "", null, null);

    private static final long USUAL_FRAMES = 60L * MainLoop.FRAMES_PER_SECOND;

    private static final Pattern QUOTED = Pattern.compile("\"([^\"]*+)\"|'([^']*+)'");
    private static final Pattern ARGUMENT = Pattern.compile("(?:" + QUOTED + "|[^\\s\"']++)++");

    LaunchOptions {
        arguments = arguments.strip();
        workingFolder = workingFolder.strip();
        frames = frames == null || frames.isBlank() || !isFrameCount(frames) ? null : frames.strip();
        iterSeed = iterSeed == null || iterSeed.isBlank() || !isSeed(iterSeed) ? null : iterSeed.strip();
    }

    /** Whether a text is a valid count of frames. A blank one is, and means the usual number. */
    static boolean isFrameCount(String text) {
        String digits = text.strip();
        return digits.isEmpty() || (digits.matches("[1-9]\\d{0,17}") && Long.parseLong(digits) <= MainLoop.MOST_FRAMES);
    }

    long frameCount() {
        return frames == null ? USUAL_FRAMES : Long.parseLong(frames);
    }

    /** Blank is one too: it stands for no shuffling. */
    static boolean isSeed(String text) {
        return text.strip().matches("(-?\\d{1,18})?");
    }

    IterationOrder order() {
        return iterSeed == null ? IterationOrder.QUIRREL : IterationOrder.ofSeed(Long.parseLong(iterSeed));
    }

    static boolean closesItsQuotes(String arguments) {
        return ARGUMENT.matcher(arguments).replaceAll("").isBlank();
    }

    /** Splits the arguments into words. A backslash escapes nothing, so that Windows paths work. */
    List<String> argumentList() {
        return ARGUMENT.matcher(arguments)
                .results()
                .map(argument -> QUOTED.matcher(argument.group()).replaceAll("$1$2"))
                .toList();
    }
}
