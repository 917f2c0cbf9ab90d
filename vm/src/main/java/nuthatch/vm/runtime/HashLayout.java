package nuthatch.vm.runtime;

import java.util.Arrays;
import java.util.List;
import nuthatch.vm.heap.SavedState;

/**
 * Where Quirrel's own hash table would keep each of a table's {@link Keys}. Scripts iterate in that order, so it must be
 * exact; nothing is ever looked up here. Keys are known by their index, which is called their entry.
 *
 * <p>That table is a chained scatter table, as Lua's is. It has a power of two of <em>nodes</em>. A key's hash names its
 * <em>main position</em>; if that is taken, the key goes to the <em>spare</em> node, which moves from the last node
 * towards the first, and is chained to its main position. A removed key leaves its node in the chain.
 */
final class HashLayout {
    /** More than any table can fill. */
    private static final int MOST_NODES = 1 << 29;

    // The parts of a node. The entry and the next node are stored plus one, so that zero means none.
    private static final int ENTRY = 0;
    private static final int NEXT = 1;
    private static final int HASH = 2;
    private static final int PARTS = 3;

    private int[] nodes;
    private int[] nodeOfEntry;
    private int nodeCount;
    private int spare;
    private int size;

    /** No node before this one has a key. It keeps a table that is emptied from the front from taking quadratic time. */
    private int firstUsed;

    HashLayout(int nodeCount, int entries) {
        this.nodeCount = nodeCount;
        nodes = new int[PARTS * nodeCount];
        nodeOfEntry = new int[entries];
        spare = nodeCount - 1;
    }

    /** A copy with room for so many entries. */
    HashLayout(HashLayout original, int entries) {
        nodes = original.nodes.clone();
        nodeOfEntry = Arrays.copyOf(original.nodeOfEntry, entries);
        nodeCount = original.nodeCount;
        spare = original.spare;
        size = original.size;
    }

    /** The nodes of a table that is made for so many keys. */
    static int nodesFor(int keys) {
        return keys <= 1 ? 1 : Integer.highestOneBit(Math.min(keys, MOST_NODES) - 1) << 1;
    }

    /**
     * The nodes that a table has after it is rebuilt: half as many if under a quarter are used, else twice as many. So
     * {@code clear()} makes a very small table larger.
     */
    static int nodesAfterRehash(int nodes, int keys) {
        return keys < nodes / 4 ? nodes / 2 : nodes * 2;
    }

    int nodeCount() {
        return nodeCount;
    }

    int entryAt(int node) {
        return nodes[PARTS * node + ENTRY] - 1;
    }

    /** The first node from this one on that has a key, or -1. */
    int next(int from) {
        int node = Math.max(from, firstUsed);
        while (node < nodeCount && entryAt(node) < 0) {
            node++;
        }
        if (from <= firstUsed) {
            firstUsed = node;
        }
        return node < nodeCount ? node : -1;
    }

    void add(int entry, int hash, SavedState saved) {
        int main = hash & (nodeCount - 1);
        if (entryAt(main) < 0) {
            place(main, entry, hash, saved);
        } else if (main > spare && mainPositionAt(main) != main) {
            evict(main, saved);
            place(main, entry, hash, saved);
        } else {
            link(spare, nextOf(main), saved);
            link(main, spare, saved);
            place(spare, entry, hash, saved);
        }
        while (spare >= 0 && (entryAt(spare) >= 0 || nextOf(spare) >= 0)) {
            spare--;
        }
        if (spare < 0) {
            rehash(nodesAfterRehash(nodeCount, size), saved);
        } else {
            size++;
        }
    }

    /** Moves a key that is not in its main position to the spare node, in the same place of its chain. */
    private void evict(int node, SavedState saved) {
        int previous = mainPositionAt(node);
        while (nextOf(previous) != node) {
            previous = nextOf(previous);
        }
        place(spare, entryAt(node), nodes[PARTS * node + HASH], saved);
        link(spare, nextOf(node), saved);
        link(previous, spare, saved);
        link(node, -1, saved);
    }

    /** A removal can also make the table grow, if three quarters of it are still used. */
    void remove(int entry, SavedState saved) {
        set(PARTS * nodeOfEntry[entry] + ENTRY, 0, saved);
        size--;
        if (size < nodeCount / 4 || size >= nodeCount - nodeCount / 4) {
            rehash(nodesAfterRehash(nodeCount, size), saved);
        }
    }

    /** Gives a key another entry, in a layout that no checkpoint has. The key's old one was in the original. */
    void renumber(HashLayout original, int oldEntry, int newEntry) {
        int node = original.nodeOfEntry[oldEntry];
        nodes[PARTS * node + ENTRY] = newEntry + 1;
        nodeOfEntry[newEntry] = node;
    }

    private void rehash(int newCount, SavedState saved) {
        int[] old = nodes;
        nodes = new int[PARTS * newCount];
        nodeCount = newCount;
        spare = newCount - 1;
        size = 0;
        firstUsed = 0;
        for (int at = 0; at < old.length; at += PARTS) {
            if (old[at + ENTRY] != 0) {
                add(old[at + ENTRY] - 1, old[at + HASH], saved);
            }
        }
    }

    private int mainPositionAt(int node) {
        return nodes[PARTS * node + HASH] & (nodeCount - 1);
    }

    private int nextOf(int node) {
        return nodes[PARTS * node + NEXT] - 1;
    }

    private void link(int node, int next, SavedState saved) {
        set(PARTS * node + NEXT, next + 1, saved);
    }

    private void place(int node, int entry, int hash, SavedState saved) {
        saved.keep(nodes, PARTS * node, PARTS * (node + 1));
        nodes[PARTS * node + ENTRY] = entry + 1;
        nodes[PARTS * node + HASH] = hash;
        saved.keep(nodeOfEntry, entry, entry + 1);
        nodeOfEntry[entry] = node;
        firstUsed = Math.min(firstUsed, node);
    }

    private void set(int index, int value, SavedState saved) {
        saved.keep(nodes, index, index + 1);
        nodes[index] = value;
    }

    List<Object> arrays() {
        return List.of(nodes, nodeOfEntry);
    }

    long arrayBytes() {
        return (long) Integer.BYTES * (nodes.length + nodeOfEntry.length);
    }

    /** Captures all but the contents of the {@link #arrays}. */
    Runnable snapshot() {
        int[] oldNodes = nodes;
        int oldSpare = spare;
        int oldSize = size;
        return () -> {
            nodes = oldNodes;
            nodeCount = oldNodes.length / PARTS;
            spare = oldSpare;
            size = oldSize;
            firstUsed = 0;
        };
    }
}
