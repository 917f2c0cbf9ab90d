package nuthatch.vm.analysis.model;

import nuthatch.vm.resolve.PredeclaredNames;
import nuthatch.vm.resolve.Resolution;
import nuthatch.vm.syntax.Script;

/** All that is known of one script from its own text. One thread at a time may use it. */
public record Model(
        Script script,
        Conventions conventions,
        Resolution resolution,
        Nodes nodes,
        SymbolReferences references,
        StructuralEquality structure,
        Exits exits,
        Flow flow) {
    /** Takes time in proportion to the script's size, times at most its depth. */
    public static Model of(Script script, PredeclaredNames surroundings, Conventions conventions) {
        Resolution resolution = Resolution.of(script, surroundings);
        Nodes nodes = new Nodes(script);
        SymbolReferences references = new SymbolReferences(resolution, nodes);
        StructuralEquality structure = new StructuralEquality();
        Exits exits = new Exits(nodes);
        Flow flow = new Flow(conventions);
        Model model = new Model(script, conventions, resolution, nodes, references, structure, exits, flow);
        new FlowWalk(model).visit(nodes.top());
        return model;
    }
}
