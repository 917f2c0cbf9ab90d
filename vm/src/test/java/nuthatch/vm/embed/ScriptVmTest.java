package nuthatch.vm.embed;

import static org.assertj.core.api.Assertions.assertThat;
import static org.assertj.core.api.Assertions.assertThatThrownBy;
import static org.assertj.core.api.Assertions.catchThrowableOfType;

import java.io.IOException;
import java.nio.file.Files;
import java.nio.file.Path;
import java.time.Duration;
import java.util.ArrayList;
import java.util.List;
import java.util.Map;
import java.util.concurrent.CompletableFuture;
import nuthatch.vm.api.HostVm;
import org.junit.jupiter.api.AfterEach;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.api.io.TempDir;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.ValueSource;

class ScriptVmTest {
    private final List<QuirrelException> reported = new ArrayList<>();
    private final StringBuilder printed = new StringBuilder();
    private final ScriptVm vm =
            new ScriptVm().setOutput(printed::append, printed::append).setErrorListener(reported::add);

    @AfterEach
    void close() {
        vm.close();
    }

    @Test
    void modulesComeOnRequest() {
        assertThatThrownBy(() -> vm.eval("from \"math\" import abs"))
                .isInstanceOf(CompileException.class)
                .hasMessageStartingWith("eval:1: ")
                .hasMessageContaining("The host has added no native module of that name.");

        assertThat(vm.addStandardModules().eval("from \"math\" import abs\nreturn abs(-3)"))
                .isEqualTo(3L);
        assertThat(vm.eval("return require_optional(\"json\")")).isNull();
        assertThat(vm.addEngineModules().eval("return require(\"json\").parse_json(\"[1]\")"))
                .isEqualTo(List.of(1L));
        assertThat(reported).isEmpty();
    }

    @ParameterizedTest
    @ValueSource(
            strings = {
                "require(\"io\").file(::file, \"r\")",
                "require(\"dagor.fs\").read_text_from_file(::file)",
                "require(\"DataBlock\")().load(::file)",
                "require(\"DataBlock\")().saveToTextFile(::file)",
                "require(\"hash\").file_sha256(::file)"
            })
    void filesAreReachedOnlyOnceAllowed(String script, @TempDir Path folder) throws IOException {
        Path file = Files.writeString(folder.resolve("a.blk"), "n:i=1");
        vm.addStandardModules().addEngineModules().put("file", file.toString());

        assertThatThrownBy(() -> vm.eval(script)).hasMessageFindingMatch("no files|no native module");
        assertThat(file).hasContent("n:i=1");
        assertThat(vm.allowFiles(folder).eval(script + "; return true")).isEqualTo(true);
    }

    @Test
    void processesAreReachedOnlyOnceAllowed(@TempDir Path folder) {
        vm.addStandardModules().addEngineModules().allowFiles(folder);

        assertThat(vm.eval("return require_optional(\"system\")")).isNull();
        assertThat(vm.allowProcesses().eval("return require(\"system\").system(\"exit 0\")"))
                .isEqualTo(0L);
    }

    @Test
    void aNameCountsFromTheRequiringScriptAndThenFromTheTop() {
        vm.setLoader(ModuleLoader.map(Map.of(
                        "ui/menu.nut",
                                "import \"item.nut\" as item\nreturn [item, require(\"top.nut\"), require(\"../top.nut\"), require(\"%lib/a.nut\")]",
                        "ui/item.nut", "return __filename__",
                        "item.nut", "return 0",
                        "top.nut", "print(\"ran\"); return 1"))
                .mount("lib", ModuleLoader.map(Map.of("a.nut", "return require(\"b.nut\")", "b.nut", "return 2"))));

        assertThat(vm.require("ui/menu.nut")).isEqualTo(List.of("ui/item.nut", 1L, 1L, 2L));
        assertThat(printed).hasToString("ran");
    }

    @Test
    void noNameLeadsOutOfAFolder(@TempDir Path top) throws IOException {
        Path secret = Files.writeString(top.resolve("secret.nut"), "return 1");
        Path scripts = Files.createDirectory(top.resolve("scripts"));
        Files.writeString(scripts.resolve("a.nut"), "\uFEFFlet a = 2\r\nreturn a\r\n");
        vm.setLoader(ModuleLoader.folder(scripts));

        assertThat(vm.require("./x/../a.nut")).isEqualTo(2L);
        for (String name :
                List.of("../secret.nut", "..\\secret.nut", "x/../../secret.nut", secret.toString(), "a\0", "")) {
            assertThatThrownBy(() -> vm.require(name)).hasMessageContaining("not found");
        }
    }

    @Test
    void aFileThatIsOneLongCommentSaysSo() {
        assertThat(vm.eval("// old line ends\rreturn 1\r")).isNull();

        assertThat(printed.toString()).startsWith("eval:1: the lines end in CR alone");
    }

    @Test
    void modulesComeFromTheClassPath() {
        vm.setLoader(ModuleLoader.map(Map.of()).or(ModuleLoader.classPath(getClass(), "/nuthatch/vm/embed/")));

        assertThat(vm.require("resource.nut")).isEqualTo("nuthatch/vm/embed/resource.nut");
    }

