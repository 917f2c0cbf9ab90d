package nuthatch.ide;

import static com.tngtech.archunit.base.DescribedPredicate.not;
import static com.tngtech.archunit.core.domain.JavaClass.Predicates.resideInAPackage;
import static com.tngtech.archunit.core.domain.JavaClass.Predicates.resideInAnyPackage;
import static com.tngtech.archunit.core.domain.JavaClass.Predicates.resideOutsideOfPackages;
import static com.tngtech.archunit.core.domain.properties.HasName.Predicates.nameMatching;
import static com.tngtech.archunit.lang.syntax.ArchRuleDefinition.classes;
import static com.tngtech.archunit.lang.syntax.ArchRuleDefinition.fields;
import static com.tngtech.archunit.lang.syntax.ArchRuleDefinition.noClasses;
import static com.tngtech.archunit.library.dependencies.SlicesRuleDefinition.slices;
import static org.assertj.core.api.Assertions.assertThat;

import com.tngtech.archunit.core.domain.JavaClass;
import com.tngtech.archunit.core.domain.JavaClasses;
import com.tngtech.archunit.core.domain.JavaModifier;
import com.tngtech.archunit.core.importer.ClassFileImporter;
import com.tngtech.archunit.core.importer.ImportOption;
import java.io.IOException;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.Arrays;
import java.util.List;
import java.util.regex.Pattern;
import java.util.stream.Stream;
import nuthatch.vm.analysis.editor.Project;
import org.junit.jupiter.api.Test;

/** The directions of dependency that docs/architecture.md describes. */
class ArchitectureTest {
    private static final JavaClasses PRODUCT = new ClassFileImporter()
            .withImportOption(ImportOption.Predefined.DO_NOT_INCLUDE_TESTS)
            .importPackages("nuthatch");

    private static final List<String> VM = Stream.of(
                    ".syntax",
                    ".project",
                    ".resolve",
                    ".bytecode",
                    ".heap",
                    ".runtime",
                    ".miscompilation",
                    ".compiler",
                    ".api",
                    ".stdlib.text",
                    ".stdlib",
                    ".stdlib.streams",
                    ".stdlib.async",
                    ".stdlib.modules",
                    ".modules",
                    ".dagor.binding",
                    ".dagor.math",
                    ".dagor.blk",
                    ".dagor.json",
                    ".dagor.text",
                    ".dagor.time",
                    ".dagor.files",
                    ".dagor.frp",
                    ".dagor.frames",
                    ".dagor.system",
                    ".dagor",
                    ".analysis",
                    ".analysis.text",
                    ".analysis.snippets",
                    ".analysis.format",
                    ".analysis.model",
                    ".analysis.exports",
                    ".analysis.analyzer",
                    ".analysis.setup",
                    ".analysis.editor",
                    "",
                    ".embed",
                    ".analysis.service")
            .map(name -> "nuthatch.vm" + name)
            .toList();

    /** The face that the package-info of {@code runtime} describes. */
    private static final String DEBUGGERS_FACE = "nuthatch.vm.(heap|runtime).("
            + String.join(
                    "|",
                    // Control
                    "Vm|DebugInterface|DebugListener|Instrument|Ticker|Output|Halt|Exit|Rewind|ScriptError",
                    // History
                    "Heap|Checkpoint|RedoLog|TrackedObject|RetainedMemory|IterationOrder",
                    // Stacks and code
                    "Fiber|FrameView|CallStart|Prototype|CompilationUnit|HotSwap",
                    // Values
                    "Values|ValueText|Nil|Frozen|UserPointer|HeapObject|WeakRef|Generator|Inspectable|NativeSlot",
                    "Array|Dictionary|Table|Delegating|ScriptClass|Instance|Callable|Closure|Cell|NativeClosure|NativeSignature")
            + ")(\\$.*)?";

    private static final Pattern PACKAGE =
            Pattern.compile("(?m)^(?:package|import(?: static)?) (nuthatch(?:\\.[a-z]\\w*)+)");

    @Test
    void modulesDependOneWay() {
        inOrder("nuthatch.vm..", "nuthatch.debugger..", "nuthatch.ide..");
        noClasses()
                .that()
                .resideInAPackage("nuthatch.icons..")
                .should()
                .dependOnClassesThat()
                .resideInAnyPackage("nuthatch.vm..", "nuthatch.debugger..", "nuthatch.ide..")
                .check(PRODUCT);
    }

