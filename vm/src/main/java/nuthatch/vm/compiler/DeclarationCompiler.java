package nuthatch.vm.compiler;

import nuthatch.vm.bytecode.IfMissing;
import nuthatch.vm.bytecode.MemberLookup;
import nuthatch.vm.bytecode.SlotAccess;
import nuthatch.vm.resolve.Symbol;
import nuthatch.vm.runtime.Nil;
import nuthatch.vm.runtime.Table;
import nuthatch.vm.runtime.Values;
import nuthatch.vm.syntax.Expression;
import nuthatch.vm.syntax.Pattern;
import nuthatch.vm.syntax.Statement;
import nuthatch.vm.syntax.Statement.Constant;
import nuthatch.vm.syntax.Statement.Declare;
import nuthatch.vm.syntax.Statement.Destructure;
import nuthatch.vm.syntax.Statement.Enumeration;
import nuthatch.vm.syntax.Statement.Enumerator;
import nuthatch.vm.syntax.Type;
import nuthatch.vm.syntax.Variable;

/** Compiles the declarations of variables, constants and enums. */
final class DeclarationCompiler {
    private final FunctionCompiler function;
    private final Compilation compilation;
    private final CodeBuilder code;

    DeclarationCompiler(FunctionCompiler function) {
        this.function = function;
        compilation = function.compilation;
        code = function.code;
    }

    /** False if the statement is no declaration. */
    boolean tryCompile(Statement statement) {
        if (statement instanceof Declare declare) {
            declare.variables().forEach(variable -> declare(declare.placed(variable)));
        } else if (statement instanceof Destructure destructure) {
            int first = declareParts(destructure.pattern());
            int mark = code.top();
            assignParts(destructure.pattern(), first, function.expressions.operand(destructure.value()));
            code.release(mark);
        } else if (statement instanceof Constant constant) {
            compilation.define(constant.name(), ConstantEvaluator.evaluate(function, constant.value()));
        } else if (statement instanceof Enumeration enumeration) {
            Table members = new Table(compilation.fiber.vm().heap());
            for (Enumerator member : enumeration.members()) {
                members.put(compilation.intern(member.name().text()), compilation.valueOf(member.value()));
            }
            compilation.define(enumeration.name(), Values.freeze(members));
        } else {
            return false;
        }
        return true;
    }

    /** Declares the variables of a pattern and gives them the parts of the value in a register. */
    void destructure(Pattern pattern, int source) {
        code.reportLine(pattern);
        assignParts(pattern, declareParts(pattern), source);
    }

    private int declareParts(Pattern pattern) {
        int first = code.top();
        pattern.variables().forEach(this::declare);
        return first;
    }

    private void assignParts(Pattern pattern, int first, int source) {
        for (int index = 0; index < pattern.variables().size(); index++) {
            Variable part = pattern.variables().get(index);
            IfMissing ifMissing = part.value() == null ? IfMissing.FAIL : IfMissing.KEEP;
            if (pattern.shape() == Pattern.Shape.TABLE) {
                String name = compilation.intern(part.name().text());
                code.emit(part, new SlotAccess.GetField(first + index, source, name, MemberLookup.OWN, ifMissing));
            } else {
                code.load(part, code.top(), (long) index);
                int key = code.allocate();
                code.emit(part, new SlotAccess.GetIndex(first + index, source, key, MemberLookup.OWN, ifMissing));
                code.release(key);
            }
            function.checkType(part, first + index, part.type());
        }
    }

    private void declare(Variable variable) {
        code.reportLine(variable);
        Symbol symbol = compilation.resolution.declaredBy(variable.name());
        Expression value = variable.value();
        if (value == null) {
            code.load(variable, code.top(), Nil.NULL);
            if (!variable.type().allows(Type.NULL) && !symbol.isDestructured() && !symbol.isForward()) {
                compilation.error(variable, "Assigned null type differs from the declared type");
            }
        } else {
            compilation.constancy.declare(
                    symbol, value, function.folder.isFolded(value), function.expressions.freezesLiterals());
            function.literals.nameClass(value, variable.name());
            int register = function.expressions.push(value);
            function.checkType(variable, value, register, variable.type());
            code.release(register);
        }
        function.declare(variable, variable.name(), "local");
    }
}
