package nuthatch.vm.api;

import java.util.ArrayList;
import java.util.List;
import nuthatch.vm.syntax.Type;
import nuthatch.vm.syntax.TypeMask;
import org.jspecify.annotations.Nullable;

/** Reads the older way to state a native's parameter types: a letter for each, with {@code |} between choices. */
public final class TypeLetters {
    private TypeLetters() {}

    /** The types of {@code this} and of each argument, or null if the text is malformed. */
    public static @Nullable List<TypeMask> parse(String text) {
        List<TypeMask> masks = new ArrayList<>();
        TypeMask choices = TypeMask.of();
        for (int position = 0; position < text.length(); position++) {
            char letter = text.charAt(position);
            if (letter == ' ') {
                continue;
            }
            TypeMask types = named(letter);
            if (types == null) {
                return null;
            }
            choices = choices.or(types);
            if (letter != '.' && text.startsWith("|", position + 1)) {
                position++;
            } else {
                masks.add(choices);
                choices = TypeMask.of();
            }
        }
        return text.endsWith("|") ? null : masks;
    }

    private static @Nullable TypeMask named(char letter) {
        return switch (letter) {
            case '.' -> TypeMask.ANY;
            case 'n' -> TypeMask.NUMBER;
            case 'c' -> TypeMask.FUNCTION;
            case 'o' -> TypeMask.of(Type.NULL);
            case 'i' -> TypeMask.of(Type.INTEGER);
            case 'f' -> TypeMask.of(Type.FLOAT);
            case 'b' -> TypeMask.of(Type.BOOL);
            case 's' -> TypeMask.of(Type.STRING);
            case 't' -> TypeMask.of(Type.TABLE);
            case 'a' -> TypeMask.of(Type.ARRAY);
            case 'u' -> TypeMask.of(Type.USERDATA);
            case 'p' -> TypeMask.of(Type.USERPOINTER);
            case 'g' -> TypeMask.of(Type.GENERATOR);
            case 'v' -> TypeMask.of(Type.THREAD);
            case 'x' -> TypeMask.of(Type.INSTANCE);
            case 'y' -> TypeMask.of(Type.CLASS);
            case 'r' -> TypeMask.of(Type.WEAKREF);
            default -> null;
        };
    }
}
