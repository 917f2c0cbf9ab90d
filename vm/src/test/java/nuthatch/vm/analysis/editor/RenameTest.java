package nuthatch.vm.analysis.editor;

import static org.assertj.core.api.Assertions.assertThat;
import static org.assertj.core.api.Assertions.assertThatThrownBy;

import java.io.IOException;
import java.util.Map;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.CsvSource;
import org.junit.jupiter.params.provider.ValueSource;

class RenameTest extends ProjectFixture {
    private static final String LIBRARY = "function ¦old() {}\nreturn { old, other = 1 }";

    private Map<String, String> renamed(String name, String code) throws IOException, RefactoringException {
        return applied(at(name, code).rename(snapshot, caret).changes("fresh"));
    }

    @ParameterizedTest
    @CsvSource(delimiter = '→', textBlock = """
            let ¦a = "é😀"; let f = @(a) a; print($"{a}") → let fresh = "é😀"; let f = @(a) a; print($"{fresh}")
            function a(n) { return ¦a(n) } → function fresh(n) { return fresh(n) }
            let ¦a = 1; print({ a }) → let fresh = 1; print({ a = fresh })
            let a = 1; let t = { a }; t.¦a → let a = 1; let t = { fresh = a }; t.fresh
            let t = { ¦a = 1 }; let { a } = t; t["a"] + a → let t = { fresh = 1 }; let { fresh } = t; t["fresh"] + fresh
            let t = { ¦a = 1 }; let u = { b = 2, ...t }; u.a → let t = { fresh = 1 }; let u = { b = 2, ...t }; u.fresh
            let ¦a = [1]; print([...a], { ...a }) → let fresh = [1]; print([...fresh], { ...fresh })
            let ¦base = 1; print(base, { base }) → let fresh = 1; print(fresh, { base = fresh })
            enum E { ¦A }; print(E.A) → enum E { fresh }; print(E.fresh)
            class C { function ¦m() { this.m() } }; print(C().m) → class C { function fresh() { this.fresh() } }; print(C().fresh)
            if (let ¦a = 1) print(a) → if (let fresh = 1) print(fresh)
            from "math" import sin as ¦s; s(1) → from "math" import sin as fresh; fresh(1)
            """)
    void renamesWithinAScript(String code, String expected) throws IOException, RefactoringException {
        assertThat(renamed("game/main.nut", code)).containsExactly(Map.entry("main.nut", expected));
    }

    @Test
    void anExportTakesItsImportersAlong() throws IOException, RefactoringException {
        save("lib/all.nut", "return { more = 1 }.__update(require(\"base.nut\"))");
        save("game/a.nut", "from \"%lib/all.nut\" import *\nprint({ old })");
        save("game/b.nut", "from \"%lib/base.nut\" import old as o\no()");
        save("game/c.nut", "let old = 1\nfunction f(x) { return x.old }");
        save("lib/nest.nut", "return { inner = require(\"base.nut\") }");
        save("game/e.nut", "require(\"%lib/nest.nut\").inner.old()");
        save("game/d.nut", "");
        edit("game/d.nut", "let m = require(\"%lib/base.nut\")\nm.old()");

        assertThat(renamed("lib/base.nut", LIBRARY))
                .isEqualTo(Map.of(
                        "base.nut", "function fresh() {}\nreturn { fresh, other = 1 }",
                        "a.nut", "from \"%lib/all.nut\" import *\nprint({ old = fresh })",
                        "b.nut", "from \"%lib/base.nut\" import fresh as o\no()",
                        "e.nut", "require(\"%lib/nest.nut\").inner.fresh()",
                        "d.nut", "let m = require(\"%lib/base.nut\")\nm.fresh()"));
    }

    @Test
    void anImporterThatWritesAnotherLetterCaseComesAlong() throws IOException, RefactoringException {
        save("game/a.nut", "from \"%lib/Base.nut\" import old");

        assertThat(renamed("lib/base.nut", LIBRARY)).containsEntry("a.nut", "from \"%lib/Base.nut\" import fresh");
    }

    @ParameterizedTest
    @ValueSource(strings = {"%unmounted/Base.nut", "elsewhere\\\\base.nut", "base", "%unmounted/all.nut"})
    void anImportThatLeadsNowhereAndMayMeanTheModuleIsNamed(String module) throws IOException, RefactoringException {
        save("lib/all.nut", "return { more = 1 }.__update(require(\"base.nut\"))");
        save("game/a.nut", "from \"" + module + "\" import old");

        assertThat(at("lib/base.nut", LIBRARY)
                        .rename(snapshot, caret)
                        .reservation()
                        .orElseThrow())
                .contains("a.nut asks for", "cannot be found");
    }

    @Test
    void anExportIsFollowedThroughAnUpdate() throws IOException, RefactoringException {
        save("game/a.nut", "let t = {}\nt.__update(require(\"%lib/base.nut\"))\nt.old()");

        assertThat(renamed("lib/base.nut", LIBRARY).get("a.nut")).endsWith("t.fresh()");
    }

    @Test
    void anExportIsFollowedThroughASpread() throws IOException, RefactoringException {
        save("lib/all.nut", "return { more = 1, ...require(\"base.nut\") }");
        save("game/a.nut", "from \"%lib/all.nut\" import old");

        assertThat(renamed("lib/base.nut", LIBRARY)).containsEntry("a.nut", "from \"%lib/all.nut\" import fresh");
    }

