/**
 * The questions that an editor asks, answered from the source alone, even while it is half typed. The public types
 * count in lines and UTF-16 chars. Inside, names are byte strings and offsets count bytes, as in the syntax tree.
 *
 * <ul>
 *   <li>State: a {@link Project} is the index of a folder. It holds a {@link ScriptSnapshot}, one version of a text, for
 *       each file that a {@link ProjectScan} finds.
 *   <li>Index: the {@link ScriptSummary} of a snapshot answers what must be asked of every script, without its tree.
 *       {@link IndexedUsages} reads its {@link Mentions}, {@link ImportCompletions} its {@link ScriptExports},
 *       {@link ProjectImports} its imports, and {@link TableKeys} the tables that it passes.
 *   <li>Entry: {@link ProjectAnalysis} has a method for each question, named as in the Language Server Protocol. Its
 *       {@link AnalysisSession} parses and resolves the snapshots that matter, each into a {@link ResolvedUnit}.
 *   <li>Names: an {@link Occurrence} is a name as it is written somewhere, and an {@link Entity} is the variable or slot
 *       that it means. {@link EntityResolver} leads from one to the other, and {@link ShapeHeuristics} guesses what a
 *       value is like.
 *   <li>Features: {@link CompletionProvider}, {@link SignatureHelpProvider}, {@link Descriptions} for hovers,
 *       {@link Usages}, {@link Rename} with its {@link RenameSafetyCheck}, {@link Fixes}, {@link DocumentSymbols}, and
 *       {@link DocumentSemantics} for semantic colours. {@link ProjectCheck} finds the problems of all scripts.
 * </ul>
 */
@NullMarked
package nuthatch.vm.analysis.editor;

import org.jspecify.annotations.NullMarked;
