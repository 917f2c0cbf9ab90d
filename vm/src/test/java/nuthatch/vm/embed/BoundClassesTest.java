package nuthatch.vm.embed;

import static org.assertj.core.api.Assertions.assertThat;
import static org.assertj.core.api.Assertions.assertThatThrownBy;
import static org.assertj.core.api.Assertions.catchThrowableOfType;

import java.io.IOException;
import java.io.InputStream;
import java.nio.file.FileAlreadyExistsException;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.List;
import java.util.Map;
import java.util.Optional;
import java.util.function.Function;
import nuthatch.vm.Program;
import nuthatch.vm.modules.SourceReader;
import nuthatch.vm.runtime.Inspectable;
import nuthatch.vm.runtime.Output;
import nuthatch.vm.stdlib.World;
import org.jspecify.annotations.Nullable;
import org.junit.jupiter.api.AfterEach;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.api.io.TempDir;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.CsvSource;

class BoundClassesTest {
    static class Actor {
        @Exposed
        static final int MOST_HEALTH = 100;

        @Exposed(doc = "From 0 to 100.")
        int health = MOST_HEALTH;

        @Exposed(readOnly = true)
        String name;

        String secret = "hidden";

        @Exposed
        Actor(String name) {
            this.name = name;
        }

        @Exposed(doc = "Takes \"damage\", and says whether it lives.")
        boolean hit(int damage, Optional<Integer> times) {
            health -= damage * times.orElse(1);
            return health > 0;
        }

        @Exposed(name = "clone")
        Actor twin() {
            return new Actor(name);
        }

        void destroy() {
            health = 0;
        }
    }

    static final class Boss extends Actor {
        Boss() {
            super("boss");
        }

        @Exposed
        String taunt(@Nullable Actor victim, String... words) {
            return (victim == null ? "all" : victim.name) + ": " + String.join(" ", words);
        }
    }

    record Spot(float x, float y) {}

    static final class Game {
        @Exposed
        final Actor hero = new Actor("hero");

        @Exposed(name = "Actor")
        final Class<Actor> actorClass = Actor.class;

        @Exposed
        Boss boss() {
            return new Boss();
        }

        @Exposed(doc = "Where an actor stands.")
        Spot find(Actor actor) {
            return new Spot(actor.health, 0);
        }

        @Exposed
        int apply(Function<String, Integer> function) {
            return function.apply("four");
        }

        @Exposed
        void save(String file) throws IOException {
            if (!file.isEmpty()) {
                throw new IOException("no room for " + file);
            }
        }

        @Exposed
        Object leak() {
            return getClass().getClassLoader();
        }
    }

    static final class Overloaded {
        @Exposed
        void move(int steps) {}

        @Exposed
        void move(int x, int y) {}
    }

    private final Game game = new Game();
    private final ScriptVm vm =
            new ScriptVm().addModule("game", game).define("hero", game.hero).define("Actor", Actor.class);

    @AfterEach
    void close() {
        vm.close();
    }

    @Test
    void scriptsUseWhatIsExposed() {
        assertThat(vm.eval("hero.health -= 10; return [hero.hit(5), hero.hit(5, 3), hero.name, typeof hero]"))
                .isEqualTo(List.of(true, true, "hero", "Actor"));
        assertThat(game.hero.health).isEqualTo(70);
        assertThat(vm.eval("return Actor(\"wren\")", Actor.class).name).isEqualTo("wren");
        assertThat(vm.eval("return Actor.MOST_HEALTH")).isEqualTo(100L);
        assertThat(vm.eval("from \"game\" import find, apply\nreturn [find(hero).x, apply(@(s) s.len())]"))
                .isEqualTo(List.of(70f, 4L));
    }

    @ParameterizedTest
    @CsvSource(delimiter = '|', quoteCharacter = '~', textBlock = """
            hero.secret                       | the index 'secret' (type='string') does not exist
            hero.destroy()                    | the index 'destroy' (type='string') does not exist
            hero.getClass()                   | the index 'getClass' (type='string') does not exist
            hero.name = "x"                   | Actor.name is read-only
            hero.health = "x"                 | Actor.health: expected Integer, but got the string "x"
            hero.hit("x")                     | parameter 1 of 'hit' has an invalid type 'string' ; expected: 'integer'
            hero.hit(1 << 40)                 | parameter 1 of 'hit': 1099511627776 is out of range for Integer
            hero.hit(1, 2, 3)                 | (4 passed, at most 3 allowed)
            hero.hit.call({}, 1)              | `this` is no Actor, or its constructor has not been called
            hero.constructor("again")         | needs a new instance of that class
            Actor.instance().hit(1)           | `this` is no Actor, or its constructor has not been called
            require("game").leak()            | which has no member that is @Exposed
            require("game").boss().getclass()() | only the host can make a Boss
            require("game").find(null)        | has an invalid type 'null' ; expected: 'instance'
            require("game").find((class {})()) | parameter 1 of 'find': expected Actor, but got instance
            """)
    void scriptsReachNothingElse(String script, String error) {
        assertThatThrownBy(() -> vm.eval(script))
                .isInstanceOf(UncaughtException.class)
                .hasMessageEndingWith(error);
    }

