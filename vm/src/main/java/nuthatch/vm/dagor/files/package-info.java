/**
 * Folders and files, their digests, and tables of translations.
 *
 * <ul>
 *   <li>{@code FsModule} is {@code dagor.fs}. It looks through {@code FolderScan} and {@code FolderContents}, and
 *       changes files through {@code Disk}. {@code VromModule} and {@code HashModule} are the other two on files.
 *   <li>{@code LocalizeModule} is {@code dagor.localize}. {@code LocalizationLoader} reads each
 *       {@code TranslationFile}, by {@code CsvReader}, into the {@code Localization} of a VM. {@code Placeholders},
 *       {@code PluralRule} and {@code LineBreaks} finish a text.
 * </ul>
 */
@NullMarked
package nuthatch.vm.dagor.files;

import org.jspecify.annotations.NullMarked;
