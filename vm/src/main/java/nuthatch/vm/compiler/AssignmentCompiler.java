package nuthatch.vm.compiler;

import java.util.Objects;
import nuthatch.vm.bytecode.Arithmetic;
import nuthatch.vm.bytecode.IfMissing;
import nuthatch.vm.bytecode.Load;
import nuthatch.vm.bytecode.MemberLookup;
import nuthatch.vm.bytecode.SlotAccess;
import nuthatch.vm.resolve.Symbol;
import nuthatch.vm.syntax.Expression;
import nuthatch.vm.syntax.Expression.Access;
import nuthatch.vm.syntax.Expression.Assignment;
import nuthatch.vm.syntax.Expression.AssignmentOperator;
import nuthatch.vm.syntax.Expression.Base;
import nuthatch.vm.syntax.Expression.BinaryOperator;
import nuthatch.vm.syntax.Expression.Field;
import nuthatch.vm.syntax.Expression.Increment;
import nuthatch.vm.syntax.Expression.Index;
import nuthatch.vm.syntax.Expression.Invalid;
import nuthatch.vm.syntax.Expression.Literal;
import nuthatch.vm.syntax.Expression.Name;
import nuthatch.vm.syntax.Expression.This;
import nuthatch.vm.syntax.Expression.Unary;
import nuthatch.vm.syntax.Node;
import org.jspecify.annotations.Nullable;

/** Compiles what changes a variable or a slot. Methods give the register of the value, which the caller releases. */
final class AssignmentCompiler {
    /** A slot whose receiver, and key unless it is a name, have been evaluated. */
    private record Slot(Access access, int receiver, int key) {}

    private static final String NOT_ASSIGNABLE = "can't assign to expression";

    private final FunctionCompiler function;
    private final Compilation compilation;
    private final CodeBuilder code;

    AssignmentCompiler(FunctionCompiler function) {
        this.function = function;
        compilation = function.compilation;
        code = function.code;
    }

    int assign(Assignment assignment) {
        Expression target = compilation.withImplicitRoot(assignment.target());
        AssignmentOperator operator = assignment.operator();
        Symbol variable = compilation.variableNamed(target);
        function.freeVariables.noteName(target);
        function.literals.nameClass(assignment.value(), target);
        if (target instanceof Access access && !(access.receiver() instanceof Base)) {
            return assignSlot(assignment, access);
        } else if (operator == AssignmentOperator.NEW_SLOT) {
            return refuse(target, assignment.value(), "can't 'create' a local slot");
        } else if (variable == null) {
            return refuse(target, assignment.value(), NOT_ASSIGNABLE);
        } else if (variable.kind() == Symbol.Kind.BINDING
                && !(variable.isForward() && operator == AssignmentOperator.ASSIGN)) {
            compilation.error(
                    target,
                    "can't assign to binding '" + variable.name()
                            + "' (probably declaring using 'local' was intended, but 'let' was used)");
        }
        return operator == AssignmentOperator.ASSIGN ? replace(assignment, variable) : update(assignment, variable);
    }

    private int replace(Assignment assignment, Symbol variable) {
        int register = code.registerOf(variable);
        if (register >= 0) {
            function.expressions.into(assignment.value(), register);
            code.reportCopy(assignment.value());
        } else {
            register = function.expressions.operand(assignment.value());
            code.emit(assignment, new Load.SetFree(function.captureOf(variable), register));
        }
        function.checkType(assignment.target(), assignment.value(), register, variable.type());
        return register;
    }

    private int update(Assignment assignment, Symbol variable) {
        Integer amount = assignment.operator() == AssignmentOperator.ADD
                ? BinaryCompiler.smallInteger(assignment.value())
                : null;
        int operand = amount == null ? function.expressions.operand(assignment.value()) : -1;
        int register = function.expressions.plainOperand(assignment.target());
        code.emit(
                assignment,
                amount == null
                        ? new Arithmetic.Binary(arithmetic(assignment), register, register, operand)
                        : new Arithmetic.AddInteger(register, register, amount));
        function.checkType(assignment, register, variable.type());
        storeIfFree(assignment, variable, register);
        return register;
    }

    private void storeIfFree(Node node, Symbol variable, int register) {
        if (code.registerOf(variable) < 0) {
            code.emit(node, new Load.SetFree(function.captureOf(variable), register));
        }
    }

