/**
 * Debugs a Dagor game through the debugger that its development builds serve over HTTP.
 *
 * <dl>
 *   <dt>Finding a game, and talking to it
 *   <dd>A {@link DagorGame} is one VM's debugger. {@link DagorClient} knows its commands and replies.
 *   <dt>The session
 *   <dd>{@link DagorSession} polls the game, which stops at plain line breakpoints and at every throw. {@link
 *       DagorRunControl} lets it go on from the stops that the user has not asked for, and {@link DagorBreakpoints} adds
 *       conditions, hit counts and log points.
 *   <dt>Looking
 *   <dd>{@link DagorInspector} takes the names of variables from a {@link LocalsDump}, and their values from a {@link
 *       ValueQuery}.
 * </dl>
 */
@NullMarked
package nuthatch.debugger.attach.dagor;

import org.jspecify.annotations.NullMarked;
