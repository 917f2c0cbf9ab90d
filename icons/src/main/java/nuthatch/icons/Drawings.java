package nuthatch.icons;

import java.io.IOException;
import java.io.InputStream;
import java.util.EnumMap;
import java.util.Map;
import java.util.Objects;
import javax.xml.stream.XMLInputFactory;
import javax.xml.stream.XMLStreamException;

/** The drawings of all icons, read once, so that making a node never waits for a disk. */
final class Drawings {
    private static final Map<Icon, Drawing> ALL = readAll();

    private Drawings() {}

    static Drawing of(Icon icon) {
        return Objects.requireNonNull(ALL.get(icon));
    }

    private static Map<Icon, Drawing> readAll() {
        var xml = XMLInputFactory.newDefaultFactory();
        var drawings = new EnumMap<Icon, Drawing>(Icon.class);
        for (Icon icon : Icon.values()) {
            String file = icon.fileName() + ".svg";
            try (InputStream svg = Objects.requireNonNull(Icon.class.getResourceAsStream(file), file)) {
                drawings.put(icon, Drawing.read(xml.createXMLStreamReader(svg)));
            } catch (IOException | XMLStreamException e) {
                throw new IllegalStateException("Cannot read " + file, e);
            }
        }
        return Map.copyOf(drawings);
    }
}
