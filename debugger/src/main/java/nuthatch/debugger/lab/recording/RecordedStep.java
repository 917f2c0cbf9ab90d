package nuthatch.debugger.lab.recording;

import nuthatch.debugger.lab.picture.Picture;

/** What a view shows at a step of a recording. The picture's place is in the user's own code, wherever that led here. */
public record RecordedStep(Picture picture, RecordedLine line) {}
