package nuthatch.ide;

import static org.assertj.core.api.Assertions.assertThat;

import java.awt.image.BufferedImage;
import java.io.IOException;
import java.nio.file.Path;
import java.util.Arrays;
import java.util.concurrent.atomic.AtomicInteger;
import javafx.scene.Node;
import javafx.scene.image.PixelFormat;
import javafx.scene.input.KeyCode;
import javax.imageio.ImageIO;
import org.junit.jupiter.api.BeforeEach;
import org.junit.jupiter.api.Test;

/** Works the window as a user would, and saves the README's pictures. Only {@code tools/screenshots} runs this. */
class Screenshots extends DebugWindowFixture {
    private static final int WIDTH = 1366;
    private static final int HEIGHT = 768;
    /** A picture that is the same for so many frames has finished its animations. */
    private static final int STILL_FRAMES = 5;

    @BeforeEach
    void takeTheSizeOfALaptop() {
        run(() -> {
            stage.setMaximized(false);
            stage.setX(0);
            stage.setY(0);
            stage.setWidth(WIDTH);
            stage.setHeight(HEIGHT);
        });
        eventually(() -> assertThat(stage.getScene().getWidth()).isEqualTo(WIDTH));
    }

    @Test
    void theStopAtAThrow() throws IOException {
        command("Dark Theme");
        click("A throw");
        eventually(() -> assertThat(editor().area().isFocused()).isTrue());
        press(KeyCode.F5);
        eventually(() -> {
            assertThat(texts(".banner")).contains("Uncaught throw");
            assertThat(rows("#variables")).anyMatch(row -> row.startsWith("missing"));
        });

        save("throw.png");
    }

    @Test
    void aCallInTheStackLab() throws IOException {
        command("Light Theme");
        press(KeyCode.SHORTCUT, KeyCode.SHIFT, KeyCode.L);
        eventually(() -> assertThat(shown("#lab-host .editor")).anyMatch(Node::isFocused));
        for (String lesson : new String[] {"Tables and sharing", "Compile, then run", "Calling a function"}) {
            press(KeyCode.SHORTCUT, KeyCode.PAGE_DOWN);
            expectShown(lesson);
        }
        while (get(() -> shown("#lab-stack .face").size()) < 6) {
            var before = get(() -> texts("#lab-transport .position"));
            press(KeyCode.F10);
            eventually(() -> assertThat(texts("#lab-transport .position")).isNotEqualTo(before));
            stillPicture();
        }

        save("lab.png");
    }

    private void save(String name) throws IOException {
        robot.moveTo(WIDTH + 10, HEIGHT + 10);
        var picture = new BufferedImage(WIDTH, HEIGHT, BufferedImage.TYPE_INT_RGB);
        picture.setRGB(0, 0, WIDTH, HEIGHT, stillPicture(), 0, WIDTH);
        ImageIO.write(picture, "png", Path.of("../docs/images", name).toFile());
    }

    private int[] stillPicture() {
        int[] pixels = new int[WIDTH * HEIGHT];
        var sameFor = new AtomicInteger();
        eventually(() -> {
            int[] before = pixels.clone();
            stage.getScene()
                    .snapshot(null)
                    .getPixelReader()
                    .getPixels(0, 0, WIDTH, HEIGHT, PixelFormat.getIntArgbInstance(), pixels, 0, WIDTH);
            sameFor.set(Arrays.equals(before, pixels) ? sameFor.get() + 1 : 0);
            assertThat(sameFor).hasValueGreaterThanOrEqualTo(STILL_FRAMES);
        });
        return pixels;
    }
}
