package nuthatch.ide.lab.model;

import nuthatch.debugger.lab.event.HostPosition;
import nuthatch.ide.model.document.Document;

/**
 * C++ that the Lab shows.
 *
 * @param file as positions name it: empty for a page, and the compiler's path for a file of a recording
 */
public record HostSource(String file, Document document, boolean editable) {
    /** Such as "Line 7" on a page, and "game.cpp:7" in a recording. */
    public static String nameOf(HostPosition place) {
        return (place.file().isEmpty() ? "Line " : nameOf(place.file()) + ":") + place.line();
    }

    /** The last part of a path, which may come from another system. */
    public static String nameOf(String file) {
        return file.substring(Math.max(file.lastIndexOf('/'), file.lastIndexOf('\\')) + 1);
    }
}
