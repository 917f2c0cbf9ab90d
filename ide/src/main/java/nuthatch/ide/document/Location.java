package nuthatch.ide.document;

import nuthatch.ide.text.Position;

/** A place to go to. */
public record Location(Origin origin, Position position) {}
