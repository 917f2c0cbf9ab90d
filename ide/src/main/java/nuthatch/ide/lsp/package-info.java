/**
 * The Language Server Protocol on a {@link nuthatch.vm.analysis.service.LanguageService}, without JavaFX.
 *
 * <p>{@link LspServer} reads messages and hands each to one thread, on which all the state here lives. {@link Lifecycle}
 * passes them on to {@link DocumentSync} and to a Requests class for each group of requests. Those ask their
 * {@link Questions}, which are answered in the background, and {@link ClientPlaces} puts the answers in the client's terms.
 */
@NullMarked
package nuthatch.ide.lsp;

import org.jspecify.annotations.NullMarked;