    @Test
    void anErrorInAModuleHasThatModulesLine() {
        vm.setLoader(ModuleLoader.map(Map.of(
                "main.nut", "import \"throws.nut\" as a",
                "throws.nut", "\nthrow {code = 7}",
                "broken.nut", "\n\nlet x = unknown")));

        UncaughtException thrown =
                catchThrowableOfType(UncaughtException.class, () -> vm.eval("import \"main.nut\" as m"));
        CompileException broken =
                catchThrowableOfType(CompileException.class, () -> vm.eval("require(\"broken.nut\")"));

        assertThat(thrown).hasMessageStartingWith("throws.nut:2: ");
        assertThat(thrown.thrown()).isEqualTo(Map.of("code", 7L));
        assertThat(broken).hasMessage("broken.nut:3: Unknown variable [unknown]");
        assertThat(broken.column()).isEqualTo(9);
        assertThat(reported).isEmpty();
    }

    @ParameterizedTest
    @ValueSource(strings = {"throw null", "[1].each(@(x) x.y)", "newthread(@() 1 / ::zero).call()", "assert(false)"})
    void everyUncaughtThrowHasItsLine(String script) {
        vm.put("zero", 0);

        assertThatThrownBy(() -> vm.eval("\n" + script))
                .isInstanceOf(UncaughtException.class)
                .hasMessageStartingWith("eval:2: ");
        assertThat(reported).isEmpty();
    }

    @Test
    void anExceptionInANativeOfTheStackApiHasTheScriptsLines() {
        HostVm v = vm.stack();
        v.pushRootTable();
        v.newClosureSlot(
                thread -> {
                    throw new IllegalStateException("broken");
                },
                0,
                "fail()",
                null);
        v.pop(1);

        assertThatThrownBy(() -> vm.eval("\n::fail()"))
                .hasMessageStartingWith("eval:2: ")
                .hasCauseInstanceOf(IllegalStateException.class);
    }

    @Test
    void aScriptCannotEndTheHost() {
        ExitException exit = catchThrowableOfType(
                ExitException.class, () -> vm.addEngineModules().eval("require(\"dagor.system\").exit(3)"));

        assertThat(exit.status()).isEqualTo(3);
    }

    @Test
    void anAsyncFunctionRunsInThePumps() {
        vm.addStandardModules();
        CompletableFuture<String> result = vm.eval("""
                from "async" import delay, nextFrame
                async function play() {
                  print("a"); await nextFrame()
                  print("b"); await delay(60)
                  return "done"
                }
                return play()""", ScriptObject.class).asFuture(String.class);

        vm.pump(Duration.ZERO);
        assertThat(printed).hasToString("a");
        vm.pump(Duration.ZERO);
        vm.pump(Duration.ofSeconds(59));
        assertThat(printed).hasToString("ab");
        assertThat(vm.isIdle()).isFalse();
        vm.pump(Duration.ofSeconds(1));

        assertThat(result).isCompletedWithValue("done");
        assertThat(vm.isIdle()).isTrue();
    }

    @Test
    void aScriptAwaitsAJavaFuture() {
        CompletableFuture<Integer> good = new CompletableFuture<>();
        vm.put("good", good)
                .put("bad", CompletableFuture.supplyAsync(() -> List.of().get(0), Runnable::run));
        vm.eval("(async function() { print(await ::good); try { await ::bad } catch (e) { print(\"!\") } })()");
        vm.eval("::bad.markHandled()");
        vm.pump();
        assertThat(vm.isIdle()).isFalse();

        good.complete(5);
        vm.pump();

        assertThat(printed).hasToString("5!");
        assertThat(reported).isEmpty();
    }

    @Test
    void errorsOfTasksAndTimersGoToTheListener() {
        vm.addEngineModules().eval("""
                async function task() {
                  throw "in a task"
                }
                task()
                require("dagor.workcycle").setTimeout(1, @() assert(false, "in a timer"))""");

        vm.pump(Duration.ofMillis(900));
        assertThat(reported).map(Throwable::getMessage).containsExactly("eval:2: in a task");
        vm.pump(Duration.ofMillis(200));
        assertThat(reported).map(Throwable::getMessage).containsExactly("eval:2: in a task", "eval:5: in a timer");
    }

    @Test
    void withoutAListenerThoseErrorsArePrinted() {
        try (ScriptVm plain = new ScriptVm().setOutput(text -> {}, printed::append)) {
            plain.eval("async function task() { throw \"lost\" }; task()");
            plain.pump();
        }

        assertThat(printed).hasToString("eval:1: lost\n\tat quirrel.task(eval:1)\n");
    }

    @Test
    void aSecondThreadIsRefused() {
        vm.define("intrude", (Callback) none -> CompletableFuture.supplyAsync(() -> vm.eval("return 1"))
                .exceptionally(refusal -> refusal.getCause().getMessage())
                .join());

        assertThat(vm.eval("return intrude()", String.class)).startsWith("The VM is in use by the thread");
    }

    @Test
    void closingUnloadsTheModules() {
        ScriptFunction kept = vm.eval(
                "require(\"modules\").on_module_unload(@() print(\"bye\")); return @() 1", ScriptFunction.class);

        vm.close();

        assertThat(printed).hasToString("bye");
        assertThatThrownBy(kept::call).hasMessage("The VM has been closed.");
    }

    @Test
    void evaluatingKeepsNothing() {
        vm.addStandardModules().eval("from \"math\" import abs\nreturn abs(-1)");
        long before = vm.memoryUsed();

        for (int round = 0; round < 200; round++) {
            vm.eval("from \"math\" import abs\nreturn abs(-1)");
        }

        assertThat(vm.memoryUsed()).isEqualTo(before);
    }
}
