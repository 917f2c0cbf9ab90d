package nuthatch.vm.analysis.editor;

import java.util.List;
import nuthatch.vm.analysis.text.Position;

/**
 * All that fits a place, the likeliest first, and not yet narrowed by what has been typed.
 *
 * @param start where the text begins that a proposal completes
 */
public record Proposals(Position start, List<Proposal> all) {}
