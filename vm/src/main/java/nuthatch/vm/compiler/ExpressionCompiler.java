package nuthatch.vm.compiler;

import nuthatch.vm.bytecode.Arithmetic;
import nuthatch.vm.bytecode.Branch;
import nuthatch.vm.bytecode.FunctionHeader;
import nuthatch.vm.bytecode.IfMissing;
import nuthatch.vm.bytecode.Load;
import nuthatch.vm.bytecode.MemberLookup;
import nuthatch.vm.bytecode.SlotAccess;
import nuthatch.vm.bytecode.Transfer;
import nuthatch.vm.resolve.Symbol;
import nuthatch.vm.runtime.Frozen;
import nuthatch.vm.runtime.Nil;
import nuthatch.vm.runtime.Table;
import nuthatch.vm.runtime.Values;
import nuthatch.vm.syntax.Expression;
import nuthatch.vm.syntax.Expression.ArrayLiteral;
import nuthatch.vm.syntax.Expression.Assignment;
import nuthatch.vm.syntax.Expression.Base;
import nuthatch.vm.syntax.Expression.Binary;
import nuthatch.vm.syntax.Expression.BlockExpression;
import nuthatch.vm.syntax.Expression.Call;
import nuthatch.vm.syntax.Expression.ClassLiteral;
import nuthatch.vm.syntax.Expression.Conditional;
import nuthatch.vm.syntax.Expression.Field;
import nuthatch.vm.syntax.Expression.Increment;
import nuthatch.vm.syntax.Expression.Index;
import nuthatch.vm.syntax.Expression.Invalid;
import nuthatch.vm.syntax.Expression.Literal;
import nuthatch.vm.syntax.Expression.Name;
import nuthatch.vm.syntax.Expression.Parenthesized;
import nuthatch.vm.syntax.Expression.Root;
import nuthatch.vm.syntax.Expression.Sequence;
import nuthatch.vm.syntax.Expression.TableLiteral;
import nuthatch.vm.syntax.Expression.Template;
import nuthatch.vm.syntax.Expression.This;
import nuthatch.vm.syntax.Expression.Unary;
import nuthatch.vm.syntax.Feature;
import nuthatch.vm.syntax.Node;
import nuthatch.vm.syntax.Tree;
import nuthatch.vm.syntax.Type;
import nuthatch.vm.syntax.VersionDifference;
import org.jspecify.annotations.Nullable;

/**
 * Compiles expressions. A target register is either live already or the top, which the caller allocates afterwards.
 *
 * <p>In most places Quirrel folds constant expressions, memoizes costly pure ones and, on request, freezes literals.
 * Scripts can tell where it does, so the methods named {@code plain...} are for the places where it does not.
 */
final class ExpressionCompiler {
    private final FunctionCompiler function;
    private final Compilation compilation;
    private final CodeBuilder code;
    private boolean insideMemo;
    private boolean insideDefault;

    ExpressionCompiler(FunctionCompiler function) {
        this.function = function;
        compilation = function.compilation;
        code = function.code;
    }

    /** Gives a register that holds the value: that of a local variable, or a new one. */
    int operand(Expression expression) {
        int register = function.registerOf(expression);
        return register >= 0 ? register : push(expression);
    }

    int plainOperand(Expression expression) {
        int register = function.registerOf(expression);
        return register >= 0 ? register : plainPush(expression);
    }

    /** As {@link #operand}, for a value that is returned at once. */
    int tailOperand(Expression expression) {
        if (Tree.withoutParentheses(expression) instanceof Call call
                && !call.nullSafe()
                && isPlain(expression)
                && optimizes()) {
            function.calls.compile(call, Transfer.Call.Option.TAIL);
            return code.allocate();
        }
        return operand(expression);
    }

    /** As {@link #operand}, for a parameter's default, which Quirrel memoizes as if it stood in the function. */
    int defaultOperand(Expression expression) {
        boolean outer = insideDefault;
        insideDefault = true;
        int register = operand(expression);
        insideDefault = outer;
        return register;
    }

    /** Evaluates into a new register. */
    int push(Expression expression) {
        into(expression, code.top());
        return code.allocate();
    }

    int plainPush(Expression expression) {
        plainInto(expression, code.top());
        return code.allocate();
    }

    /** Evaluates for the effects only. */
    void discard(Expression expression) {
        Expression inner = Tree.withoutParentheses(expression);
        int mark = code.top();
        if (inner instanceof Call call && !function.folder.isFoldedCall(call)) {
            function.calls.compile(call, Transfer.Call.Option.DISCARDED);
        } else if (inner instanceof Assignment assignment) {
            function.assignments.assign(assignment);
        } else if (inner instanceof Increment increment) {
            function.assignments.increment(increment, false);
        } else if (inner instanceof Sequence sequence) {
            sequence.parts().forEach(this::discard);
        } else {
            plainOperand(inner);
        }
        code.release(mark);
    }

