package nuthatch.ide.debugging.breakpoints;

import java.util.ArrayList;
import java.util.Comparator;
import java.util.List;
import java.util.Optional;
import java.util.Set;
import java.util.function.BiConsumer;
import java.util.function.ToIntFunction;
import java.util.stream.Collectors;
import java.util.stream.Stream;
import javafx.beans.binding.Bindings;
import javafx.beans.property.ObjectProperty;
import nuthatch.debugger.session.BreakpointSpec.Trigger;
import nuthatch.debugger.session.ThrowFilter;
import nuthatch.icons.Icon;
import nuthatch.ide.model.document.Document;
import nuthatch.ide.model.workspace.Workspace;
import nuthatch.ide.shell.action.Action;
import nuthatch.ide.shell.action.Actions;
import nuthatch.ide.shell.action.MainMenu;
import nuthatch.ide.shell.dialogs.Form;
import nuthatch.ide.shell.dialogs.Sheets;
import nuthatch.ide.shell.layout.Phrases;

/** What the user can do to breakpoints, from the Break menu, the gutter and the list. */
public final class BreakpointActions {
    private static final int LONGEST_LAMBDA = 40;

    private final Breakpoints breakpoints;
    private final Workspace workspace;
    private final Sheets sheets;
    final Action toggle;
    final Action addFunction;
    final Action removeAll;

    public BreakpointActions(Breakpoints breakpoints, Workspace workspace, Sheets sheets) {
        this.breakpoints = breakpoints;
        this.workspace = workspace;
        this.sheets = sheets;
        toggle = atCaret("Toggle Breakpoint", breakpoints::toggle)
                .icon(Icon.BREAKPOINT)
                .shortcut("F9");
        addFunction = new Action("Add Function Breakpoint…", this::addFunction).icon(Icon.ADD);
        removeAll = new Action("Remove All Breakpoints", () -> breakpoints.removeIf(any -> true))
                .icon(Icon.CLEAR)
                .enabledWhen(Bindings.isNotEmpty(breakpoints.all()).or(Bindings.isNotEmpty(breakpoints.withoutLine())));
    }

    public void addActions(Actions actions) {
        actions.add(
                MainMenu.BREAK,
                toggle,
                atCaret("Toggle Breakpoint in Lambda", this::toggleInLambda).shortcut("Shortcut+Shift+F9"),
                atCaret(
                                "Edit Breakpoint…",
                                (document, line) -> edit(existingAtCaret(document, line)
                                        .orElse(new Breakpoint(document.origin(), line))))
                        .icon(Icon.BREAKPOINT_CONDITIONAL)
                        .shortcut("Shift+F9"),
                atCaret(
                                "Enable or Disable Breakpoint",
                                (document, line) ->
                                        existingAtCaret(document, line).ifPresent(this::flip))
                        .icon(Icon.BREAKPOINT_DISABLED)
                        .shortcut("Shortcut+F9"),
                addFunction,
                removeAll);
        actions.add(
                MainMenu.BREAK, filter(ThrowFilter.UNCAUGHT), filter(ThrowFilter.CAUGHT), filter(ThrowFilter.LOGERR));
    }

    Action filter(ThrowFilter kind) {
        ObjectProperty<Set<ThrowFilter>> filters = breakpoints.throwFilters();
        String title = switch (kind) {
            case UNCAUGHT -> "Stop at Uncaught Throws";
            case CAUGHT -> "Stop at Caught Throws";
            case LOGERR -> "Stop at Logged Errors";
        };
        return new Action(
                        title,
                        () -> filters.set(Stream.of(ThrowFilter.values())
                                .filter(each -> filters.get().contains(each) != (each == kind))
                                .collect(Collectors.toUnmodifiableSet())))
                .checkedWhen(filters.map(set -> set.contains(kind)));
    }

    List<Action> menuFor(Document document, int line) {
        var fresh = new Breakpoint(document.origin(), line);
        List<Action> menu = new ArrayList<>(existing(fresh)
                .map(this::menuFor)
                .orElse(List.of(
                        new Action("Add Breakpoint", () -> breakpoints.put(fresh)).icon(Icon.BREAKPOINT),
                        new Action("Add Condition or Log Point…", () -> edit(fresh))
                                .icon(Icon.BREAKPOINT_CONDITIONAL))));
        for (Lambda lambda : Lambda.on(document, line)) {
            Breakpoint inside = lambda.breakpointIn(document);
            String where = " Breakpoint in " + Phrases.shortened(lambda.text(), LONGEST_LAMBDA);
            existing(inside)
                    .ifPresentOrElse(
                            present -> {
                                menu.add(new Action("Edit" + where, () -> edit(present)).icon(Icon.EDIT));
                                menu.add(new Action("Remove" + where, () -> breakpoints.remove(present))
                                        .icon(Icon.CLOSE));
                            },
                            () -> menu.add(
                                    new Action("Add" + where, () -> breakpoints.put(inside)).icon(Icon.BREAKPOINT)));
        }
        return menu;
    }

