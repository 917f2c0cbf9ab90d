package nuthatch.vm.compiler;

import java.util.ArrayList;
import java.util.HashSet;
import java.util.LinkedHashSet;
import java.util.List;
import java.util.Set;
import nuthatch.vm.bytecode.Creation;
import nuthatch.vm.bytecode.Instruction;
import nuthatch.vm.bytecode.SlotAccess;
import nuthatch.vm.runtime.Prototype;
import nuthatch.vm.runtime.Values;
import nuthatch.vm.syntax.Binding;
import nuthatch.vm.syntax.Expression;
import nuthatch.vm.syntax.Expression.ArrayLiteral;
import nuthatch.vm.syntax.Expression.ClassLiteral;
import nuthatch.vm.syntax.Expression.FunctionLiteral;
import nuthatch.vm.syntax.Expression.Literal;
import nuthatch.vm.syntax.Expression.Member;
import nuthatch.vm.syntax.Expression.Name;
import nuthatch.vm.syntax.Expression.Spread;
import nuthatch.vm.syntax.Expression.TableLiteral;
import nuthatch.vm.syntax.Expression.TablePart;
import nuthatch.vm.syntax.NodeMap;
import nuthatch.vm.syntax.Tree;
import nuthatch.vm.syntax.Variable;
import org.jspecify.annotations.Nullable;

/** Compiles the literals of arrays, tables, classes and functions, each into a new register. */
final class LiteralCompiler {
    /** Quirrel keeps track of the lines of this many members of a literal. */
    private static final int REPORTED_MEMBERS = 100;

    private final FunctionCompiler function;
    private final CodeBuilder code;
    private final NodeMap<String> classNames = new NodeMap<>();

    LiteralCompiler(FunctionCompiler function) {
        this.function = function;
        code = function.code;
    }

    int compile(Expression literal) {
        if (literal instanceof ArrayLiteral array) {
            return array(array);
        }
        code.reportLine(literal);
        if (literal instanceof TableLiteral table) {
            return table(table);
        }
        return literal instanceof ClassLiteral type ? type(type) : closure((FunctionLiteral) literal);
    }

    private int array(ArrayLiteral array) {
        List<Expression> elements = array.elements();
        boolean sizeIsKnown = !array.hasSpread();
        code.emit(array, new Creation.NewArray(code.top(), sizeIsKnown ? elements.size() : 0));
        int register = code.allocate();
        for (int index = 0; index < elements.size(); index++) {
            Expression element = elements.get(index);
            reportLine(element, index);
            if (sizeIsKnown) {
                initialize(register, index, element);
            } else if (element instanceof Spread spread) {
                spread(register, spread);
            } else {
                code.emit(element, new Creation.Append(register, function.expressions.operand(element)));
                code.release(register + 1);
            }
        }
        return register;
    }

    private int table(TableLiteral table) {
        List<TablePart> parts = table.parts();
        List<Object> keys = literalKeys(table.members());
        boolean keysAreKnown = keys.size() == parts.size();
        code.emit(table, new Creation.NewTable(code.top(), parts.size() + 1, keysAreKnown ? keys : List.of()));
        int register = code.allocate();
        document(table, register, table.documentation());
        for (int index = 0; index < parts.size(); index++) {
            if (!(parts.get(index) instanceof Member member)) {
                spread(register, (Spread) parts.get(index));
                continue;
            }
            reportLine(member.key(), index);
            nameClass(member);
            if (keysAreKnown) {
                initialize(register, index, member.value());
            } else {
                newSlot(register, member);
            }
        }
        return register;
    }

    /** If a value that is yet to be compiled is a class, names that after the variable, slot or key that it is for. */
    void nameClass(Expression value, Expression destination) {
        if (Tree.withoutParentheses(value) instanceof ClassLiteral type) {
            classNames.put(type, nameOf(destination));
        }
    }

    private void nameClass(Member member) {
        if (member.key() instanceof Literal) {
            nameClass(member.value(), member.key());
        }
    }

    private static String nameOf(Expression destination) {
        if (destination instanceof Expression.Field field) {
            return field.name().text();
        } else if (destination instanceof Expression.Index index) {
            return index.key() instanceof Literal key ? nameOf(key) : "";
        } else if (destination instanceof Literal key) {
            return key.value() instanceof String text ? text : "";
        }
        return destination instanceof Expression.Name variable ? variable.text() : "";
    }

    private int type(ClassLiteral type) {
        int register = code.top();
        Expression base = type.base();
        code.emit(
                type,
                new Creation.NewClass(
                        register,
                        base == null ? Instruction.NONE : function.expressions.plainOperand(base),
                        classNames.getOrDefault(type, "")));
        code.release(register + 1);
        document(type, register, type.documentation());
        literalKeys(type.members());
        for (int index = 0; index < type.members().size(); index++) {
            reportLine(type.members().get(index).key(), index);
            nameClass(type.members().get(index));
            newSlot(register, type.members().get(index));
        }
        return register;
    }

    /** The distinct keys that are literals. Reports a literal, or a computed name, that is a key twice. */
    private List<Object> literalKeys(List<Member> members) {
        Set<Object> literals = new LinkedHashSet<>();
        Set<String> names = new HashSet<>();
        for (Member member : members) {
            if (member.key() instanceof Literal key && !literals.add(function.compilation.valueOf(key))) {
                function.compilation.error(key, "duplicate key '" + spell(function.compilation.valueOf(key)) + "'");
            } else if (member.key() instanceof Name name && !names.add(name.text())) {
                function.compilation.error(name, "duplicate key '" + name.text() + "'");
            }
        }
        return List.copyOf(literals);
    }

    /** Quirrel shows the bits of any key but a string. */
    private static String spell(Object key) {
        if (key instanceof Float real) {
            return Integer.toUnsignedString(Float.floatToRawIntBits(real));
        } else if (key instanceof Long integer) {
            return Long.toUnsignedString(integer);
        }
        return key instanceof String text ? text : Values.isTrue(key) ? "1" : "0";
    }

    private void reportLine(Expression member, int index) {
        if (index < REPORTED_MEMBERS) {
            code.reportLine(member.span().line(), false);
        }
    }

    private void document(Expression literal, int register, @Nullable String documentation) {
        if (documentation != null) {
            code.emit(literal, new Creation.Document(register, documentation));
        }
    }

    private void initialize(int container, int index, Expression value) {
        code.emit(value, new Creation.Initialize(container, index, function.expressions.operand(value)));
        code.release(container + 1);
    }

    private void spread(int container, Spread spread) {
        code.emit(spread, new Creation.Spread(container, function.expressions.operand(spread.source())));
        code.release(container + 1);
    }

    private void newSlot(int container, Member member) {
        int key = function.expressions.operand(member.key());
        int value = function.expressions.operand(member.value());
        code.emit(member, new SlotAccess.NewSlot(container, key, value, member.isStatic()));
        code.release(container + 1);
    }

    private int closure(FunctionLiteral literal) {
        int register = code.top();
        List<Integer> defaults = new ArrayList<>();
        for (Binding parameter : literal.parameters()) {
            if (parameter instanceof Variable variable && variable.value() != null) {
                function.compilation.types.check(variable, variable.value(), variable.type());
                defaults.add(function.expressions.defaultOperand(variable.value()));
            }
        }
        Prototype prototype = function.nested(literal);

        code.emit(
                literal,
                new Creation.NewClosure(
                        register,
                        code.keep(prototype),
                        prototype.header().name(),
                        prototype.code().captures(),
                        List.copyOf(defaults)));
        code.release(register + 1);
        return register;
    }
}