    boolean freezesLiterals() {
        return function.features.contains(Feature.ALLOW_AUTO_FREEZE);
    }

    private boolean optimizes() {
        return !function.features.contains(Feature.DISABLE_OPTIMIZER);
    }

    /** Whether an expression is neither folded nor memoized. */
    boolean isPlain(Expression expression) {
        function.freeVariables.lookOver(expression, freezesLiterals());
        return !function.folder.isFolded(expression) && !isMemoized(expression);
    }

    private boolean isMemoized(Expression expression) {
        boolean mayRepeat = !function.isTopLevel() || function.loops.isInsideLoop() || insideDefault;
        return mayRepeat
                && compilation.has(VersionDifference.AUTOMATIC_MEMOS)
                && !insideMemo
                && optimizes()
                && compilation.constancy.isWorthMemoizing(expression, freezesLiterals());
    }

    void into(Expression expression, int target) {
        function.freeVariables.lookOver(expression, freezesLiterals());
        if (function.folder.isFolded(expression)) {
            loadFolded(expression, target, function.folder.valueOf(expression));
        } else if (isMemoized(expression)) {
            compilation.decisions.noteMemoized(expression);
            memoize(expression, target, true);
        } else {
            plainInto(expression, target);
            if (freezesLiterals()
                    && (expression instanceof ArrayLiteral
                            || expression instanceof TableLiteral
                            || expression instanceof ClassLiteral)) {
                whileLive(target, () -> code.emit(expression, new Load.Freeze(target)));
            }
        }
    }

    private void loadFolded(Expression expression, int target, Object value) {
        compilation.decisions.noteFolded(expression, value);
        code.load(expression, target, value);
    }

    void plainInto(Expression expression, int target) {
        int mark = code.top();
        if (expression instanceof Literal literal) {
            code.load(literal, target, compilation.valueOf(literal));
        } else if (expression instanceof Name || expression instanceof This) {
            name(expression, target);
        } else if (expression instanceof Field field) {
            field(field, target);
        } else if (expression instanceof Index index) {
            int receiver = plainOperand(index.receiver());
            int key = operand(index.key());
            code.emit(
                    index,
                    index.key().span().line(),
                    new SlotAccess.GetIndex(target, receiver, key, MemberLookup.OWN, ifMissing(index.nullSafe())));
        } else if (expression instanceof Binary binary) {
            function.binaries.compile(binary, target);
        } else if (expression instanceof Unary unary) {
            unary(unary, target);
        } else if (expression instanceof Parenthesized parenthesized) {
            plainInto(parenthesized.inner(), target);
        } else if (expression instanceof Conditional choice) {
            Label otherwise = new Label();
            function.conditions.plainBranch(choice.condition(), false, otherwise);
            either(
                    choice,
                    target,
                    () -> into(choice.whenTrue(), target),
                    otherwise,
                    () -> into(choice.whenFalse(), target));
            code.reportCopy(choice.whenFalse());
        } else if (expression instanceof Root) {
            code.emit(expression, new Load.RootTable(target));
        } else if (expression instanceof Base) {
            code.emit(expression, new Load.BaseClass(target));
        } else if (expression instanceof Invalid) {
            code.load(expression, target, Bindings.UNKNOWN);
        } else if (function.folder.isFoldedCall(expression)) {
            loadFolded(expression, target, function.folder.valueOf(expression));
        } else {
            code.move(expression, target, inSteps(expression));
        }
        code.release(mark);
    }

    /** Compiles what builds its value in several steps, which must not show in the target, and gives its register. */
    private int inSteps(Expression expression) {
        if (expression instanceof Call call) {
            function.calls.compile(call);
        } else if (expression instanceof Template template) {
            function.calls.compile(Compilation.callOf(template));
        } else if (expression instanceof Assignment assignment) {
            return function.assignments.assign(assignment);
        } else if (expression instanceof Increment increment) {
            return function.assignments.increment(increment, true);
        } else if (expression instanceof BlockExpression block) {
            return block(block);
        } else {
            return function.literals.compile(expression);
        }
        return code.allocate();
    }

    private void name(Expression name, int target) {
        Symbol symbol = compilation.resolution.find(name);
        Object constant = compilation.constantNamed(name);
        if (symbol == null && compilation.withImplicitRoot(name) instanceof Index slot) {
            plainInto(slot, target);
        } else if (symbol == null) {
            compilation.unknownName((Name) name, "Unknown variable [" + ((Name) name).text() + "]");
            code.load(name, target, Bindings.UNKNOWN);
        } else if (constant != null) {
            code.load(name, target, constant);
        } else if (symbol.kind() == Symbol.Kind.SELF) {
            code.emit(name, new Load.Self(target));
        } else if (code.registerOf(symbol) >= 0) {
            code.move(name, target, code.registerOf(symbol));
        } else {
            code.emit(name, new Load.GetFree(target, function.captureOf(symbol)));
        }
    }