    List<Action> menuFor(StopPoint point) {
        return List.of(
                new Action("Edit Breakpoint…", () -> edit(point)).icon(Icon.EDIT),
                new Action(point.rule().enabled() ? "Disable Breakpoint" : "Enable Breakpoint", () -> flip(point))
                        .icon(Icon.BREAKPOINT_DISABLED),
                new Action("Remove Breakpoint", () -> breakpoints.remove(point)).icon(Icon.CLOSE));
    }

    void flip(StopPoint point) {
        breakpoints.put(point.with(point.rule().enabled(!point.rule().enabled())));
    }

    void edit(StopPoint point) {
        BreakpointRule rule = point.rule();
        var condition = new Form.Field("Condition", rule.condition(), "Stop only if this is true, such as count > 3.");
        var hitCount = new Form.Field(
                "Hit count", rule.hitCount(), "3 for the third hit, >3 or <=3 for a range, %3 for every third.");
        var message = new Form.Field(
                "Log message", rule.logMessage(), "Print this and do not stop, such as: count is {count}.");
        hitCount.require(Trigger::isHitCount, "Write a number, alone or after one of > >= < <= %.");
        if (sheets.fill(
                new Form(Icon.BREAKPOINT_CONDITIONAL, "Breakpoint: " + point.title(), condition, hitCount, message))) {
            breakpoints.put(
                    point.with(new BreakpointRule(rule.enabled(), condition.text(), hitCount.text(), message.text())));
        }
    }

    private void addFunction() {
        var name = new Form.Field("Function", "", "Stops at the start of every script function of this name.");
        name.require(text -> text.matches("\\s*[^\\s()]+\\s*"), "Write the name alone, without brackets.");
        if (sheets.fill(new Form(Icon.BREAKPOINT_FUNCTION, "Add a function breakpoint", name))) {
            var point = new StopPoint.OnCall(name.text(), BreakpointRule.ALWAYS);
            if (breakpoints.withoutLine().stream().noneMatch(point::isInPlaceOf)) {
                breakpoints.put(point);
            }
        }
    }

    /** On a line that has no lambda, it toggles the line's own. */
    private void toggleInLambda(Document document, int line) {
        lambdaAtCaret(document, line)
                .ifPresentOrElse(
                        inside -> existing(inside).ifPresentOrElse(breakpoints::remove, () -> breakpoints.put(inside)),
                        () -> breakpoints.toggle(document, line));
    }

    /** A breakpoint for the innermost lambda around the caret, or else for the nearest on its line. */
    private static Optional<Breakpoint> lambdaAtCaret(Document document, int line) {
        int caret = document.caretProperty().get().column();
        ToIntFunction<Lambda> distance = lambda -> Math.max(0, Math.max(lambda.start() - caret, caret - lambda.end()));
        return Lambda.on(document, line).stream()
                .min(Comparator.comparingInt(distance).thenComparingInt(lambda -> lambda.end() - lambda.start()))
                .map(lambda -> lambda.breakpointIn(document));
    }

    /** Of several on the line, that of the lambda that the caret is in. */
    private Optional<Breakpoint> existingAtCaret(Document document, int line) {
        int caret = document.caretProperty().get().column();
        return Lambda.on(document, line).stream()
                .filter(lambda -> lambda.start() <= caret && caret <= lambda.end())
                .flatMap(lambda -> existing(lambda.breakpointIn(document)).stream())
                .reduce((outer, inner) -> inner)
                .or(() -> breakpoints.at(document.origin(), line));
    }

    private Optional<Breakpoint> existing(Breakpoint place) {
        return breakpoints.on(place.origin(), place.line()).stream()
                .filter(place::isInPlaceOf)
                .findFirst();
    }

    private Action atCaret(String title, BiConsumer<Document, Integer> effect) {
        return new Action(
                        title,
                        () -> workspace
                                .active()
                                .ifPresent(document -> effect.accept(
                                        document, document.caretProperty().get().line())))
                .enabledWhen(workspace.hasActiveProperty());
    }
}
