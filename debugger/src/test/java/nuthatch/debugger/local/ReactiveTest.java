package nuthatch.debugger.local;

import static org.assertj.core.api.Assertions.assertThat;

import nuthatch.debugger.session.Moment;
import nuthatch.debugger.session.Session;
import org.junit.jupiter.api.Test;

/** Observables, and the engine's other values, under the debugger. */
class ReactiveTest extends SessionFixture {
    private static final String STATE = """
            from "frp" import Watched, Computed, update_deferred
            let hp = Watched(10)
            let armor = Watched(1)
            let total = Computed(function() {
              print("computing;")
              return hp.get() + armor.get() // @compute
            })
            let alive = Computed(@() total.get() > 1)
            function show(value) {
              print(value) // @show
            }
            total.subscribe(show)
            """;

    @Test
    void anObservableShowsItsValueSourcesAndSubscribersAndLookingComputesNothing() {
        debug(STATE + """
                hp.set(5)
                print("end") // @start
                """);

        assertThat(local("total").value()).isEqualTo("Computed(11), stale");
        assertThat(listing(local("total")))
                .containsExactly(
                        "value = 11",
                        "(source) hp = Watched(5)",
                        "(source) armor = Watched(1)",
                        "(subscriber) = function show(value)",
                        "(dependent) main.nut:8 = Computed(true), stale");
        assertThat(local("total.(source) hp").identity()).isEqualTo(local("hp").identity());
        assertThat(peek("total.get()")).isEqualTo("6");
        assertThat(local("total").value()).isEqualTo("Computed(11), stale");
        assertThat(output.toString()).isEqualTo("computing;");
    }

    @Test
    void anImportedSourceHasTheNameOfItsImport() {
        write("state.nut", "return { gold = require(\"frp\").Watched(3) }");
        debug("""
                from "state.nut" import gold as coins
                require("frp").Computed(function() {
                  return coins.get() // @start
                })
                """);

        assertThat(listing(local("(observable)"))).contains("(source) coins = Watched(3)");
        assertThat(frameNames()).contains("constructor");
    }

    @Test
    void whoSetOnAComputedLeadsToTheSetThatItsValueFollowsFrom() {
        debug(STATE + """
                armor.set(0) // @armor
                update_deferred()
                hp.set(1) // @fatal
                print(alive.get())
                hp.set(0) // @last
                print(alive.get())
                print("end") // @start
                """);
        Moment present = stop.timeline().here();

        assertThat(whoSet(local("alive"), "fatal").description()).isEqualTo("10 → 1; alive is computed from this");
        assertThat(local("hp").value()).isEqualTo("Watched(1)");
        whoSet(local("total.value"), "armor");

        await(session.goTo(present));
        expectStop("start");
        whoSet(local("total"), "last");
    }

    @Test
    void insideAComputedOrASubscriberTheObservableIsAtHand() {
        debug(STATE + """
                hp.set(5) // @start
                hp.set(4) // @set
                update_deferred()
                """);
        breakAt("compute", "show");

        resumeTo("compute");
        assertThat(local("(observable)").value()).isEqualTo("Computed(11), being computed");
        whoSet(local("(observable)"), "set");

        resumeTo("compute");
        resumeTo("show");
        assertThat(local("(observable)").value()).isEqualTo("Computed(5)");
        whoSet(local("(observable)"), "set");
    }

    @Test
    void theSetIsFoundWhileItIsStillInProgress() {
        debug(STATE + """
                total.setDeferred(false) // @start
                hp.set(4) // @set
                """);
        breakAt("show");
        resumeTo("show");

        whoSet(local("(observable)"), "set");
    }

    @Test
    void aWatchedIsWatchedByItsValueEvenWhenThatIsMutated() {
        debug("""
                let bag = require("frp").Watched([]) // @make
                bag.subscribe(@(_) null) // @start
                bag.mutate(@(items) items.append(1)) // @mutate
                bag.set([]) // @set
                print("end")
                """);
        watch(local("bag"));

        resumeTo("mutate");
        resumeTo("set");
        whoSet(local("bag"), "mutate");
        whoSet(local("bag"), "make");
    }

    @Test
    void theUsersAssignmentIsASetAndIsFoundAgain() {
        debug(STATE + """
                print("before;") // @start
                update_deferred()
                print(";end") // @end
                """);
        await(session.assign(local("hp.value").id(), "20", Session.CURRENT_FRAME));
        assertThat(refusal(session.assign(local("total.value").id(), "1", Session.CURRENT_FRAME)))
                .isEqualTo("Can't modify computed observable");
        breakAt("end");

        resumeTo("end");

        assertThat(output.toString()).isEqualTo("computing;before;computing;21");
        assertThat(whoSet(local("total"), "start").description()).contains("changed in the debugger");
    }

    @Test
    void pointsMatricesAndBlocksReadAsWhatTheyAre() {
        debug("""
                let { Point2, Point3, TMatrix } = require("dagor.math")
                class Spot(Point2) { name = "home" }
                let point = Point3(1, 2.5, 3)
                point.y = 4 // @set
                let spot = Spot(1, 2)
                let matrix = TMatrix()
                let block = require("DataBlock")()
                block.loadFromText("hp:i=3\\ngun { at:p2=1,2 }", 100)
                let held = require("frp").Watched(point)
                held.set(held)
                print("end") // @start
                """);

        assertThat(local("point").value()).isEqualTo("Point3(1.0, 4.0, 3.0)");
        assertThat(listing(local("spot"))).containsExactly("x = 1.0", "y = 2.0", "name = \"home\"");
        assertThat(local("matrix").value()).startsWith("TMatrix(Point3(1.0, 0.0, 0.0), Point3(0.0, 1.0, 0.0), ");
        assertThat(local("block").value()).isEqualTo("DataBlock { hp = 3, gun = DataBlock {…} }");
        assertThat(local("block.gun.at").value()).isEqualTo("Point2(1.0, 2.0)");
        assertThat(local("held").value()).isEqualTo("Watched(Watched(Watched(Watched(…))))");
        assertThat(refusal(session.assign(local("point.x").id(), "\"a\"", Session.CURRENT_FRAME)))
                .contains("type mismatch");
        whoSet(local("point.y"), "set");
    }
}
