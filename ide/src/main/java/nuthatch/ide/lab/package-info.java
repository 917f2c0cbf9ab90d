/**
 * The Stack Lab's part of the window.
 *
 * <p>Start at {@code StackLab}, which takes the window over. {@code LabView} joins the parts, {@code LabLayout} arranges
 * them, and {@code LabRunControls} has the commands that move through a run. The package {@code model} holds the state: there one
 * {@code Playback} steps a live run, a recording or a checked path, each through its {@code RunDriver}, and {@code LabModel} chooses
 * among them. {@code lesson} has the lessons. The views are in {@code code} (the editor) and {@code panes} (the rest), and
 * {@code look} has the small nodes that they share. The cards are the editor's too, and lie in {@code editing.cards}.
 */
@NullMarked
package nuthatch.ide.lab;

import org.jspecify.annotations.NullMarked;
