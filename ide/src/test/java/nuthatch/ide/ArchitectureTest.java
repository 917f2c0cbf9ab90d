package nuthatch.ide;

import static com.tngtech.archunit.lang.syntax.ArchRuleDefinition.fields;
import static com.tngtech.archunit.lang.syntax.ArchRuleDefinition.noClasses;
import static com.tngtech.archunit.library.dependencies.SlicesRuleDefinition.slices;

import com.tngtech.archunit.core.domain.JavaClasses;
import com.tngtech.archunit.core.domain.JavaModifier;
import com.tngtech.archunit.core.importer.ClassFileImporter;
import com.tngtech.archunit.core.importer.ImportOption;
import java.util.Arrays;
import org.junit.jupiter.api.Test;

/** The directions of dependency that docs/architecture.md describes. */
class ArchitectureTest {
    private static final JavaClasses PRODUCT = new ClassFileImporter()
            .withImportOption(ImportOption.Predefined.DO_NOT_INCLUDE_TESTS)
            .importPackages("nuthatch");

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
        inOrder(
                "nuthatch.vm.syntax..",
                "nuthatch.vm.project..",
                "nuthatch.vm.resolve..",
                "nuthatch.vm.runtime..",
                "nuthatch.vm.compiler..",
                "nuthatch.vm.api..",
                "nuthatch.vm.stdlib..",
                "nuthatch.vm.modules..",
                "nuthatch.vm.analysis..",
                "nuthatch.vm");
    }

    @Test
    void eachPackageOfTheDebuggerUsesOnlyThoseBeforeIt() {
        inOrder(
                "nuthatch.debugger.history..",
                "nuthatch.debugger.inspect..",
                "nuthatch.debugger.session..",
                "nuthatch.debugger.measure..",
                "nuthatch.debugger.lab..",
                "nuthatch.debugger.dap..");
    }

    @Test
    void noPackagesFormACycle() {
        slices().matching("nuthatch.(**)").should().beFreeOfCycles().check(PRODUCT);
    }

    @Test
    void onlyTheWindowUsesJavaFx() {
        noClasses()
                .that()
                .resideInAnyPackage("nuthatch.vm..", "nuthatch.debugger..", "nuthatch.ide.cli..")
                .should()
                .dependOnClassesThat()
                .resideInAPackage("javafx..")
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
