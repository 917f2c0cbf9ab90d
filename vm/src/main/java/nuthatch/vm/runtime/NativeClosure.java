package nuthatch.vm.runtime;

import java.util.List;
import nuthatch.vm.heap.Heap;
import nuthatch.vm.syntax.Type;
import org.jspecify.annotations.Nullable;

/** A function written in Java, with its free variables. */
public final class NativeClosure extends Container implements Callable {
    /** What the closures of one native have in common. */
    record Definition(NativeFunction body, NativeSignature signature) {}

    final NativeFunction body;
    private final @Nullable WeakRef environment;
    private NativeSignature signature;
    private @Nullable String documentation;

    public NativeClosure(
            Heap heap,
            NativeFunction body,
            NativeSignature signature,
            @Nullable String documentation,
            List<Object> freeVariables) {
        super(heap, freeVariables.size());
        this.body = body;
        this.signature = signature;
        this.documentation = documentation;
        environment = null;
        for (int index = 0; index < freeVariables.size(); index++) {
            write(index, freeVariables.get(index));
        }
    }

    private NativeClosure(NativeClosure original, WeakRef environment) {
        super(original);
        body = original.body;
        signature = original.signature;
        documentation = original.documentation;
        this.environment = environment;
    }

    public NativeFunction body() {
        return body;
    }

    /** Whether it is this very body and signature, with no free variables and no bound {@code this}. */
    @SuppressWarnings("ReferenceEquality") // It is a guard, and must be quick.
    boolean isJust(NativeFunction otherBody, NativeSignature otherSignature) {
        return body == otherBody && signature == otherSignature && environment == null && capacity() == 0;
    }

    public NativeSignature signature() {
        return signature;
    }

    public void setSignature(NativeSignature signature) {
        willChange();
        this.signature = signature;
    }

    @Override
    public @Nullable String documentation() {
        return documentation;
    }

    public void setDocumentation(String documentation) {
        willChange();
        this.documentation = documentation;
    }

    @Nullable
    WeakRef environment() {
        return environment;
    }

    @Override
    public int parameterCount() {
        return signature.count();
    }

    @Override
    public int freeVariableCount() {
        return capacity();
    }

    @Override
    public String freeVariableName(int index) {
        return "@NATIVE";
    }

    @Override
    public Object freeVariable(int index) {
        return readRaw(index);
    }

    @Override
    public void setFreeVariable(int index, Object value) {
        write(index, value);
    }

    @Override
    public NativeClosure boundTo(WeakRef newEnvironment) {
        return new NativeClosure(this, newEnvironment);
    }

    @Override
    public String name() {
        return signature.name();
    }

    @Override
    public boolean isPure() {
        return signature.pure();
    }

    @Override
    public Type type() {
        return Type.NATIVE_CLOSURE;
    }

    @Override
    protected Runnable snapshot() {
        Runnable contents = super.snapshot();
        NativeSignature oldSignature = signature;
        String oldDocumentation = documentation;
        return () -> {
            contents.run();
            signature = oldSignature;
            documentation = oldDocumentation;
        };
    }
}
