package nuthatch.ide.editing.search;

import java.util.Optional;
import java.util.stream.Stream;
import javafx.beans.value.ObservableValue;
import javafx.scene.Parent;
import javafx.scene.control.TextField;
import javafx.scene.control.ToggleButton;
import javafx.scene.input.KeyCombination;
import javafx.scene.input.KeyEvent;
import javafx.scene.layout.HBox;
import javafx.scene.layout.Region;
import nuthatch.ide.editing.editor.Editor;
import nuthatch.ide.shell.action.KeyNames;
import nuthatch.ide.shell.action.Keyboard;
import nuthatch.ide.shell.action.Tooltips;
import nuthatch.ide.shell.layout.Stylesheets;

/** The controls that say what to find, and what to put in its place. */
final class QueryFields {
    private static final int LONGEST_TAKEN_UP = 500;

    final TextField find = field("Find");
    final TextField replacement = field("Replace with");

    private final ToggleButton matchesCase = option("Aa", "Match case", "Alt+C");
    private final ToggleButton wholeWords = option("W", "Whole words", "Alt+W");
    private final ToggleButton isRegex = option(".*", "Regular expression", "Alt+X");
    final HBox options = new HBox(matchesCase, wholeWords, isRegex);

    /** Gives a view this package's styles, and makes the options' keys work anywhere in it. */
    void dress(Parent view) {
        view.getStylesheets().add(Stylesheets.of(QueryFields.class, "search.css"));
        view.getStyleClass().add("search");
        options.getStyleClass().add("options");
        view.addEventFilter(
                KeyEvent.KEY_PRESSED,
                event -> Stream.of(matchesCase, wholeWords, isRegex)
                        .filter(option -> ((KeyCombination) option.getUserData()).match(event))
                        .forEach(option -> {
                            option.fire();
                            event.consume();
                        }));
    }

    Query query() {
        return new Query(find.getText(), isRegex.isSelected(), matchesCase.isSelected(), wholeWords.isSelected());
    }

    Template template() {
        return new Template(replacement.getText(), isRegex.isSelected());
    }

    void onQuery(Runnable listener) {
        Stream.<ObservableValue<?>>of(
                        find.textProperty(),
                        matchesCase.selectedProperty(),
                        wholeWords.selectedProperty(),
                        isRegex.selectedProperty())
                .forEach(part -> part.subscribe((before, now) -> listener.run()));
    }

    /** Takes the focus. If an editor has part of one line selected, that becomes the text to find. */
    void begin(Optional<Editor> editor) {
        editor.filter(each -> each.area().isFocused()
                        && each.selection().start().line()
                                == each.selection().end().line())
                .map(each -> each.document()
                        .text(each.selection().start(), each.selection().end())
                        .toString())
                .filter(selected -> !selected.isEmpty() && selected.length() <= LONGEST_TAKEN_UP)
                .ifPresent(selected -> find.setText(
                        isRegex.isSelected() ? selected.replaceAll("[\\\\.^$|?*+()\\[\\]{}]", "\\\\$0") : selected));
        find.requestFocus();
        find.selectAll();
    }

    static TextField field(String name) {
        var field = new TextField();
        field.setPromptText(name);
        field.setAccessibleText(name);
        return field;
    }

    private static ToggleButton option(String sign, String name, String usualKeys) {
        KeyCombination keys = Keyboard.current().keysFor(usualKeys).get(0);
        var option = new ToggleButton(sign);
        option.getStyleClass().setAll("option");
        option.setAccessibleText(name);
        Tooltips.add(option, () -> KeyNames.in(option, name + "  (" + usualKeys + ")"));
        option.setFocusTraversable(false);
        option.setMinWidth(Region.USE_PREF_SIZE);
        option.setUserData(keys);
        return option;
    }
}