    private int assignSlot(Assignment assignment, Access access) {
        boolean creates = assignment.operator() == AssignmentOperator.NEW_SLOT;
        Slot slot = evaluate(access, creates);
        int value = function.expressions.operand(assignment.value());
        if (creates) {
            code.emit(assignment, new SlotAccess.NewSlot(slot.receiver, slot.key, value, false));
            return value;
        } else if (assignment.operator() == AssignmentOperator.ASSIGN) {
            store(slot, value);
            return value;
        }
        int first = code.position();
        int result = load(slot);
        code.emit(assignment, new Arithmetic.Binary(arithmetic(assignment), result, result, value));
        store(slot, result);
        code.reportAsOne(first);
        return result;
    }

    int increment(Increment increment, boolean needsValue) {
        Expression target = compilation.withImplicitRoot(increment.target());
        Symbol variable = compilation.variableNamed(target);
        Slot slot = target instanceof Access access && !(access.receiver() instanceof Base)
                ? evaluate(access, false)
                : null;
        if (slot == null && (variable == null || variable.kind() != Symbol.Kind.VARIABLE)) {
            return refuse(target, null, "argument of inc/dec operation is not assignable");
        }
        int first = code.position();
        int register = slot != null ? load(slot) : function.expressions.plainOperand(target);
        int result = register;
        if (needsValue && !increment.prefix()) {
            code.move(increment, code.top(), register);
            result = code.allocate();
        }
        code.emit(
                increment,
                increment.amount() > 0
                        ? new Arithmetic.AddInteger(register, register, 1)
                        : function.binaries.subtraction(register, register, 1));
        if (slot != null) {
            store(slot, register);
            code.reportAsOne(first);
        } else if (variable != null) {
            storeIfFree(increment, variable, register);
        }
        return result;
    }

    void delete(Unary deletion, int target) {
        Expression operand = deletion.operand();
        if (operand instanceof Access access) {
            Slot slot = evaluate(access, true);
            code.emit(deletion, new SlotAccess.Delete(target, slot.receiver, slot.key));
        } else {
            function.expressions.plainInto(operand, target);
            compilation.error(
                    deletion,
                    operand instanceof Base
                            ? "can't delete 'base'"
                            : operand instanceof Name || operand instanceof This
                                    ? "can't delete an (outer) local"
                                    : "can't delete an expression");
        }
    }

    private Slot evaluate(Access access, boolean needsKey) {
        int receiver = function.expressions.plainOperand(access.receiver());
        if (access instanceof Index index) {
            return new Slot(access, receiver, function.expressions.operand(index.key()));
        }
        Name name = ((Field) access).name();
        return new Slot(
                access, receiver, needsKey ? function.expressions.push(new Literal(name.span(), name.text())) : -1);
    }

    private int load(Slot slot) {
        code.emit(slot.access, new SlotAccess.RequireMutable(slot.receiver));
        MemberLookup lookup = MemberLookup.ANY;
        IfMissing fail = IfMissing.FAIL;
        code.emit(
                slot.access,
                slot.access instanceof Field field
                        ? new SlotAccess.GetField(
                                code.top(),
                                slot.receiver,
                                compilation.intern(field.name().text()),
                                lookup,
                                fail)
                        : new SlotAccess.GetIndex(code.top(), slot.receiver, slot.key, lookup, fail));
        return code.allocate();
    }

    private void store(Slot slot, int value) {
        code.emit(
                slot.access,
                slot.access instanceof Field field
                        ? new SlotAccess.SetField(
                                slot.receiver, compilation.intern(field.name().text()), value)
                        : new SlotAccess.SetIndex(slot.receiver, slot.key, value));
    }

    /** Reports a target that cannot change, unless it is at fault itself, and still checks the value. */
    private int refuse(Expression target, @Nullable Expression value, String message) {
        int register = function.expressions.plainPush(target);
        boolean isUnknown =
                target instanceof Invalid || (target instanceof Name && compilation.resolution.find(target) == null);
        if (!isUnknown) {
            compilation.error(target, message);
        }
        return value == null ? register : function.expressions.operand(value);
    }

    private static BinaryOperator arithmetic(Assignment assignment) {
        return Objects.requireNonNull(assignment.operator().arithmetic());
    }
}
