package nuthatch.ide.editing.cards;

import static java.util.Objects.requireNonNull;

import java.util.ArrayList;
import java.util.Collections;
import java.util.HashMap;
import java.util.HashSet;
import java.util.List;
import java.util.Locale;
import java.util.Map;
import java.util.Optional;
import java.util.Set;
import java.util.stream.Collectors;
import javafx.beans.value.ObservableValue;
import javafx.scene.Node;
import javafx.scene.control.ScrollPane;
import javafx.scene.layout.HBox;
import javafx.scene.layout.Priority;
import javafx.scene.layout.Region;
import javafx.scene.layout.VBox;
import nuthatch.debugger.lab.picture.Picture;
import nuthatch.debugger.lab.picture.StackCard;
import nuthatch.debugger.lab.picture.StackPicture;
import nuthatch.icons.Icon;
import nuthatch.ide.shell.layout.Labels;
import nuthatch.ide.shell.layout.Phrases;
import nuthatch.ide.shell.layout.Stylesheets;
import org.jspecify.annotations.Nullable;

/**
 * The stack as a column of cards that grows upwards, with each frame inside that of its caller. Every picture is drawn
 * afresh. Cards that are new since the last one drop in, and those that have gone slide out.
 */
public final class StackView {
    public static final String STYLESHEET = Stylesheets.of(StackView.class, "cards.css");

    /** Frames further in than this are not indented, so that their cards keep some width. */
    private static final int DEEPEST_INDENT = 4;

    /** More pushes and pops than this at once are a jump, which is not animated. */
    private static final int MOST_MOVING = 24;

    private record FrameKey(int stack, int depth, String name) {}

    private record DrawnCard(long id, Node node) {}

    private record DrawnFrame(Node node, List<DrawnCard> cards) {}

    private final ObservableValue<Boolean> animated;
    private final String whenEmpty;
    private final VBox column = Views.styled(new VBox(), "stacks");
    private final ScrollPane view = Views.scrolling(column);
    private final Set<String> opened = new HashSet<>();
    private Map<FrameKey, DrawnFrame> drawn = Map.of();
    private Set<Long> pushed = Set.of();
    private CardRenderer cards = new CardRenderer(Map.of(), Map.of(), opened, path -> {});
    private @Nullable Picture shown;

    /** {@code whenEmpty} is what it says while there is no picture. */
    public StackView(ObservableValue<@Nullable Picture> picture, ObservableValue<Boolean> animated, String whenEmpty) {
        this.animated = animated;
        this.whenEmpty = whenEmpty;
        view.getStyleClass().add("stack-view");
        view.getStylesheets().add(STYLESHEET);
        view.setFitToHeight(true);
        view.setAccessibleText("The stack");
        column.setMinHeight(Region.USE_PREF_SIZE);
        picture.subscribe(this::show);
    }

    public Node view() {
        return view;
    }

    private void show(@Nullable Picture picture) {
        Picture before = shown;
        shown = picture;
        if (picture == null) {
            drawn = Map.of();
            opened.clear();
            column.getChildren().setAll(placeholder(whenEmpty));
            return;
        }
        Set<Long> now = idsIn(picture);
        Set<Long> earlier = before == null ? now : idsIn(before);
        Set<Long> come = difference(now, earlier);
        Set<Long> gone = difference(earlier, now);
        pushed = before != null && picture.step() >= before.step() ? come : Set.of();
        boolean moves = before != null && animated.getValue() && come.size() + gone.size() <= MOST_MOVING;
        draw(picture, moves ? new Change(come, gone, drawn) : Change.NONE);
        if (!come.isEmpty() || !gone.isEmpty()) {
            view.setVvalue(0);
        }
    }

    /** What is to move, and the nodes of the picture before. */
    private record Change(Set<Long> come, Set<Long> gone, Map<FrameKey, DrawnFrame> before) {
        static final Change NONE = new Change(Set.of(), Set.of(), Map.of());
    }

    private void toggle(String path) {
        if (!opened.remove(path)) {
            opened.add(path);
        }
        draw(requireNonNull(shown), Change.NONE);
    }

    private void draw(Picture picture, Change change) {
        Optional<String> focused = cards.focused();
        cards = new CardRenderer(picture.objects(), picture.references(), opened, this::toggle);
        drawn = new HashMap<>();
        List<Node> stacks = new ArrayList<>();
        for (int index = 0; index < picture.stacks().size(); index++) {
            stacks.add(0, frame(picture, index, 0, change));
        }
        if (!picture.unreachable().isEmpty()) {
            stacks.add(0, unreachable(picture));
        }
        cards.finish();
        if (stacks.isEmpty()) {
            stacks.add(placeholder(
                    picture.step() == 0
                            ? "There is no stack until sq_open makes a VM."
                            : "No VM is open, so there is no stack."));
        }
        column.getChildren().setAll(stacks);
        focused.ifPresent(path -> cards.openerOf(path).orElse(view).requestFocus());
    }

