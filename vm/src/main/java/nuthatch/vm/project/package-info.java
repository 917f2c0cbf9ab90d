/**
 * Scripts on disk: a project's {@code .sqconfig}, which file a module name means, and reading that file. Nothing here
 * runs a script. Names and messages are ordinary text; only a {@link nuthatch.vm.syntax.Source} holds byte strings.
 *
 * <ul>
 *   <li>{@code Config} is a {@code .sqconfig}, read by {@code ConfigReader}. It names {@code Prelude}s, and native
 *       modules by their {@code ModuleKeys}. {@code Trust} says whether to obey it. {@code DreyConfig} is a
 *       {@code .dreyconfig}.
 *   <li>{@code ModuleFinder} gives the {@code ModuleLocation} of a name, with {@code CaseInsensitiveFinder}.
 *       {@code MissingModuleReport} explains a failure.
 *   <li>{@code SourceFiles} reads a script, and a {@code FileStamp} tells whether it has changed.
 * </ul>
 */
@NullMarked
package nuthatch.vm.project;

import org.jspecify.annotations.NullMarked;
