package nuthatch.vm.compiler;

import java.util.ArrayList;
import java.util.EnumSet;
import java.util.List;
import java.util.Objects;
import java.util.Set;
import nuthatch.vm.bytecode.Arithmetic;
import nuthatch.vm.bytecode.Branch;
import nuthatch.vm.bytecode.Capture;
import nuthatch.vm.bytecode.Creation;
import nuthatch.vm.bytecode.FunctionHeader;
import nuthatch.vm.bytecode.Instruction;
import nuthatch.vm.bytecode.Load;
import nuthatch.vm.bytecode.MemberLookup;
import nuthatch.vm.bytecode.SlotAccess;
import nuthatch.vm.bytecode.Transfer;
import nuthatch.vm.resolve.FunctionScope;
import nuthatch.vm.resolve.Symbol;
import nuthatch.vm.runtime.Nil;
import nuthatch.vm.runtime.Prototype;
import nuthatch.vm.syntax.Binding;
import nuthatch.vm.syntax.Expression;
import nuthatch.vm.syntax.Expression.FunctionLiteral;
import nuthatch.vm.syntax.Expression.Name;
import nuthatch.vm.syntax.Expression.UnaryOperator;
import nuthatch.vm.syntax.Feature;
import nuthatch.vm.syntax.Node;
import nuthatch.vm.syntax.Pattern;
import nuthatch.vm.syntax.Script;
import nuthatch.vm.syntax.Statement;
import nuthatch.vm.syntax.Tree;
import nuthatch.vm.syntax.Type;
import nuthatch.vm.syntax.TypeMask;
import nuthatch.vm.syntax.Variable;
import nuthatch.vm.syntax.VersionDifference;
import org.jspecify.annotations.Nullable;

/** Compiles one function, or the top level of a source, and connects the parts that do so. */
final class FunctionCompiler {
    /** The limit of Quirrel's own bytecode; what it refuses must not work here. */
    private static final int MAX_REGISTERS = 255;

    /** Quirrel takes a function without any of these for pure, whether it says so or not. */
    private static final Set<Class<? extends Instruction>> IMPURE = Set.of(
            Load.GetFree.class,
            Load.SetFree.class,
            Load.BaseClass.class,
            SlotAccess.SetField.class,
            SlotAccess.SetIndex.class,
            SlotAccess.NewSlot.class,
            SlotAccess.Delete.class,
            Creation.NewTable.class,
            Creation.NewArray.class,
            Creation.NewClass.class,
            Creation.NewClosure.class,
            Transfer.Call.class,
            Transfer.Yield.class,
            Transfer.Resume.class,
            Transfer.Throw.class,
            Branch.PushCatch.class);

    final Compilation compilation;
    final String name;
    final CodeBuilder code = new CodeBuilder();
    final JumpTargets targets = new JumpTargets(code);
    final FreeVariables freeVariables;
    final ExpressionCompiler expressions;
    final ConstantFolder folder;
    final ConditionCompiler conditions;
    final AssignmentCompiler assignments;
    final BinaryCompiler binaries;
    final CallCompiler calls;
    final LiteralCompiler literals;
    final DeclarationCompiler declarations;
    final LoopCompiler loops;
    final StatementCompiler statements;

    final Set<FunctionHeader.Trait> traits = EnumSet.noneOf(FunctionHeader.Trait.class);
    final TypeMask resultType;

    /** Those in force at the statement being compiled. */
    Set<Feature> features;

    private final @Nullable FunctionCompiler parent;
    private final FunctionScope scope;
    private boolean outOfRegisters;

