package nuthatch.debugger.lab.paths.flow;

import java.util.ArrayDeque;
import java.util.ArrayList;
import java.util.Deque;
import java.util.HashMap;
import java.util.HashSet;
import java.util.List;
import java.util.Map;
import java.util.Optional;
import java.util.Set;
import java.util.function.Predicate;
import java.util.stream.Stream;
import nuthatch.debugger.lab.catalogue.ApiFunction;
import nuthatch.debugger.lab.catalogue.Catalogue;
import nuthatch.debugger.lab.paths.code.ClassDefinition;
import nuthatch.debugger.lab.paths.code.Extent;
import nuthatch.debugger.lab.paths.code.FunctionDefinition;
import nuthatch.debugger.lab.paths.code.HostExpression;
import nuthatch.debugger.lab.paths.code.HostExpression.Assign;
import nuthatch.debugger.lab.paths.code.HostExpression.Call;
import nuthatch.debugger.lab.paths.code.HostExpression.Local;
import nuthatch.debugger.lab.paths.code.HostFile;
import nuthatch.debugger.lab.paths.code.HostStatement.Loop;
import nuthatch.debugger.lab.paths.code.HostVariable;
import nuthatch.vm.api.CFunction;

/** What can be told of a file's functions from the names in them. */
final class FileIndex {
    private static final int DEEPEST_BASE = 8;

    /** The length of a short body, in chars. */
    private static final int SHORT = 300;

    final HostFile file;
    final RelevantNames relevant;

    private final Map<String, List<FunctionDefinition>> byName = new HashMap<>();
    private final Map<String, List<FunctionDefinition>> callers = new HashMap<>();
    private final Set<String> mentioned = new HashSet<>();
    private final Set<String> returnedByNatives = new HashSet<>();
    private final Map<Extent, Optional<List<HostExpression>>> idleLoops = new HashMap<>();
    private final Set<Extent> stackUsers;
    private final Set<Extent> vmUsers;

    FileIndex(HostFile file) {
        this.file = file;
        for (FunctionDefinition function : file.functions()) {
            byName.computeIfAbsent(calledAs(function), name -> new ArrayList<>())
                    .add(function);
            function.uses()
                    .called()
                    .forEach(name -> callers.computeIfAbsent(name, any -> new ArrayList<>())
                            .add(function));
            mentioned.addAll(function.uses().mentioned());
            if (looksNative(function)) {
                returnedByNatives.addAll(function.uses().returned());
            }
        }
        Set<String> vms = new HashSet<>(file.globals().keySet());
        vms.removeIf(name -> !HostVariable.VM_TYPE.equals(file.globals().get(name)));
        file.classes().values().stream()
                .flatMap(type -> type.fields().stream())
                .filter(field -> field.type().equals(HostVariable.VM_TYPE))
                .forEach(field -> vms.add(field.name()));
        stackUsers = withCallers(function -> function.uses().called().stream().anyMatch(FileIndex::worksOnStack));
        vmUsers = withCallers(function -> stackUsers.contains(function.at())
                || function.uses().mentioned().stream().anyMatch(vms::contains)
                || vmOf(function).isPresent());
        relevant = new RelevantNames(
                file.functions().stream().filter(this::isWorthEntering).toList(),
                call -> worksOnStack(call.name())
                        || mayChangeStack(call)
                        || CallWalker.mayEndPath(call.name())
                        || file.classes().containsKey(call.name())
                        || named(call.name()).stream().anyMatch(this::isWorthEntering));
    }

    /** A destructor is run by a variable of its class. */
    private static String calledAs(FunctionDefinition function) {
        return function.name().replace("~", "");
    }

    private static boolean worksOnStack(String name) {
        ApiFunction api = Catalogue.standard().function(name);
        return api != null
                && !(api.facts().stack().isEmpty()
                        && api.facts().kind() != CFunction.Kind.THROW
                        && !name.equals(ApiCallWalker.GET_TOP));
    }

    private Set<Extent> withCallers(Predicate<FunctionDefinition> test) {
        Set<Extent> found = new HashSet<>();
        Set<String> names = new HashSet<>();
        Deque<FunctionDefinition> pending =
                new ArrayDeque<>(file.functions().stream().filter(test).toList());
        while (!pending.isEmpty()) {
            FunctionDefinition function = pending.pop();
            if (found.add(function.at()) && names.add(calledAs(function))) {
                pending.addAll(callers.getOrDefault(calledAs(function), List.of()));
            }
        }
        return found;
    }

