package nuthatch.debugger.lab.picture;

import java.util.List;

/**
 * Steps that are all known beforehand and can be shown in any order, as those of a recording or of a checked path are.
 * They count from 0. One thread at a time may ask, and an answer may have to wait for a disk.
 */
public interface StepSequence {
    /**
     * Where a step is. This is all that is needed to move by lines and through calls.
     *
     * @param file the user's source file, as its compiler named it; empty if there is only one, or it is not known
     * @param line from 1; 0 if it is not known
     * @param depth how many of the host's natives and hooks are running
     * @param call the API function that is about to be called, or empty
     */
    record Site(String file, int line, int depth, String call) {}

    /** At least 1. */
    int size();

    /** Cheap enough to ask of every step in turn. */
    Site siteAt(int step);

    Picture pictureAt(int step);

    /** The steps at which a mistake first shows, in order. */
    List<Integer> mistakeSteps();
}