    @Test
    void aGlobalIsRenamedInEveryScript() throws IOException, RefactoringException {
        save("game/a.nut", "print(Old.A)");

        assertThat(renamed("game/main.nut", "global enum ¦Old { A }")).containsEntry("a.nut", "print(fresh.A)");
        assertThat(renamed("game/main.nut", "global enum Old { ¦A }")).containsEntry("a.nut", "print(Old.fresh)");
    }

    @ParameterizedTest
    @ValueSource(
            strings = {
                "print(require(\"%lib/base.nut\"))",
                "let m = require(\"%lib/base.nut\")\nm[vargv[0]]()",
                "require(\"%lib/base.nut\").each(print)",
                "local m = require(\"%lib/base.nut\")\nm = null",
                "let t = require(\"math\")\nt.__update(require(\"%lib/base.nut\"))",
                "let t = {}\nt.__update(require(\"%lib/base.nut\"))\nprint(t)",
                "return { old = 1 }.__merge(require(\"%lib/base.nut\"))",
                "return { old = 1, ...require(\"%lib/base.nut\") }",
                "return { ...require(\"%lib/base.nut\"), old = 1 }",
                "return { ...require(\"%lib/base.nut\"), ...vargv[0] }",
                "print({ ...require(\"%lib/base.nut\") })",
                "local { m } = { m = require(\"%lib/base.nut\") }\nm = m\nm.old()",
                "require(vargv[0]).old()",
                "let m = require(\"%lib/base.nut\")\nm.old( +"
            })
    void anExportThatCannotBeFollowedKeepsItsName(String importer) throws IOException, RefactoringException {
        save("game/user.nut", importer);

        Rename rename = at("lib/base.nut", LIBRARY).rename(snapshot, caret);

        assertThat(rename.reservation().orElseThrow()).contains("user.nut:");
        assertThat(applied(rename.changes("fresh")))
                .isEqualTo(Map.of("base.nut", "function fresh() {}\nreturn { old = fresh, other = 1 }"));
    }

    @ParameterizedTest
    @CsvSource(delimiter = '→', textBlock = """
            ¦print(1) → is built in
            function f(x) { return x.¦a } → not known where
            function f(x) { let { ¦a } = x } → from a table that is not known
            print({ ¦a = 1 }) → is handed on at main.nut:1
            let f = @() { ¦a = 1 }; f().a → is handed on
            ::¦a <- 1 → any script can reach
            class C { ¦a = 1 }; let f = @(x) x.a → may or may not be the same
            class C { ¦a = 1 }; print("a" in C) → may or may not be the same
            class C { ¦a = 1 }; class D(C) { a = 2 } → may override
            class C { function ¦_tostring() {} } → the language calls it
            let f = kwarg(function(¦a) {}) → given to kwarg
            let ¦a = 1; print(a + ) → syntax error
            let ¦a = 1; let fresh = 2 → already means something else in main.nut:1
            let ¦a = 1; let f = @(fresh) a → already means something else
            let fresh = 1; let f = @(¦a) fresh → already means something else
            let t = { ¦a = 1 }; let u = { fresh = 2, ...t }; u.a → already means something else
            let t = { a = 1 }; let u = { ...t, ¦a = 2 }; u.a → is handed on
            let t = { ¦a = 1, fresh = 2 } → already means something else
            """)
    void refusesWhereItCannotBeSure(String code, String reason) {
        assertThatThrownBy(() -> renamed("game/main.nut", code))
                .isInstanceOf(RefactoringException.class)
                .hasMessageContaining(reason);
    }

    @Test
    void refusesANameThatAnImporterHasAlready() throws IOException {
        save("game/a.nut", "from \"%lib/base.nut\" import *\nlet fresh = other");

        assertThatThrownBy(() -> renamed("lib/base.nut", LIBRARY)).hasMessageContaining("a.nut:2");
    }

    @ParameterizedTest
    @CsvSource(delimiter = '→', textBlock = """
            from "%lib/base.nut" import old; let f = @(fresh) old() → fresh
            from "%lib/base.nut" import old; function f(...) { old() } → vargv
            from "math" import *; let { old } = require("%lib/base.nut") → sin
            let { old } = require("%lib/base.nut") → print
            """)
    void refusesANameThatAnImporterDeclaresOrIsGiven(String importer, String newName) throws IOException {
        save("game/a.nut", importer);

        assertThatThrownBy(() -> at("lib/base.nut", "return { ¦old = @() 1 }")
                        .rename(snapshot, caret)
                        .changes(newName))
                .hasMessageContaining("already means something else in a.nut");
    }

    @Test
    void anImporterIsCheckedAgainOnceALaterScriptTurnsOutToPassTheExportOn() throws IOException, RefactoringException {
        save("game/a.nut", "from \"%lib/base.nut\" import old\nprint(require(\"z.nut\"))");
        save("game/z.nut", "from \"%lib/base.nut\" import old\nreturn { old }");

        assertThat(at("lib/base.nut", LIBRARY)
                        .rename(snapshot, caret)
                        .reservation()
                        .orElseThrow())
                .contains("handed on at a.nut:2");
    }

    @Test
    void refusesWhatTheGameNames() throws IOException {
        save("game/stubs/audio", "return { play = @() null }");

        assertThatThrownBy(() -> renamed("game/main.nut", "require(\"audio\").¦play()"))
                .hasMessageContaining("stands in");
    }

    @ParameterizedTest
    @ValueSource(strings = {"", "1a", "a b", "é", "class", "a"})
    void objectsToWhatIsNoNewName(String name) throws IOException, RefactoringException {
        assertThat(at("let ¦a = 1").rename(snapshot, caret).objectionTo(name)).isPresent();
    }
}