    /** Objects that are on no stack, and that only a cycle keeps alive. */
    private Node unreachable(Picture picture) {
        var box = Views.styled(new VBox(), "call-frame", "unreachable");
        picture.unreachable().forEach(value -> box.getChildren().add(cards.loose(value)));
        box.getChildren()
                .add(Views.styled(
                        new HBox(
                                Labels.whole("unreachable", "frame-name"),
                                Labels.styled("kept by a cycle until sq_collectgarbage", "remark")),
                        "caption"));
        return box;
    }

    /** A frame, with all that are inside it. */
    private Node frame(Picture picture, int stackIndex, int depth, Change change) {
        StackPicture stack = picture.stacks().get(stackIndex);
        StackPicture.Frame frame = stack.frames().get(depth);
        var key = new FrameKey(stackIndex, depth, frame.name());
        boolean innermost = depth == stack.frames().size() - 1;
        List<DrawnCard> own = frame.cards().stream()
                .map(card -> new DrawnCard(card.id(), cards.slot(card, frame.owner(), pushed.contains(card.id()))))
                .toList();

        List<Node> upwards = new ArrayList<>(List.of(caption(picture, stackIndex, depth)));
        if (frame.hiddenCards() > 0) {
            upwards.add(Labels.styled(Phrases.count(frame.hiddenCards(), "slot") + " below", "gap"));
        }
        upwards.addAll(moving(own, change.before().get(key), change));
        if (own.isEmpty() && innermost) {
            upwards.add(Labels.styled("empty", "gap"));
        }
        if (depth == 0 && stack.hiddenFrames() > 0) {
            upwards.add(Labels.styled(Phrases.count(stack.hiddenFrames(), "frame") + " left out", "gap"));
        }
        if (!innermost) {
            upwards.add(frame(picture, stackIndex, depth + 1, change));
        } else {
            change.before().forEach((old, ended) -> {
                if (old.stack() == stackIndex && old.depth() == depth + 1) {
                    upwards.add(SlidingPane.popping(new VBox(ended.node())));
                }
            });
        }
        Collections.reverse(upwards);

        var box = Views.styled(
                new VBox(upwards.toArray(Node[]::new)),
                "call-frame",
                frame.owner().name().toLowerCase(Locale.ROOT) + "-frame");
        box.getStyleClass().add(innermost && stack.active() ? "current-frame" : "waiting-frame");
        if (depth > DEEPEST_INDENT) {
            box.getStyleClass().add("flush");
        }
        drawn.put(key, new DrawnFrame(box, own));
        return box;
    }

    /** The cards of a frame from the bottom up, with those that have been popped still in their places. */
    private static List<Node> moving(List<DrawnCard> own, @Nullable DrawnFrame before, Change change) {
        List<Node> nodes = own.stream()
                .map(card -> change.come().contains(card.id())
                        ? SlidingPane.pushing(
                                new VBox(card.node()), !change.gone().isEmpty())
                        : card.node())
                .collect(Collectors.toCollection(ArrayList::new));
        List<DrawnCard> old = before == null ? List.of() : before.cards();
        for (int index = 0; index < old.size(); index++) {
            if (change.gone().contains(old.get(index).id())) {
                nodes.add(
                        Math.min(index, nodes.size()),
                        SlidingPane.popping(new VBox(old.get(index).node())));
            }
        }
        return nodes;
    }

    private static Node caption(Picture picture, int stackIndex, int depth) {
        StackPicture stack = picture.stacks().get(stackIndex);
        StackPicture.Frame frame = stack.frames().get(depth);
        String kind = switch (frame.owner()) {
            case HOST -> depth == 0 ? "" : "native of the host";
            case SCRIPT -> "script";
            case LIBRARY -> "native of the library";
        };
        if (depth == 0 && picture.stacks().size() > 1) {
            kind = "on " + stack.thread().text() + ", " + stack.state().name().toLowerCase(Locale.ROOT);
        }
        boolean current = stack.active() && depth == stack.frames().size() - 1;
        return Views.styled(
                new HBox(
                        Labels.styled(frame.name(), "frame-name"),
                        Labels.styled(kind, "remark"),
                        Labels.spring(),
                        Labels.whole(current ? "current frame" : "waiting", "frame-state")),
                "caption");
    }

    private static Node placeholder(String purpose) {
        Node placeholder = Labels.placeholder(Icon.STACK, purpose);
        VBox.setVgrow(placeholder, Priority.ALWAYS);
        return placeholder;
    }

    private static Set<Long> idsIn(Picture picture) {
        return picture.stacks().stream()
                .flatMap(stack -> stack.frames().stream())
                .flatMap(frame -> frame.cards().stream())
                .map(StackCard::id)
                .collect(Collectors.toSet());
    }

    private static Set<Long> difference(Set<Long> all, Set<Long> without) {
        return all.stream().filter(id -> !without.contains(id)).collect(Collectors.toSet());
    }
}
