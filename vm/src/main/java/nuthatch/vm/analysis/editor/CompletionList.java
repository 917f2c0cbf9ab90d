package nuthatch.vm.analysis.editor;

import java.util.List;
import nuthatch.vm.analysis.text.Position;

/**
 * All that fits a position, the likeliest first, and not yet narrowed by what has been typed.
 *
 * @param start where the text begins that an item completes
 */
public record CompletionList(Position start, List<CompletionItem> all) {}
