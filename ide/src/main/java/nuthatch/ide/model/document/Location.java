package nuthatch.ide.model.document;

import nuthatch.vm.analysis.text.Position;

/** A place to go to. */
public record Location(Origin origin, Position position) {}