    @Test
    void eachPackageOfTheVmUsesOnlyThoseBeforeIt() {
        inOrder(VM.toArray(String[]::new));
    }

    /** The compiler copies a constant into the class that uses it, so only the source shows that dependency. */
    @Test
    void eachSourceOfTheVmImportsOnlyFromThoseBeforeIt() throws IOException {
        try (Stream<Path> files = Files.walk(Path.of("../vm/src/main/java"))) {
            for (Path file : files.filter(Files::isRegularFile).toList()) {
                List<String> ownThenImported = PACKAGE.matcher(Files.readString(file))
                        .results()
                        .map(found -> found.group(1))
                        .toList();
                assertThat(ownThenImported.get(0)).isIn(VM);
                assertThat(ownThenImported)
                        .as("the imports of %s", file)
                        .isSubsetOf(VM.subList(0, VM.indexOf(ownThenImported.get(0)) + 1));
            }
        }
    }

    @Test
    void eachPackageOfTheDebuggerUsesOnlyThoseBeforeIt() {
        inOrder(
                "nuthatch.debugger.session..",
                "nuthatch.debugger.history..",
                "nuthatch.debugger.inspect..",
                "nuthatch.debugger.stepping..",
                "nuthatch.debugger.breakpoints..",
                "nuthatch.debugger.watchpoints..",
                "nuthatch.debugger.stopping..",
                "nuthatch.debugger.edit..",
                "nuthatch.debugger.reverse..",
                "nuthatch.debugger.attach..",
                "nuthatch.debugger.agent..",
                "nuthatch.debugger.local..",
                "nuthatch.debugger.measure..",
                "nuthatch.debugger.testing..",
                "nuthatch.debugger.lab..",
                "nuthatch.debugger.dap..");
    }

    @Test
    void eachAreaOfTheWindowUsesOnlyThoseBeforeIt() {
        String[] areas = Stream.of("model", "shell", "editing", "debugging", "lab", "startup", "lsp", "cli")
                .map(area -> "nuthatch.ide." + area + "..")
                .toArray(String[]::new);
        inOrder(areas);
        classes()
                .that()
                .resideInAPackage("nuthatch.ide.*..")
                .should()
                .resideInAnyPackage(areas)
                .check(PRODUCT);
    }

    @Test
    void noTwoClassesShareAName() {
        assertThat(PRODUCT.stream()
                        .filter(JavaClass::isTopLevelClass)
                        .map(JavaClass::getSimpleName)
                        .filter(name -> !name.equals("package-info")))
                .doesNotHaveDuplicates();
    }

    @Test
    void theContractOfASessionKnowsNothingOfRunning() {
        noClasses()
                .that()
                .resideInAPackage("nuthatch.debugger.session..")
                .should()
                .dependOnClassesThat(resideInAPackage("nuthatch..")
                        .and(resideOutsideOfPackages("nuthatch.debugger.session..", "nuthatch.vm.syntax..")))
                .check(PRODUCT);
    }

    /** Profiling, tests and the Lab are about the local VM, and the rest are where a local session is chosen or started. */
    @Test
    void theFacesOfASessionKnowOnlyItsContract() {
        noClasses()
                .that()
                .resideInAnyPackage("nuthatch.ide..", "nuthatch.debugger.dap..")
                .and()
                .resideOutsideOfPackages("..launch..", "..measure..", "..tests..", "..lab..")
                .and()
                .haveNameNotMatching(
                        ".*\\.(Workbench|DebuggingParts|LocalTargets|AttachArguments|AgentCommand|RunCommand|TestCommand)")
                .should()
                .dependOnClassesThat(resideInAPackage("nuthatch.debugger..")
                        .and(resideOutsideOfPackages(
                                "..session..", "..dap..", "..measure..", "..testing..", "..lab..")))
                .check(PRODUCT);
    }

    /** {@code SourceChecker} is the analysis as users call it, so it lies beside {@code Program}, with its two helpers. */
    @Test
    void nothingThatRunsAScriptDependsOnTheAnalysis() {
        String analysis = "vm\\.(analysis\\.|SourceChecker|ScratchVm|ModuleNameCheck)";
        noClasses()
                .that()
                .haveNameMatching("nuthatch\\.(?!" + analysis + ")(vm\\.|debugger\\.|ide\\.cli\\.RunCommand).*")
                .should()
                .dependOnClassesThat()
                .haveNameMatching("nuthatch\\." + analysis + ".*")
                .check(PRODUCT);
    }

