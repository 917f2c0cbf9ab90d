package nuthatch.debugger.lab;

import static org.assertj.core.api.Assertions.assertThat;

import java.util.List;
import java.util.Set;
import nuthatch.debugger.lab.event.References;
import nuthatch.debugger.lab.picture.Picture;
import nuthatch.debugger.lab.picture.ShownValue;
import nuthatch.debugger.lab.picture.StackCard;
import org.junit.jupiter.api.Test;

/** The counts here are those that {@code sq_getvmrefcount} gives in the C++ library of Quirrel 4.38.0. */
class ReferencesTest {
    private static Picture at(int line, String code) throws InterruptedException {
        try (SteppedRun run = new SteppedRun(code, Set.of())) {
            return run.runTo(line);
        }
    }

    private static References ofTop(Picture picture) {
        List<StackCard> cards = SteppedRun.cards(picture);
        return picture.references().get(cards.get(cards.size() - 1).value().identity());
    }

    @Test
    void eachHolderIsNamedAndAllOfTheHostsReferencesAreOne() throws Exception {
        Picture picture = at(6, """
            sq_newtable(v); HSQOBJECT o; sq_getstackobj(v, 1, &o);
            sq_addref(v, &o); sq_addref(v, &o); sq_weakref(v, 1);
            sq_pushregistrytable(v); sq_pushstring(v, "kept", -1); sq_push(v, 1); sq_newslot(v, -3, SQFalse);
            sq_newarray(v, 1); sq_push(v, 1); sq_arrayappend(v, -2);
            sq_newuserdata(v, 1); sq_push(v, 1); sq_setdelegate(v, -2); sq_push(v, 1);
            sq_gettop(v);""");

        assertThat(ofTop(picture).count()).isEqualTo(6);
        assertThat(ofTop(picture).holders())
                .containsExactlyInAnyOrder(
                        "slot 1 of the host",
                        "slot 6 of the host",
                        "`sq_addref` at line 2, and 1 more",
                        "`kept` in the registry",
                        "element 1 of array #8",
                        "userdata #10, as its delegate");
    }

    @Test
    void aCycleOutlivesItsLastSlotUntilItIsCollected() throws Exception {
        String code = """
            sq_newarray(v, 0); sq_push(v, 1); sq_arrayappend(v, 1); sq_poptop(v);
            sq_collectgarbage(v);
            sq_gettop(v);""";
        Picture leaked = at(2, code);

        assertThat(leaked.unreachable()).extracting(ShownValue::text).containsExactly("array #6");
        long identity = leaked.unreachable().get(0).identity();
        assertThat(leaked.references().get(identity)).isEqualTo(new References(1, List.of("element 0 of array #6")));
        assertThat(leaked.objects()).containsKey(identity);
        assertThat(at(3, code).unreachable()).isEmpty();
    }

    @Test
    void aScriptsVariableCountsAndWhatATemporaryHoldsHasNoCount() throws Exception {
        String code = "static SQInteger f(HSQUIRRELVM v) {\nreturn 0; }\n" + Programs.registering("f(x)", 0);

        assertThat(ofTop(at(2, code + Programs.running("let t = {}; ::f(t); return t"))))
                .isEqualTo(new References(2, List.of("`t` in `__main__`", "slot 2 of `f`")));
        assertThat(ofTop(at(2, code + Programs.running("foreach (n in ::kept <- [1]) ::f(::kept)"))))
                .isNull();
    }

    @Test
    void manyHoldersAreCountedAndNotAllListed() throws Exception {
        References references =
                ofTop(at(2, "sq_newtable(v); for (int i = 0; i < 99; i++) sq_push(v, 1);\nsq_gettop(v);"));

        assertThat(references.count()).isEqualTo(100);
        assertThat(references.holders()).hasSize(13).endsWith("88 more");
    }
}
