/**
 * Running and debugging scripts.
 *
 * <dl>
 *   <dt>{@code breakpoints}, {@code console}
 *   <dd>The two models that exist with or without a run, and their views.
 *   <dt>{@code session}
 *   <dd>A debugger's session, brought to the JavaFX thread. The rest of this area follows it.
 *   <dt>{@code launch}, {@code measure}
 *   <dd>The Run and Step menus, attaching to games, and runs with the profiler or coverage.
 *   <dt>{@code tests}
 *   <dd>The Tests pane, and the reports that the command line shares with it.
 *   <dt>{@code marks}, {@code timeline}, {@code prompt}
 *   <dd>What a pause shows in the editor, the strip under it, and the input of the console.
 *   <dt>{@code callstack}, {@code variables}, {@code vmstack}, {@code trail}, {@code bytecode}, {@code diagram}, {@code writes}
 *   <dd>A pane each.
 *   <dt>{@code panes}
 *   <dd>Puts those panes into the window.
 * </dl>
 */
@NullMarked
package nuthatch.ide.debugging;

import org.jspecify.annotations.NullMarked;
