package nuthatch.ide.editing.cards;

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
import nuthatch.debugger.lab.event.CodeOwner;
import nuthatch.debugger.lab.event.References;
import nuthatch.debugger.lab.picture.ObjectContents;
import nuthatch.debugger.lab.picture.ShownEntry;
import nuthatch.debugger.lab.picture.ShownValue;
import nuthatch.debugger.lab.picture.StackCard;
import nuthatch.icons.Icon;
import nuthatch.ide.shell.layout.Labels;
import nuthatch.ide.shell.layout.Phrases;

/** Draws the cards of one picture, and what is inside those that are open. */
final class CardRenderer {
    private static final int ENTRIES_AT_FIRST = 8;
    private static final int LONGEST_TEXT = 200;
    private static final double ARROW = 11;

    private final Map<Long, ObjectContents> objects;
    private final Map<Long, References> references;
    private final Set<String> opened;
    private final Consumer<String> toggle;
    private final SharedObjectLabels sharing = new SharedObjectLabels();
    private final Map<String, Node> openers = new HashMap<>();

    /**
     * Prepares for a picture.
     *
     * @param opened the paths of what is open: a card's id, and then the names of entries
     */
    CardRenderer(
            Map<Long, ObjectContents> objects,
            Map<Long, References> references,
            Set<String> opened,
            Consumer<String> toggle) {
        this.objects = objects;
        this.references = references;
        this.opened = opened;
        this.toggle = toggle;
    }

    /** A card between its two indices. */
    Node slot(StackCard card, CodeOwner owner, boolean isNew) {
        String path = Long.toString(card.id());
        ShownValue value = card.value();
        String index = indexOf(card.index());
        String negativeIndex = indexOf(card.negativeIndex());
        String indices = Stream.of(index, negativeIndex)
                .filter(known -> !known.isEmpty())
                .collect(Collectors.joining(" or "));
        String role = roleOf(card, owner);
        String fate = fateOf(card.mark(), isNew);
        HBox face = face(value, path);
        face.setAccessibleText(Stream.of(indices, value.type() + " " + value.text(), role, fate)
                .filter(part -> !part.isEmpty())
                .collect(Collectors.joining(", ")));
        if (!role.isEmpty()) {
            face.getChildren().add(Labels.whole(role, card.role() == StackCard.Role.NONE ? "use" : "role"));
        }
        explain(face, value, card.line() > 0 ? "\nPushed at line " + card.line() : "");

        VBox body = body(face, value, path);
        Label mark = Labels.styled(fate, "fate");
        var row = new HBox(Labels.styled(index, "index"), body, Labels.styled(negativeIndex, "negative-index"), mark);
        return Views.styled(row, "slot", "fate-" + (fate.isEmpty() ? "none" : fate));
    }

    /** The card of an object that is in no slot. */
    Node loose(ShownValue value) {
        String path = "object " + value.identity();
        HBox face = face(value, path);
        face.setAccessibleText(value.type() + " " + value.text());
        explain(face, value, "");
        return Views.styled(new HBox(body(face, value, path)), "slot", "loose");
    }

    private HBox face(ShownValue value, String path) {
        var face = Views.styled(new HBox(Labels.whole(value.type(), "type")), "face");
        fill(face, value, briefly(value), path);
        face.getChildren().add(Labels.spring());
        return face;
    }

