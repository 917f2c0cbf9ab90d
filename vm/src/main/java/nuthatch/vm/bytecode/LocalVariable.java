package nuthatch.vm.bytecode;

import nuthatch.vm.syntax.TypeMask;

/**
 * A named register. The compiler's own have names that start with {@code @}.
 *
 * @param start the first instruction at which it is in scope
 * @param end the first at which it no longer is
 * @param line where its name is declared, or 0 if that is not written
 * @param type what its declaration allows it to hold
 */
public record LocalVariable(String name, int register, int start, int end, int line, TypeMask type) {
    public boolean isHidden() {
        return name.startsWith("@");
    }
}