    private void field(Field field, int target) {
        Object member = enumMember(field);
        if (member != null) {
            loadFolded(field, target, member);
            return;
        }
        int receiver = plainOperand(field.receiver());
        String name = compilation.intern(field.name().text());
        MemberLookup lookup = function.lookup(field.typeMethod());
        code.emit(
                field,
                field.name().span().line(),
                new SlotAccess.GetField(target, receiver, name, lookup, ifMissing(field.nullSafe())));
    }

    /**
     * The value of a field of a frozen constant table, unless it is something that is called and needs its receiver.
     * Reports a field that such a table lacks.
     */
    @Nullable
    Object enumMember(Field field) {
        if (field.nullSafe()
                || (field.typeMethod() && compilation.has(VersionDifference.TYPE_METHODS_OF_CONSTANTS))
                || !(compilation.constantNamed(field.receiver()) instanceof Frozen frozen)
                || !(frozen.value() instanceof Table table)) {
            return null;
        }
        String name = field.name().text();
        Object member = table.get(name);
        if (member == null) {
            boolean isMethod = function.lookup(false) == MemberLookup.ANY
                    && compilation.fiber.vm().typeClass(Type.TABLE).contains(name);
            if (!isMethod && !name.isEmpty()) {
                compilation.error(field, "invalid enum [no '" + name + "' field in 'enum']");
            }
            return null;
        }
        return switch (Values.typeOf(member)) {
            case CLOSURE, NATIVE_CLOSURE, GENERATOR, CLASS, INSTANCE -> null;
            default -> member;
        };
    }

    static IfMissing ifMissing(boolean nullSafe) {
        return nullSafe ? IfMissing.NULL : IfMissing.FAIL;
    }

    /** Compiles the two ways to a value, the first falling through from a branch to the label of the second. */
    void either(Node node, int target, Runnable first, Label otherwise, Runnable second) {
        Label end = new Label();
        first.run();
        whileLive(target, () -> code.emit(node, new Branch.Jump(code.to(end))));
        code.place(otherwise);
        second.run();
        code.place(end);
    }

    /** Emits more after a target has been written but before the caller allocates it. */
    private void whileLive(int target, Runnable emission) {
        int mark = code.top();
        if (target == mark) {
            code.allocate();
        }
        emission.run();
        code.release(mark);
    }

    private void unary(Unary unary, int target) {
        Expression operand = unary.operand();
        switch (unary.operator()) {
            case CONST -> loadFolded(unary, target, ConstantEvaluator.evaluate(function, operand));
            case STATIC -> {
                function.freeVariables.lookOver(operand, true);
                new StaticWarnings(compilation).check(unary);
                memoize(operand, target, false);
            }
            case DELETE -> function.assignments.delete(unary, target);
            case RESUME -> {
                int register = push(operand);
                code.emit(unary, new Transfer.Resume(register));
                code.move(unary, target, register);
            }
            case AWAIT -> {
                if (!function.traits.contains(FunctionHeader.Trait.ASYNC)) {
                    compilation.error(unary, "'await' can only be used inside an async function");
                }
                compilation.types.checkAwait(unary);
                int register = push(operand);
                code.emit(unary, new Transfer.Yield(register, register));
                code.move(unary, target, register);
            }
            case NEGATE, NOT, COMPLEMENT, TYPEOF, CLONE ->
                code.emit(unary, new Arithmetic.Unary(unary.operator(), target, operand(operand)));
        }
    }

    private void memoize(Expression expression, int target, boolean automatic) {
        boolean wasInside = insideMemo;
        insideMemo = true;
        int memo = code.newMemo();
        Label end = new Label();
        code.emit(expression, new Branch.Memo(target, memo, code.to(end)));
        if (function.registerOf(expression) >= 0) {
            // Quirrel freezes the value where it lies, which here is the variable itself.
            code.emit(expression, new Load.Freeze(function.registerOf(expression)));
        }
        plainInto(expression, target);
        whileLive(target, () -> code.emit(expression, new Load.Memoize(target, memo, automatic)));
        code.place(end);
        insideMemo = wasInside;
    }

    private int block(BlockExpression block) {
        code.load(block, code.top(), Nil.NULL);
        int result = code.allocate();
        Label end = new Label();
        function.targets.within(end, null, result, () -> function.statements.compile(block.body()));
        code.place(end);
        return result;
    }
}
