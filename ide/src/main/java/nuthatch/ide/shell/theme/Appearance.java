package nuthatch.ide.shell.theme;

import static java.util.Objects.requireNonNull;

import java.util.List;
import java.util.concurrent.CompletableFuture;
import java.util.stream.Stream;
import javafx.application.Application;
import javafx.application.ColorScheme;
import javafx.application.Platform;
import javafx.beans.property.ObjectProperty;
import javafx.scene.Scene;
import javafx.scene.control.MenuBar;
import javafx.scene.text.Font;
import nuthatch.ide.model.state.Store;
import nuthatch.ide.shell.action.Action;
import nuthatch.ide.shell.action.Actions;
import nuthatch.ide.shell.action.MainMenu;

/** The chosen theme, which is the desktop's until the user picks one. */
public final class Appearance {
    private static final String FONT_FOLDER = "/com/formdev/flatlaf/fonts/";
    private static final List<String> FONTS = List.of(
            "inter/Inter-Regular.otf",
            "inter/Inter-Bold.otf",
            "jetbrains_mono/JetBrainsMono-Regular.ttf",
            "jetbrains_mono/JetBrainsMono-Italic.ttf");

    private final CompletableFuture<?> fonts =
            CompletableFuture.runAsync(() -> FONTS.forEach(font -> Font.loadFont(url(FONT_FOLDER + font), 0)));
    private final ObjectProperty<Theme> theme;

    public Appearance(Store settings) {
        theme = settings.property(
                "theme",
                Theme.class,
                Platform.getPreferences().getColorScheme() == ColorScheme.DARK ? Theme.DARK : Theme.LIGHT);
        // Before the first control, which would otherwise load JavaFX's own theme.
        theme.subscribe(chosen -> Application.setUserAgentStylesheet(url(chosen.base)));
    }

    /** Styles a window's scene, now and whenever the theme changes. Its popups follow by themselves. */
    public void dress(Scene scene) {
        fonts.join();
        setStylesheets(scene);
        // A popup looks its colours up in the window, and may open before the next frame has restyled that.
        theme.subscribe((before, now) -> restyle(scene));
        // JavaFX forgets a scene's styles as its window closes. But what ends with the window may still add rows to a
        // text control, which styles them at once, and they would find no colours.
        scene.getWindow().showingProperty().subscribe((before, showing) -> {
            if (!showing) {
                // A menu's button would have its label look up styles that are forgotten, and find another node's.
                scene.getRoot()
                        .lookupAll(".menu-bar")
                        .forEach(bar -> ((MenuBar) bar).getMenus().clear());
                restyle(scene);
            }
        });
    }

    private void setStylesheets(Scene scene) {
        scene.getStylesheets().setAll(url(theme.get().palette), url("window.css"), url("code.css"));
    }

    private void restyle(Scene scene) {
        setStylesheets(scene);
        scene.getRoot().applyCss();
    }

    public void addActions(Actions actions) {
        actions.add(MainMenu.VIEW, Stream.of(Theme.values()).map(this::choose).toArray(Action[]::new));
    }

    private Action choose(Theme choice) {
        return new Action(choice.title, () -> theme.set(choice)).checkedWhen(theme.isEqualTo(choice));
    }

    private static String url(String resource) {
        return requireNonNull(Appearance.class.getResource(resource), resource).toExternalForm();
    }
}