    @Test
    void theWindowReachesTheIndexOnlyThroughTheLanguageService() {
        noClasses()
                .that()
                .resideInAPackage("nuthatch.ide..")
                .should()
                .dependOnClassesThat()
                .belongToAnyOf(Project.class)
                .check(PRODUCT);
    }

    /**
     * Three hosts are left out: the Lab, whose programs use the whole stack API, the test runner, and the VM that
     * evaluates in a snapshot. The agent is handed its VM as a {@code HostVm}.
     */
    @Test
    void theDebuggerTouchesTheMachineOnlyThroughItsFace() {
        noClasses()
                .that()
                .resideInAPackage("nuthatch.debugger..")
                .and()
                .resideOutsideOfPackages("nuthatch.debugger.lab..", "nuthatch.debugger.testing..")
                .and()
                .doNotHaveSimpleName("SnapshotVm")
                .should()
                .dependOnClassesThat(resideInAnyPackage("nuthatch.vm.heap", "nuthatch.vm.runtime", "nuthatch.vm.api")
                        .and(not(nameMatching(DEBUGGERS_FACE + "|nuthatch.vm.api.HostVm"))))
                .check(PRODUCT);
    }

    /** A host leaves out the libraries of the DAP server and the Lab. */
    @Test
    void theAgentNeedsNoLibraryButGson() {
        noClasses()
                .that()
                .resideInAPackage("nuthatch.debugger..")
                .and()
                .resideOutsideOfPackages("nuthatch.debugger.lab..", "nuthatch.debugger.dap..")
                .should()
                .dependOnClassesThat()
                .resideOutsideOfPackages("nuthatch..", "java..", "com.google.gson..", "org.jspecify..")
                .check(PRODUCT);
    }

    @Test
    void theExecutableFormIsTheRuntimesOwn() {
        classes()
                .that()
                .areAssignableTo("nuthatch.vm.runtime.Op")
                .should()
                .bePackagePrivate()
                .orShould()
                .bePrivate()
                .check(PRODUCT);
    }

    @Test
    void noPackagesFormACycle() {
        slices().matching("nuthatch.(**)").should().beFreeOfCycles().check(PRODUCT);
    }

    @Test
    void onlyTheWindowUsesJavaFx() {
        noClasses()
                .that()
                .resideInAnyPackage("nuthatch.vm..", "nuthatch.debugger..", "nuthatch.ide.lsp..", "nuthatch.ide.cli..")
                .should()
                .dependOnClassesThat()
                .resideInAPackage("javafx..")
                .check(PRODUCT);
    }

    @Test
    void theLabsEventsDependOnNeitherTheVmNorTheInterpreter() {
        noClasses()
                .that()
                .resideInAPackage("nuthatch.debugger.lab.event")
                .should()
                .dependOnClassesThat()
                .haveNameMatching("nuthatch\\.(?!debugger\\.lab\\.event\\.|vm\\.syntax\\.Type$).*")
                .check(PRODUCT);
    }

    /** Besides the events, they may use the API's declarations and the debugger's way to write a number or a string. */
    @Test
    void theLabExplainsARunFromItsEventsAlone() {
        String explaining = "debugger\\.lab\\.(tracking|mistakes|picture|explain)\\.";
        String allowed =
                "debugger\\.lab\\.(event|catalogue)\\.|vm\\.syntax\\.|vm\\.api\\.CFunction|debugger\\.inspect\\.ValueFormatter$";
        noClasses()
                .that()
                .haveNameMatching("nuthatch\\." + explaining + ".*")
                .should()
                .dependOnClassesThat()
                .haveNameMatching("nuthatch\\.(?!" + explaining + "|" + allowed + ").*")
                .check(PRODUCT);
    }

    @Test
    void thereIsNoStaticStateToChange() {
        fields().that()
                .areStatic()
                .and()
                .doNotHaveModifier(JavaModifier.SYNTHETIC)
                .should()
                .beFinal()
                .check(PRODUCT);
    }

    private static void inOrder(String... packages) {
        for (int index = 0; index + 1 < packages.length; index++) {
            noClasses()
                    .that()
                    .resideInAPackage(packages[index])
                    .should()
                    .dependOnClassesThat()
                    .resideInAnyPackage(Arrays.copyOfRange(packages, index + 1, packages.length))
                    .allowEmptyShould(true)
                    .check(PRODUCT);
        }
    }
}
