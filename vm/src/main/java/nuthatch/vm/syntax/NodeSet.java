package nuthatch.vm.syntax;

/** Nodes of one script, compared as a {@link NodeMap} does. */
public final class NodeSet {
    private final NodeMap<Boolean> members = new NodeMap<>();

    /** Says whether it is new. */
    public boolean add(Node node) {
        boolean isNew = !contains(node);
        members.put(node, true);
        return isNew;
    }

    public boolean contains(Node node) {
        return members.containsKey(node);
    }
}
