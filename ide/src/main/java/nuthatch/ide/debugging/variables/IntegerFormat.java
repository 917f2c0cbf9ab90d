package nuthatch.ide.debugging.variables;

import java.util.Locale;
import java.util.Optional;
import javafx.scene.paint.Color;
import nuthatch.debugger.session.DebugVariable;
import nuthatch.debugger.session.Hexadecimal;

/** How the integers of a value, and of all that is inside it, are shown. */
public enum IntegerFormat {
    DECIMAL("Show in Decimal"),
    HEXADECIMAL("Show in Hexadecimal"),
    /** As the engine packs one: {@code 0xAARRGGBB}. */
    COLOUR("Show as Colour");

    final String command;

    IntegerFormat(String command) {
        this.command = command;
    }

    String textOf(DebugVariable variable) {
        if (colourOf(variable).isPresent()) {
            int argb = (int) Long.parseLong(variable.value());
            return String.format(
                    Locale.ROOT,
                    "0x%08X (r %d, g %d, b %d, a %d)",
                    argb,
                    argb >> 16 & 0xFF,
                    argb >> 8 & 0xFF,
                    argb & 0xFF,
                    argb >>> 24);
        }
        return this == DECIMAL ? variable.value() : Hexadecimal.in(variable.value());
    }

    /** Empty unless this is {@link #COLOUR}, and the value an integer of 32 bits, with or without a sign. */
    Optional<Color> colourOf(DebugVariable variable) {
        return Optional.of(variable)
                .filter(value -> this == COLOUR && value.type().equals("integer"))
                .map(value -> Long.parseLong(value.value()))
                .filter(number -> number == number.intValue() || number >>> Integer.SIZE == 0)
                .map(Long::intValue)
                .map(argb -> Color.rgb(argb >> 16 & 0xFF, argb >> 8 & 0xFF, argb & 0xFF, (argb >>> 24) / 255.0));
    }
}
