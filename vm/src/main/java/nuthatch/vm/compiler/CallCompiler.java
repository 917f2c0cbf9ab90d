package nuthatch.vm.compiler;

import java.util.Collections;
import java.util.EnumSet;
import java.util.Set;
import nuthatch.vm.bytecode.IfMissing;
import nuthatch.vm.bytecode.MemberLookup;
import nuthatch.vm.bytecode.SlotAccess;
import nuthatch.vm.bytecode.Transfer;
import nuthatch.vm.bytecode.Transfer.Call.Option;
import nuthatch.vm.runtime.Nil;
import nuthatch.vm.syntax.Expression;
import nuthatch.vm.syntax.Expression.Base;
import nuthatch.vm.syntax.Expression.Call;
import nuthatch.vm.syntax.Expression.Field;
import nuthatch.vm.syntax.Expression.Index;
import nuthatch.vm.syntax.Tree;

/** Compiles calls: the callee goes to the top register, then {@code this} and the arguments above it. */
final class CallCompiler {
    private final FunctionCompiler function;
    private final CodeBuilder code;

    /** Registers in use for callees that Quirrel would leave in their variables, and so not count towards its limit. */
    private int copiedCallees;

    CallCompiler(FunctionCompiler function) {
        this.function = function;
        code = function.code;
    }

    /** Leaves the result in the top register, for the caller to allocate. */
    void compile(Call call, Option... extraOptions) {
        Set<Option> options = EnumSet.noneOf(Option.class);
        Collections.addAll(options, extraOptions);
        if (call.nullSafe()) {
            options.add(Option.NULL_SAFE);
        }
        Expression callee = Tree.withoutParentheses(call.callee());
        int register = code.top();
        int copied = function.registerOf(callee) >= 0 ? 1 : 0;
        if (copied > 0) {
            options.add(Option.OF_LOCAL);
        }
        prepare(callee, register, ExpressionCompiler.ifMissing(call.nullSafe()));
        code.release(register + 2);
        copiedCallees += copied;
        for (Expression argument : call.arguments()) {
            function.expressions.push(argument);
        }
        function.requireRegisters(call, code.top() - copiedCallees);
        copiedCallees -= copied;
        int line = (callee instanceof Field field ? field.name() : call).span().line();
        code.emit(call, line, new Transfer.Call(register, call.arguments().size() + 1, options));
        code.release(register);
    }

    /** A method gets its receiver as {@code this}; any other callee, a method of {@code base} too, the caller's own. */
    private void prepare(Expression callee, int register, IfMissing ifMissing) {
        ExpressionCompiler expressions = function.expressions;
        if (callee instanceof Field field
                && !(field.receiver() instanceof Base)
                && expressions.enumMember(field) == null) {
            int receiver = expressions.plainOperand(field.receiver());
            String name = function.compilation.intern(field.name().text());
            MemberLookup lookup = function.lookup(field.typeMethod());
            code.emit(
                    field,
                    field.name().span().line(),
                    new SlotAccess.GetMethod(register, receiver, name, lookup, ifMissing));
        } else if (callee instanceof Index index && !(index.receiver() instanceof Base)) {
            code.load(index, register, Nil.NULL);
            code.allocate();
            int receiver = expressions.plainPush(index.receiver());
            int key = expressions.operand(index.key());
            code.emit(
                    index,
                    index.key().span().line(),
                    new SlotAccess.GetIndex(register, receiver, key, function.lookup(false), ifMissing));
        } else {
            code.emit(callee, new Transfer.PrepareCall(register, expressions.plainOperand(callee)));
        }
    }
}