    /** Whether it may call an API function that works on the stack, itself or through the file's other functions. */
    boolean usesStack(FunctionDefinition function) {
        return stackUsers.contains(function.at());
    }

    /** The same, or whether it may hand a VM to other code. */
    boolean usesVm(FunctionDefinition function) {
        return vmUsers.contains(function.at());
    }

    /** If a loop changes no stack by anything that the file shows, the variables that it assigns to. */
    Optional<List<HostExpression>> assignedIfIdle(Loop loop) {
        return idleLoops.computeIfAbsent(loop.header(), any -> {
            List<HostExpression> assigned = new ArrayList<>();
            loop.expressions()
                    .forEach(whole -> whole.forEach(part -> {
                        if (part instanceof Assign assign
                                && relevant.contains(assign.target())
                                && !assign.target().contains(Call.class::isInstance)) {
                            assigned.add(assign.target());
                        }
                    }));
            boolean works = loop.expressions()
                    .anyMatch(whole -> whole.contains(part -> part instanceof Call call && mayChangeStack(call)));
            return works ? Optional.empty() : Optional.of(assigned);
        });
    }

    /** One that uses no stack is entered only if it is short, as a getter is, or the test of a result. */
    boolean isWorthEntering(FunctionDefinition function) {
        Extent body = function.body().at();
        return usesStack(function) || body.end() - body.start() <= SHORT;
    }

    boolean mayChangeStack(Call call) {
        ApiFunction api = Catalogue.standard().function(call.name());
        return api != null
                ? !api.effect().picture().isEmpty() || api.facts().kind() == CFunction.Kind.THROW
                : call.callee() instanceof Local
                        || file.constants().containsKey(call.name())
                        || named(call.name()).stream().anyMatch(this::usesStack);
    }

    /** Whether it is named without being called, as a native is when it is bound. */
    boolean isMentioned(FunctionDefinition function) {
        return mentioned.contains(function.name());
    }

    boolean isCalled(FunctionDefinition function) {
        return function.isLambda() || callers.containsKey(function.name());
    }

    /** The functions of a name; for that of a class, its constructors and its destructor. */
    List<FunctionDefinition> named(String name) {
        return byName.getOrDefault(name, List.of());
    }

    /** A class and its bases, or just the name if the file does not define it. */
    List<String> lineage(String type) {
        List<String> lineage = new ArrayList<>(List.of(type));
        for (int index = 0; index < Math.min(lineage.size(), DEEPEST_BASE); index++) {
            classNamed(lineage.get(index)).ifPresent(found -> lineage.addAll(found.bases()));
        }
        return lineage;
    }

    Optional<ClassDefinition> classNamed(String type) {
        return Optional.ofNullable(type.isEmpty() ? null : file.classes().get(type));
    }

    Optional<ClassDefinition.Field> field(String type, String name) {
        return lineage(type).stream()
                .flatMap(owner -> classNamed(owner).flatMap(found -> found.field(name)).stream())
                .findFirst();
    }

    static Optional<String> vmOf(FunctionDefinition function) {
        return function.parameters().stream()
                .map(FunctionDefinition.Parameter::variable)
                .filter(HostVariable::isVm)
                .map(HostVariable::key)
                .findFirst();
    }

    /** Whether the VM takes its result: it is a native, or one returns whatever this function does. */
    boolean isNative(FunctionDefinition function) {
        boolean takenByVm = function.result().equals("SQInteger") && !callers.containsKey(function.name());
        return (looksNative(function) && (takenByVm || mentioned.contains(function.name())))
                || (function.result().equals("SQInteger")
                        && vmOf(function).isPresent()
                        && returnedByNatives.contains(function.name()));
    }

    private static boolean looksNative(FunctionDefinition function) {
        return function.parameters().size() == 1
                && vmOf(function).isPresent()
                && Set.of("SQInteger", "SQRESULT", "int").contains(function.result());
    }

    /** Whether some function that names a variable also adds references. */
    boolean mayAddReference(String variable) {
        return Stream.of("sq_addref", "sq_addref_refcounted")
                .flatMap(name -> callers.getOrDefault(name, List.of()).stream())
                .anyMatch(function -> function.uses().mentioned().contains(variable)
                        || callers.getOrDefault(function.name(), List.of()).stream()
                                .anyMatch(caller -> caller.uses().mentioned().contains(variable)));
    }
}
