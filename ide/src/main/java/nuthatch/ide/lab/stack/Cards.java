package nuthatch.ide.lab.stack;

import java.util.HashMap;
import java.util.List;
import java.util.Locale;
import java.util.Map;
import java.util.Optional;
import java.util.Set;
import java.util.function.Consumer;
import java.util.stream.Collectors;
import java.util.stream.Stream;
import javafx.scene.AccessibleRole;
import javafx.scene.Node;
import javafx.scene.control.Label;
import javafx.scene.control.Tooltip;
import javafx.scene.input.KeyCode;
import javafx.scene.layout.HBox;
import javafx.scene.layout.Priority;
import javafx.scene.layout.VBox;
import nuthatch.debugger.lab.event.Side;
import nuthatch.debugger.lab.picture.Card;
import nuthatch.debugger.lab.picture.Contents;
import nuthatch.debugger.lab.picture.Entry;
import nuthatch.debugger.lab.picture.Value;
import nuthatch.icons.Icon;
import nuthatch.ide.lab.look.Parts;
import nuthatch.ide.layout.Labels;
import nuthatch.ide.variables.ValueLabels;

/** Draws the cards of one picture, and what is inside those that are open. */
final class Cards {
    private static final int ENTRIES_AT_FIRST = 8;
    private static final int LONGEST_TEXT = 200;
    private static final double ARROW = 11;

    private final Map<Long, Contents> objects;
    private final Set<String> opened;
    private final Consumer<String> toggle;
    private final Sharing sharing = new Sharing();
    private final Map<String, Node> openers = new HashMap<>();

    /**
     * Prepares for a picture.
     *
     * @param opened the paths of what is open: a card's id, and then the names of entries
     */
    Cards(Map<Long, Contents> objects, Set<String> opened, Consumer<String> toggle) {
        this.objects = objects;
        this.opened = opened;
        this.toggle = toggle;
    }

    /** A card between its two indices. */
    Node slot(Card card, Side side, boolean isNew) {
        String path = Long.toString(card.id());
        Value value = card.value();
        String role = roleOf(card, side);
        String fate = fateOf(card.mark(), isNew);
        var face = Parts.styled(new HBox(Labels.whole(value.type(), "type")), "face");
        face.setAccessibleText(
                Stream.of(card.index() + " or " + card.negativeIndex(), value.type() + " " + value.text(), role, fate)
                        .filter(part -> !part.isEmpty())
                        .collect(Collectors.joining(", ")));
        fill(face, value, briefly(value), path);
        face.getChildren().add(Labels.spring());
        if (!role.isEmpty()) {
            face.getChildren().add(Labels.whole(role, card.role() == Card.Role.NONE ? "use" : "role"));
        }
        explain(face, value.text() + (card.line() > 0 ? "\nPushed at line " + card.line() : ""));

        var body = Parts.styled(new VBox(face), "slot-card", "of-" + value.type());
        addContents(body, value, path);
        HBox.setHgrow(body, Priority.ALWAYS);
        body.setMinWidth(0);
        body.setPrefWidth(0);
        Label mark = Labels.styled(fate, "fate");
        var row = new HBox(
                Labels.styled(Integer.toString(card.index()), "index"),
                body,
                Labels.styled(Integer.toString(card.negativeIndex()), "negative-index"),
                mark);
        return Parts.styled(row, "slot", "fate-" + (fate.isEmpty() ? "none" : fate));
    }

    /** Call it after the last card. */
    void finish() {
        sharing.reveal();
    }

    Optional<Node> openerOf(String path) {
        return Optional.ofNullable(openers.get(path));
    }

    /** The path of what has the keyboard, if it is here. */
    Optional<String> focused() {
        return openers.entrySet().stream()
                .filter(entry -> entry.getValue().isFocused())
                .map(Map.Entry::getKey)
                .findFirst();
    }

    private static String roleOf(Card card, Side side) {
        if (card.role() == Card.Role.NONE) {
            return card.label().isEmpty() && side == Side.SCRIPT ? "temporary" : card.label();
        }
        String role = card.role().name().toLowerCase(Locale.ROOT).replace('_', ' ');
        boolean isParameter = card.role() == Card.Role.ARGUMENT && card.mark() == Card.Mark.NONE;
        return isParameter && !card.label().isEmpty() ? role + " " + card.label() : role;
    }

    private static String fateOf(Card.Mark mark, boolean isNew) {
        return switch (mark) {
            case POP -> "pop";
            case READ -> "read";
            case NONE -> isNew ? "new" : "";
        };
    }

    /** A card has little room, and has named the type already. */
    private static String briefly(Value value) {
        return value.text().replaceFirst("^(?:the|closure|native) (?!#)", "");
    }

    private void fill(HBox row, Value value, String words, String path) {
        String text = ValueLabels.shortened(words.replace("`", ""), LONGEST_TEXT);
        row.getChildren()
                .addAll(Labels.styled(value.frozen() ? text + " (frozen)" : text, "worth"), sharing.tagFor(value, row));
        if (objects.containsKey(value.identity())) {
            row.getChildren().add((opened.contains(path) ? Icon.UNFOLDED : Icon.FOLDED).node(ARROW));
            makeOpener(row, path);
        }
    }

    private void makeOpener(Node node, String path) {
        openers.put(path, node);
        node.getStyleClass().add("opener");
        node.setFocusTraversable(true);
        node.setAccessibleRole(AccessibleRole.BUTTON);
        node.setOnMouseClicked(event -> toggle.accept(path));
        node.setOnKeyPressed(event -> {
            if (event.getCode() == KeyCode.ENTER || event.getCode() == KeyCode.SPACE) {
                event.consume();
                toggle.accept(path);
            }
        });
    }

    private void addContents(VBox parent, Value value, String path) {
        Contents contents = objects.get(value.identity());
        if (contents == null || !opened.contains(path)) {
            return;
        }
        var inside = Parts.styled(new VBox(), "inside");
        List<Entry> entries = contents.entries();
        // The latest slots of a root table are the host's own, and so the ones to see.
        String allPath = path + "\n";
        int skipped = opened.contains(allPath) ? 0 : Math.max(0, entries.size() - ENTRIES_AT_FIRST);
        if (skipped > 0) {
            Label more = Labels.styled("Show " + skipped + " earlier", "more");
            makeOpener(more, allPath);
            inside.getChildren().add(more);
        }
        for (Entry entry : entries.subList(skipped, entries.size())) {
            String entryPath = path + "/" + entry.name();
            var row = Parts.styled(
                    new HBox(Labels.whole(ValueLabels.shortened(entry.name(), 24) + " =", "key")), "entry");
            row.setAccessibleText(entry.name() + ": " + entry.value().text());
            fill(row, entry.value(), entry.value().text(), entryPath);
            explain(row, entry.value().text());
            inside.getChildren().add(row);
            addContents(inside, entry.value(), entryPath);
        }
        if (entries.isEmpty() || contents.hidden() > 0) {
            inside.getChildren()
                    .add(Labels.styled(entries.isEmpty() ? "Empty" : "and " + contents.hidden() + " more", "remark"));
        }
        parent.getChildren().add(inside);
    }

    /** The tooltip is made only if the pointer comes, since cards are made at every step. */
    private static void explain(Node node, String text) {
        node.setOnMouseEntered(event -> {
            node.setOnMouseEntered(null);
            Tooltip.install(node, new Tooltip(ValueLabels.shortened(text.replace("`", ""), LONGEST_TEXT)));
        });
    }
}