    private FunctionCompiler(
            Compilation compilation, @Nullable FunctionCompiler parent, Node node, TypeMask resultType) {
        this.compilation = compilation;
        this.parent = parent;
        name = node instanceof FunctionLiteral literal ? literal.name() : "__main__";
        this.resultType = resultType;
        scope = compilation.resolution.scopeOf(node);
        freeVariables = new FreeVariables(this, scope, parent == null ? null : parent.freeVariables);
        features = parent == null ? compilation.script.features() : parent.features;
        expressions = new ExpressionCompiler(this);
        folder = new ConstantFolder(this);
        conditions = new ConditionCompiler(this);
        assignments = new AssignmentCompiler(this);
        binaries = new BinaryCompiler(this);
        calls = new CallCompiler(this);
        literals = new LiteralCompiler(this);
        declarations = new DeclarationCompiler(this);
        loops = new LoopCompiler(this);
        statements = new StatementCompiler(this);
        code.declare("this", scope.receiver());
    }

    static Prototype topLevel(Compilation compilation) {
        Script script = compilation.script;
        FunctionCompiler function = new FunctionCompiler(compilation, null, script, TypeMask.ANY);
        function.code.declare("vargv", compilation.resolution.argumentsOf(script));
        function.body(script, script.statements());
        // Quirrel checks each argument of a source, rather than vargv itself, for being an array.
        return function.finish(List.of(), TypeMask.of(Type.ARRAY), script.documentation());
    }

    /** Compiles a function that is written inside this one. */
    Prototype nested(FunctionLiteral literal) {
        Prototype known = compilation.prototypes.get(literal);
        if (known == null) {
            known = new FunctionCompiler(compilation, this, literal, literal.resultType()).compile(literal);
            compilation.prototypes.put(literal, known);
        }
        return known;
    }

    private Prototype compile(FunctionLiteral literal) {
        for (FunctionLiteral.Trait trait : literal.traits()) {
            traits.addAll(
                    switch (trait) {
                        case ASYNC -> Set.of(FunctionHeader.Trait.ASYNC, FunctionHeader.Trait.GENERATOR);
                        case PURE -> Set.of(FunctionHeader.Trait.PURE);
                        case NODISCARD -> Set.of(FunctionHeader.Trait.NODISCARD);
                        case LAMBDA -> Set.of();
                    });
        }
        if (traits.contains(FunctionHeader.Trait.ASYNC)
                && traits.contains(FunctionHeader.Trait.PURE)
                && !compilation.has(VersionDifference.PURE_ASYNC)) {
            compilation.error(
                    literal,
                    "an async function cannot be pure: each call starts a new task",
                    VersionDifference.PURE_ASYNC);
        }
        List<FunctionHeader.Parameter> parameters = new ArrayList<>();
        for (Binding parameter : literal.parameters()) {
            parameters.add(declareParameter(parameter));
        }
        Variable rest = literal.rest();
        if (rest != null) {
            declareParameter(rest);
        }
        for (int index = 0; index < parameters.size(); index++) {
            if (literal.parameters().get(index) instanceof Pattern pattern) {
                declarations.destructure(pattern, index + 1);
            }
        }
        body(literal.body(), literal.body().statements());
        return finish(parameters, rest == null ? null : rest.type(), literal.documentation());
    }

    private FunctionHeader.Parameter declareParameter(Binding parameter) {
        if (parameter instanceof Variable variable) {
            declare(variable, variable.name(), "parameter");
            return new FunctionHeader.Parameter(variable.name().text(), variable.type());
        }
        String name = "@arg" + code.top();
        code.declare(name, null);
        return new FunctionHeader.Parameter(
                name,
                ((Pattern) parameter).shape() == Pattern.Shape.ARRAY
                        ? TypeMask.of(Type.ARRAY)
                        : TypeMask.of(Type.TABLE, Type.INSTANCE, Type.CLASS));
    }

    private void body(Node block, List<Statement> body) {
        int firstLocal = code.top();
        code.reportLine(block);
        body.forEach(statements::compile);
        int result = code.top();
        code.endScope(firstLocal);
        // The cells of the locals only close at the return, so the result must not take a local's register.
        code.release(result);
        int lastLine = block.span().endLine();
        code.reportLine(lastLine, true);
        code.emit(block, lastLine, new Load.Immediate(code.top(), Nil.NULL));
        code.emit(block, lastLine, new Transfer.Return(code.allocate()));
    }