    private VBox body(HBox face, ShownValue value, String path) {
        var body = Views.styled(new VBox(face), "slot-card", "of-" + value.type());
        addContents(body, value, path);
        HBox.setHgrow(body, Priority.ALWAYS);
        body.setMinWidth(0);
        body.setPrefWidth(0);
        return body;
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

    /** The check of paths gives 0 for an index that it does not know. */
    private static String indexOf(int index) {
        return index == 0 ? "" : Integer.toString(index);
    }

    private static String roleOf(StackCard card, CodeOwner owner) {
        if (card.role() == StackCard.Role.NONE) {
            return card.label().isEmpty() && owner == CodeOwner.SCRIPT ? "temporary" : card.label();
        }
        String role = card.role().name().toLowerCase(Locale.ROOT).replace('_', ' ');
        boolean isParameter = card.role() == StackCard.Role.ARGUMENT && card.mark() == StackCard.Mark.NONE;
        return isParameter && !card.label().isEmpty() ? role + " " + card.label() : role;
    }

    private static String fateOf(StackCard.Mark mark, boolean isNew) {
        return switch (mark) {
            case POP -> "pop";
            case READ -> "read";
            case NONE -> isNew ? "new" : "";
        };
    }

    /** A card has little room, and has named the type already. */
    private static String briefly(ShownValue value) {
        return value.text().replaceFirst("^(?:the|closure|native) |^\\w+ (?=#\\d+$)", "");
    }

    private void fill(HBox row, ShownValue value, String words, String path) {
        String text = Phrases.shortened(words.replace("`", ""), LONGEST_TEXT);
        row.getChildren()
                .addAll(Labels.styled(value.frozen() ? text + " (frozen)" : text, "worth"), sharing.tagFor(value, row));
        References held = references.get(value.identity());
        if (held != null) {
            row.getChildren().add(Labels.whole(Phrases.count(held.count(), "ref"), "references"));
        }
        if (held != null || objects.containsKey(value.identity())) {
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

    private void addContents(VBox parent, ShownValue value, String path) {
        if (opened.contains(path)) {
            var inside = Views.styled(new VBox(), "inside");
            holdersOf(value).forEach(holder -> inside.getChildren().add(Labels.styled(holder, "holder")));
            ObjectContents contents = objects.get(value.identity());
            if (contents != null) {
                addEntries(inside, contents, path);
            }
            if (!inside.getChildren().isEmpty()) {
                parent.getChildren().add(inside);
            }
        }
    }

    private List<String> holdersOf(ShownValue value) {
        References held = references.get(value.identity());
        return held == null
                ? List.of()
                : held.holders().stream()
                        .map(holder -> Phrases.shortened("Held by " + holder.replace("`", ""), LONGEST_TEXT))
                        .toList();
    }

    private void addEntries(VBox inside, ObjectContents contents, String path) {
        List<ShownEntry> entries = contents.entries();
        // The latest slots of a root table are the host's own, and so the ones to see.
        String allPath = path + "\n";
        int skipped = opened.contains(allPath) ? 0 : Math.max(0, entries.size() - ENTRIES_AT_FIRST);
        if (skipped > 0) {
            Label more = Labels.styled("Show " + skipped + " earlier", "more");
            makeOpener(more, allPath);
            inside.getChildren().add(more);
        }
        for (ShownEntry entry : entries.subList(skipped, entries.size())) {
            String entryPath = path + "/" + entry.name();
            var row = Views.styled(new HBox(Labels.whole(Phrases.shortened(entry.name(), 24) + " =", "key")), "entry");
            row.setAccessibleText(entry.name() + ": " + entry.value().text());
            fill(row, entry.value(), entry.value().text(), entryPath);
            explain(row, entry.value(), "");
            inside.getChildren().add(row);
            addContents(inside, entry.value(), entryPath);
        }
        if (entries.isEmpty() || contents.hidden() > 0) {
            inside.getChildren()
                    .add(Labels.styled(entries.isEmpty() ? "Empty" : "and " + contents.hidden() + " more", "remark"));
        }
    }

    /** The tooltip is made only if the pointer comes, since cards are made at every step. */
    private void explain(Node node, ShownValue value, String more) {
        node.setOnMouseEntered(event -> {
            node.setOnMouseEntered(null);
            var text = new StringBuilder(Phrases.shortened(value.text().replace("`", ""), LONGEST_TEXT) + more);
            holdersOf(value).forEach(holder -> text.append('\n').append(holder));
            Tooltip.install(node, new Tooltip(text.toString()));
        });
    }
}
