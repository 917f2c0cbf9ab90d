package nuthatch.ide.editing.cards;

import java.util.ArrayList;
import java.util.LinkedHashMap;
import java.util.List;
import java.util.Map;
import javafx.css.PseudoClass;
import javafx.scene.Node;
import javafx.scene.control.Label;
import nuthatch.debugger.lab.picture.ShownValue;
import nuthatch.ide.shell.layout.Labels;

/** Tags all cards and entries that show the same object with one letter. Under the pointer, they light up together. */
final class SharedObjectLabels {
    private static final PseudoClass LIT = PseudoClass.getPseudoClass("lit");
    private static final int LETTERS = 26;
    private static final int COLOURS = 3;

    private record Holder(Node node, Label tag) {}

    private final Map<Long, List<Holder>> holders = new LinkedHashMap<>();

    /** A tag to put in a node. It stays hidden unless another node has the same object. */
    Label tagFor(ShownValue value, Node node) {
        Label tag = Labels.whole("", "share");
        Views.show(tag, false);
        if (value.identity() != 0) {
            holders.computeIfAbsent(value.identity(), first -> new ArrayList<>())
                    .add(new Holder(node, tag));
        }
        return tag;
    }

    /** Call it once all tags have been made. */
    void reveal() {
        int number = 0;
        for (List<Holder> group : holders.values()) {
            if (group.size() > 1) {
                reveal(group, number++);
            }
        }
    }

    private static void reveal(List<Holder> group, int number) {
        String name = Character.toString('A' + number % LETTERS) + (number < LETTERS ? "" : number / LETTERS + 1);
        for (Holder holder : group) {
            holder.tag().setText("shared " + name);
            holder.tag().getStyleClass().add("share-" + number % COLOURS);
            Views.show(holder.tag(), true);
            holder.node().setAccessibleText(holder.node().getAccessibleText() + ", shared object " + name);
            holder.node()
                    .hoverProperty()
                    .subscribe((was, over) -> group.forEach(each -> each.node().pseudoClassStateChanged(LIT, over)));
        }
    }
}