    private Prototype finish(
            List<FunctionHeader.Parameter> parameters, @Nullable TypeMask rest, @Nullable String documentation) {
        if (compilation.has(VersionDifference.INFERRED_PURITY)
                && !features.contains(Feature.DISABLE_OPTIMIZER)
                && looksPure()) {
            traits.add(FunctionHeader.Trait.PURE);
        }
        FunctionHeader header = new FunctionHeader(
                name,
                compilation.script.source(),
                code.firstReportedLine(),
                List.copyOf(parameters),
                rest,
                resultType,
                traits,
                documentation);
        List<Capture> sources = new ArrayList<>();
        for (Symbol symbol : freeVariables.inOrder()) {
            FunctionCompiler outer = Objects.requireNonNull(parent);
            boolean local = symbol.owner().equals(outer.scope);
            int index = local ? outer.code.registerOf(symbol) : outer.captureOf(symbol);
            sources.add(new Capture(symbol.name(), local, index, symbol.type()));
        }
        return new Prototype(compilation.fiber.vm(), header, code.build(List.copyOf(sources)), code.constants());
    }

    private boolean looksPure() {
        for (Instruction instruction : code.instructions()) {
            if (IMPURE.contains(instruction.getClass())
                    || (instruction instanceof Arithmetic.Unary unary && unary.operator() == UnaryOperator.CLONE)) {
                return false;
            }
        }
        return true;
    }

    boolean isTopLevel() {
        return parent == null;
    }

    /** Gives the next register, which has been written, to the variable that a name declares. */
    int declare(Node declaration, Name name, String role) {
        if (code.top() >= MAX_REGISTERS) {
            tooManyRegisters(
                    declaration,
                    "cannot allocate " + role + " '" + name.text() + "' at slot " + code.top()
                            + "; bytecode supports at most " + MAX_REGISTERS + " slots per function");
        }
        return code.declare(
                name.text(),
                compilation.resolution.declaredBy(name),
                name.span().line());
    }

    /** Reports, once, that the given count of registers is more than Quirrel has. */
    void requireRegisters(Node user, int count) {
        if (count > MAX_REGISTERS) {
            tooManyRegisters(
                    user,
                    "bytecode supports at most " + MAX_REGISTERS + " slots per function; slot " + MAX_REGISTERS
                            + " cannot be encoded because 0xFF is reserved");
        }
    }

    private void tooManyRegisters(Node node, String detail) {
        if (!outOfRegisters) {
            compilation.error(node, "too many function stack slots: " + detail);
        }
        outOfRegisters = true;
    }

    /** The register of the local variable that an expression is, or -1. */
    int registerOf(Expression expression) {
        Symbol symbol = compilation.variableNamed(Tree.withoutParentheses(expression));
        return symbol == null ? -1 : code.registerOf(symbol);
    }

    int captureOf(Symbol symbol) {
        return freeVariables.numberOf(symbol);
    }

    /** Where an access by name looks. */
    MemberLookup lookup(boolean typeMethod) {
        return typeMethod
                ? MemberLookup.TYPE_METHOD
                : features.contains(Feature.FORBID_IMPLICIT_TYPE_METHODS) ? MemberLookup.OWN : MemberLookup.ANY;
    }

    /** Checks a value against a declared type: now if its type can be inferred, else when it runs. */
    void checkType(Node place, Expression value, int register, TypeMask declared) {
        if (!compilation.types.check(place, value, declared)) {
            checkType(place, register, declared);
        }
    }

    void checkType(Node place, int register, TypeMask declared) {
        if (!declared.isAny()) {
            code.emit(place, new Load.CheckType(register, declared));
        }
    }

    /** Compiles something whose variables go out of scope after it. */
    void scoped(Node node, Runnable contents) {
        int lowest = code.top();
        contents.run();
        code.closeScope(node, lowest);
    }
}