    @Test
    void oneObjectIsOneInstance() {
        assertThat(vm.put("again", game.hero).eval("return ::again == hero")).isEqualTo(true);
        assertThat(vm.eval("return hero")).isSameAs(game.hero);
    }

    @Test
    void subclassesWorkOnBothSides() {
        assertThat(vm.eval("""
                let boss = require("game").boss()
                let Knight = class (Actor) {
                  constructor() { base.constructor("knight") }
                  function fall() { return this.hit(100) }
                }
                return [boss instanceof Actor, boss.taunt(Knight(), "a", "b"), boss.taunt(null), Knight().fall()]""")).isEqualTo(List.of(true, "knight: a b", "all: ", false));
    }

    @Test
    void anExceptionInANativeReachesTheHostWithTheScriptsLines() {
        UncaughtException exception = catchThrowableOfType(
                UncaughtException.class,
                () -> vm.eval("from \"game\" import save\nfunction quit() {\n  save(\"a\")\n}\nquit()\nreturn"));

        assertThat(exception).hasMessage("eval:3: no room for a").hasCauseInstanceOf(IOException.class);
        assertThat(exception.scriptStack())
                .map(StackTraceElement::toString)
                .containsExactly("quirrel.save(Native Method)", "quirrel.quit(eval:3)", "quirrel.__main__(eval:5)");
    }

    @Test
    void aScriptCatchesTheExceptionOfANative() {
        assertThat(vm.eval("try { require(\"game\").save(\"a\") } catch (e) { return e }"))
                .isEqualTo("no room for a");
    }

    @Test
    void aThrowKeepsItsValueThroughJava() {
        assertThat(
                        vm.eval(
                                "let t = {}; try { require(\"game\").apply(function(s) { throw t }) } catch (e) { return e == t }"))
                .isEqualTo(true);
    }

    @Test
    void overloadsAreRefusedAtOnce() {
        assertThatThrownBy(() -> vm.define("Overloaded", Overloaded.class))
                .isInstanceOf(IllegalArgumentException.class)
                .hasMessageContaining("exposes two members as 'move'");
    }

    @Test
    void aDebuggerSeesTheExposedFields() {
        Inspectable shown = Inspectable.of(vm.eval("return hero", ScriptObject.class).value);

        assertThat(shown.parts())
                .containsExactly(new Inspectable.Fixed("health", 100L), new Inspectable.Fixed("name", "hero"));
    }

    @Test
    void withItsStubsAScriptRunsWithoutTheHost(@TempDir Path project) throws IOException {
        vm.addModule(
                "game.settings", Map.of("title", "a \"b\"\n", "in", List.of(1, 2.5), "log", (Callback) none -> null));
        vm.writeStubs(project.resolve("stubs"));
        Files.writeString(project.resolve(".sqconfig"), "base_path = stubs\nexecuteFile = stubs/globals.stub\n");
        Path script = Files.writeString(project.resolve("main.nut"), """
                from "game" import boss, find
                let settings = require("game.settings")
                settings.log(1)
                print(boss().hit(1), find(hero).x, Actor("a").health, Actor.MOST_HEALTH, settings["in"][1], settings.title)
                print(require("debug").doc(hero.hit))""");
        StringBuilder printed = new StringBuilder();
        Output output = new Output() {
            @Override
            public void print(String bytes) {
                printed.append(bytes);
            }

            @Override
            public void error(String bytes) {
                printed.append(bytes);
            }
        };

        try (Program program = new Program(
                script, List.of(), World.real(project, InputStream.nullInputStream()), output, SourceReader.FILES)) {
            program.run();
        }

        assertThat(printed).hasToString("false 0 0 100 2.5 a \"b\"\nTakes \"damage\", and says whether it lives.");
        assertThat(project.resolve("stubs/game"))
                .content()
                .contains("function hit(damage: int, times: int|null = null): bool {", "class Boss(Actor_) {");
    }

    @Test
    void aStubOfTheUsersOwnIsKept(@TempDir Path stubs) throws IOException {
        vm.writeStubs(stubs);
        vm.writeStubs(stubs);
        Files.writeString(stubs.resolve("game"), "return {}");

        assertThatThrownBy(() -> vm.writeStubs(stubs)).isInstanceOf(FileAlreadyExistsException.class);
        assertThat(stubs.resolve("game")).hasContent("return {}");
    }
}
