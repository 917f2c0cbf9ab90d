package nuthatch.debugger.lab.catalogue;

import java.lang.reflect.Method;
import java.lang.reflect.Modifier;
import java.util.ArrayList;
import java.util.Collections;
import java.util.List;
import java.util.Optional;
import java.util.regex.Matcher;
import java.util.regex.Pattern;
import java.util.stream.IntStream;
import java.util.stream.Stream;
import nuthatch.debugger.lab.syntax.CppParser;
import nuthatch.debugger.lab.syntax.CppStatement;
import nuthatch.debugger.lab.syntax.DataType;
import nuthatch.debugger.lab.syntax.Declarator;
import nuthatch.debugger.lab.syntax.TypeTable;
import nuthatch.vm.api.CFunction;
import org.jspecify.annotations.Nullable;

/** A function of the C API: its Java method, with the annotation read. */
public final class ApiFunction {
    private static final Pattern MARK = Pattern.compile("\\[(out\\??|length)] ");

    /** How a C parameter reaches the Java method. */
    public enum Passing {
        IN,
        /** It is written from the result. */
        OUT,
        /** The same, unless it is null. */
        OPTIONAL_OUT,
        /** It is the length of the string before it. */
        LENGTH
    }

    /** A parameter, with its text as the prototype has it. */
    public record Parameter(Declarator declarator, Passing passing, String text) {
        public String name() {
            return declarator.name();
        }

        public DataType type() {
            return declarator.type();
        }

        public boolean isOut() {
            return passing == Passing.OUT || passing == Passing.OPTIONAL_OUT;
        }
    }

    /** The Java method's receiver, or one of its parameters. */
    public record Input(Class<?> type, boolean nullable) {}

    private final Method method;
    private final List<Input> inputs = new ArrayList<>();
    private final CFunction facts;
    private final Declarator declarator;
    private final List<Parameter> parameters;
    private final int outCount;
    private final StackEffect effect;
    private final StackEffect failureEffect;
    private final StackEffect wrongTypeEffect;

    ApiFunction(Method method, CFunction facts, TypeTable types) {
        this.method = method;
        this.facts = facts;
        CppStatement.Declare prototype = (CppStatement.Declare)
                CppParser.parse(signature() + ";", types).items().get(0);
        declarator = prototype.declarators().get(0);
        String[] written = facts.c()
                .substring(facts.c().indexOf('(') + 1, facts.c().length() - 1)
                .split(", ", -1);
        parameters = IntStream.range(0, declarator.parameters().size())
                .mapToObj(index -> parameter(declarator.parameters().get(index), written[index]))
                .toList();
        outCount = (int) parameters.stream().filter(Parameter::isOut).count();
        if (!Modifier.isStatic(method.getModifiers())) {
            inputs.add(new Input(method.getDeclaringClass(), false));
        }
        for (java.lang.reflect.Parameter input : method.getParameters()) {
            inputs.add(new Input(input.getType(), input.getAnnotatedType().isAnnotationPresent(Nullable.class)));
        }
        effect = StackEffect.parse(facts.stack());
        failureEffect = StackEffect.parse(facts.onFailure());
        wrongTypeEffect = facts.onWrongType().isEmpty() ? failureEffect : StackEffect.parse(facts.onWrongType());
    }

    private static Parameter parameter(Declarator declarator, String written) {
        Matcher mark = MARK.matcher(written);
        Passing passing = !mark.lookingAt()
                ? Passing.IN
                : switch (mark.group(1)) {
                    case "out" -> Passing.OUT;
                    case "out?" -> Passing.OPTIONAL_OUT;
                    default -> Passing.LENGTH;
                };
        return new Parameter(declarator, passing, mark.replaceFirst(""));
    }

    public String name() {
        return declarator.name();
    }

    /** The C prototype. */
    public String signature() {
        return MARK.matcher(facts.c()).replaceAll("");
    }

    public CFunction facts() {
        return facts;
    }

    public Method method() {
        return method;
    }

    /** What the parameters that are passed in become, in order. Any beyond these mean nothing on a JVM. */
    public List<Input> inputs() {
        return Collections.unmodifiableList(inputs);
    }

    public DataType.Function type() {
        return (DataType.Function) declarator.type();
    }

    public boolean returnsStatus() {
        return declarator.typeName().equals("SQRESULT");
    }

    /** Whether its result can tell of a failure that the host has not asked for. */
    public boolean canFail() {
        return (returnsStatus() || facts.kind() == CFunction.Kind.QUESTION)
                && facts.kind() != CFunction.Kind.THROW
                && facts.fails() != CFunction.Fails.NEVER;
    }

    public List<Parameter> parameters() {
        return parameters;
    }

    /** How many of its parameters it writes results through. */
    public int outCount() {
        return outCount;
    }

    public StackEffect effect() {
        return effect;
    }

    public StackEffect failureEffect() {
        return failureEffect;
    }

    /** What failure does when its cause is a slot of the wrong type. */
    public StackEffect wrongTypeEffect() {
        return wrongTypeEffect;
    }

    /** The slot that a parameter is the index of, if it is one. */
    public Optional<StackEffect.Item> slotIndexedBy(String parameter) {
        return Stream.concat(effect.reads().stream(), effect.before().stream())
                .filter(item -> item.index().equals(parameter))
                .findFirst();
    }

    @Override
    public String toString() {
        return name();
    }
}
