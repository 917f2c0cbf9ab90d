/**
 * The editor's analysis as a service for any editor, be that the window or a language server. A
 * {@link LanguageService} lays the {@link OpenDocument}s over the files on disk, keeps the index current, and answers
 * questions in the background. A {@link LanguageClient} lends it threads and hears of changes.
 */
@NullMarked
package nuthatch.vm.analysis.service;

import org.jspecify.annotations.NullMarked;
