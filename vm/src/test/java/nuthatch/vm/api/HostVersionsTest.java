package nuthatch.vm.api;

import static org.assertj.core.api.Assertions.assertThat;
import static org.assertj.core.api.Assertions.assertThatThrownBy;

import java.util.ArrayList;
import java.util.List;
import java.util.Optional;
import nuthatch.vm.Quirrel;
import nuthatch.vm.StandardLibrary;
import nuthatch.vm.syntax.LanguageVersion;
import org.junit.jupiter.api.Test;

/** The functions that only one version has, or that the two have otherwise. */
class HostVersionsTest {
    private static HostVm open(LanguageVersion version) {
        return Quirrel.openHost(64, HostOptions.DEFAULT.withVersion(version));
    }

    private static void evaluate(HostVm v, String code) {
        assertThat(v.compile(code, "test.nut", false)).isTrue();
        v.pushRootTable();
        assertThat(v.call(1, true, false)).isTrue();
    }

    @Test
    void aVersionRefusesTheFunctionsOfTheOther() {
        try (HostVm older = open(LanguageVersion.V4_38);
                HostVm newer = open(LanguageVersion.V4_53)) {
            older.newTable();
            newer.newTable();

            assertThatThrownBy(older::getConstantPosition).hasMessageContaining("4.38 has no sq_getconstevalpos");
            assertThatThrownBy(() -> StandardLibrary.registerDeep(older))
                    .hasMessageContaining("4.38 has no module 'deep'");
            assertThatThrownBy(() -> newer.getDelegate(-1)).hasMessageContaining("4.53 has no sq_getdelegate");
            assertThat(older.getDelegate(-1)).isTrue();
            assertThat(newer.getConstantPosition()).isEmpty();
        }
    }

    @Test
    void aPureNativeLearnsWhereItsConstantIs() {
        List<Optional<DebugFunctions.StackInfo>> positions = new ArrayList<>();
        try (HostVm v = open(LanguageVersion.V4_53)) {
            v.pushConstTable();
            v.pushString("note");
            v.newClosure(
                    vm -> {
                        positions.add(vm.getConstantPosition());
                        return 0;
                    },
                    0);
            assertThat(v.markPure(-1)).isTrue();
            v.newSlot(-3, false);

            evaluate(v, "function setUp() {\n  const A = note()\n}\nnote.call(null)");
        }

        assertThat(positions)
                .containsExactly(Optional.of(new DebugFunctions.StackInfo("setUp", "test.nut", 2)), Optional.empty());
    }

    @Test
    void onlyTheNewerChecksAWriteThroughAMemberHandle() {
        for (LanguageVersion version : LanguageVersion.values()) {
            try (HostVm v = open(version)) {
                evaluate(v, "class Door { open = false }\nreturn Door");
                v.pushString("open");
                MemberHandle open = v.getMemberHandle(-2).orElseThrow();
                v.createInstance(-1);
                v.freezeInPlace(-1);
                v.pushBool(true);

                assertThat(v.setByHandle(-2, open)).isEqualTo(version != LanguageVersion.V4_53);
            }
        }
    }
}
