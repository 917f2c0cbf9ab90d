package nuthatch.vm.runtime;

import java.util.ArrayList;
import java.util.List;
import nuthatch.vm.syntax.Declaration;
import nuthatch.vm.syntax.TypeMask;
import org.jspecify.annotations.Nullable;

/**
 * What the VM checks around a call of a native.
 *
 * @param count how many arguments it takes, {@code this} included; at least that many if negative, any number if 0
 * @param types those of the first arguments, {@code this} included
 * @param declaration what this was derived from, if the native was registered with one
 * @param declarationText that declaration as it was written
 * @param description what editors show; a native has one even where scripts and the compiler must not learn it
 */
public record NativeSignature(
        String name,
        int count,
        List<TypeMask> types,
        boolean pure,
        @Nullable Declaration declaration,
        @Nullable String declarationText,
        @Nullable Declaration description) {
    public static final NativeSignature UNCHECKED = new NativeSignature("", 0, List.of(), null);

    /** Pure if there is a declaration that says so. */
    public NativeSignature(String name, int count, List<TypeMask> types, @Nullable Declaration declaration) {
        this(
                name,
                count,
                types,
                declaration != null && declaration.pure(),
                declaration,
                declaration == null ? null : declaration.toString(),
                declaration);
    }

    /** Whether it takes so many arguments, {@code this} included. */
    boolean takes(int arguments) {
        return count > 0 ? arguments == count : arguments >= -count;
    }

    /** The same but for its name and its checks. */
    public NativeSignature with(String newName, int newCount, List<TypeMask> newTypes) {
        return new NativeSignature(newName, newCount, newTypes, pure, declaration, declarationText, description);
    }

    public NativeSignature asPure() {
        return new NativeSignature(name, count, types, true, declaration, declarationText, description);
    }

    public static NativeSignature of(Declaration declaration) {
        return of(declaration, declaration.toString());
    }

    /** As above, for a declaration that was read from the given text. */
    public static NativeSignature of(Declaration declaration, String text) {
        List<TypeMask> types = new ArrayList<>();
        types.add(declaration.receiver());
        for (Declaration.Parameter parameter : declaration.parameters()) {
            types.add(parameter.type());
        }
        int least = declaration.required() + 1;
        boolean exact = declaration.rest() == null && least == types.size();
        return new NativeSignature(
                declaration.name(), exact ? least : -least, types, declaration.pure(), declaration, text, declaration);
    }
}
