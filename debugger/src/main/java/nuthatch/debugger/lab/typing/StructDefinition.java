package nuthatch.debugger.lab.typing;

import java.util.HashMap;
import java.util.Map;
import org.jspecify.annotations.Nullable;

/** What a struct has beside its layout. The first parameter of each of its functions is {@code this}. */
final class StructDefinition {
    /** By the number of their arguments, which is all that tells them apart here. */
    final Map<Integer, Routine> constructors = new HashMap<>();

    final Map<String, Routine> methods = new HashMap<>();

    /** For each field that has a default value, the code that gives it to the {@link TypedExpression.Target}. */
    final Map<String, TypedExpression> defaults = new HashMap<>();

    @Nullable
    Routine destructor;

    /** Whether it has a constructor that is written {@code = default}. */
    boolean hasDefaultedConstructor;

    /** Whether making one runs no code, in its fields too. */
    boolean isPlain = true;

    /** What is done to the fields after the destructor. */
    TypedExpression fieldDestruction = TypedExpression.NOTHING;

    /** What is done to them when there is no initialiser and no constructor; null until that is first needed. */
    @Nullable
    TypedExpression fieldConstruction;
}
