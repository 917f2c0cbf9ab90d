package nuthatch.vm.stdlib.modules;

import static org.assertj.core.api.Assertions.assertThat;

import java.nio.file.Path;
import java.util.List;
import nuthatch.vm.stdlib.Sandbox;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.api.io.TempDir;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.CsvSource;
import org.junit.jupiter.params.provider.ValueSource;

/** Whatever the libraries are fed, a script gets a result or an error that it can catch. A Java exception fails these. */
class HostileInputTest {
    private static final String HELPERS = """
            from "iostream" import blob
            from "math" import rand, srand
            require("debug").seterrorhandler(null)
            let pick = @(choices) choices[rand() % choices.len()]
            class Box {
              content = null
              function __getstate() { return this.content }
              function __setstate(state) { this.content = state }
            }
            let classes = { Box, Number = 1, Blob = blob }
            function bytesOf(value) {
              let bytes = blob()
              bytes.writeobject(value, classes)
              bytes.seek(0)
              return bytes
            }
            function randomValue(depth) {
              let make = callee()
              let kind = rand() % (depth == 0 ? 4 : 7)
              if (kind == 0) return pick([null, true, false, 0.5, 3.25, 1e30])
              if (kind == 1) return (rand() - rand()) << (rand() % 64) >> (rand() % 64)
              if (kind == 2) return pick(["", "a", "Box", "".join(array(300, "x"))])
              if (kind == 3) return $"s{rand() % 300}"
              let parts = array(rand() % 5).map(@(_) make(depth - 1))
              if (kind == 4) return parts
              if (kind == 5) return parts.map(@(part, index) [index, part]).totable()
              let box = Box()
              box.content = parts
              return box
            }
            """;

    @TempDir
    Path folder;

    private List<String> run(int seed, String code) {
        return Sandbox.run(folder, HELPERS + "srand(" + seed + ")\n" + code);
    }

    @ParameterizedTest
    @ValueSource(ints = {1, 2, 3})
    void whatIsReadBackIsWrittenTheSameAgain(int seed) {
        assertThat(run(seed, """
                local same = 0
                for (local round = 0; round < 300; round++) {
                  let bytes = bytesOf(randomValue(4))
                  if (bytesOf(bytes.readobject(classes)).as_string() == bytes.as_string() && bytes.eos())
                    same++
                }
                println(same)
                """)).containsExactly("300");
    }

    @ParameterizedTest
    @ValueSource(ints = {1, 2, 3})
    void mutatedObjectsAreReadOrRefusedWithAReason(int seed) {
        List<String> outcomes = run(seed, """
                for (local round = 0; round < 3000; round++) {
                  let bytes = bytesOf([randomValue(3), randomValue(3)])
                  for (local count = rand() % 3; count >= 0; count--)
                    bytes[rand() % bytes.len()] = pick([rand(), rand() % 0x80, 0x43, 0x52, 0x62, 0x7F, 0xFF])
                  if (rand() % 8 == 0)
                    bytes.resize(rand() % bytes.len())
                  try { bytes.readobject(classes); println("read") } catch (error) println(error)
                }
                """);

        assertThat(outcomes).hasSize(3000).allMatch(line -> line.equals("read") || line.contains("deserialization"));
        assertThat(outcomes.stream().distinct()).hasSizeGreaterThan(12);
    }

    /** The first four claim almost 80 million elements or bytes, 200 times over. */
    @ParameterizedTest
    @CsvSource(textBlock = """
            \\x52\\xff\\xff\\xff\\x04,          200, Unexpected end of data during deserialization
            \\x62\\xff\\xff\\xff\\x04,          200, Unexpected end of data during deserialization
            \\x43\\xff\\xff\\xff\\x04,          200, Unexpected end of data during deserialization
            \\x52\\xff\\xff\\xff\\x04,          201, Maximum deserialization depth exceeded
            \\x52\\xff\\xff\\xff\\xff,          1,   Array too large during deserialization
            \\x7f\\x03\\x42ox,                  999, Maximum deserialization depth exceeded
            \\x7f\\x06Number,                   1,   Class not found in available classes during deserialization
            """)
    void claimedSizesAndDepthsCostNothing(String piece, int times, String error) {
        assertThat(run(
                        0,
                        "let bytes = blob()\nbytes.writestring(\"\\xea\")\n"
                                + ("bytes.writestring(\"" + piece + "\")\n").repeat(times)
                                + "bytes.seek(0)\ntry bytes.readobject(classes) catch (error) println(error)"))
                .containsExactly(error);
    }

    @Test
    void aBlobBeyondTheLimitIsRefusedAndKeepsWhatItHad() {
        String refusal = "a blob cannot hold more than 1073741824 bytes";

        assertThat(run(0, """
                let bytes = blob(3)
                try blob(1 << 32) catch (error) println(error)
                try bytes.resize((1 << 30) + 1) catch (error) println(error)
                println(bytes.len())
                """)).containsExactly(refusal, refusal, "3");
    }

    /** The {@code system} module is left out, and no string here names a file outside the folder. */
    @ParameterizedTest
    @ValueSource(ints = {1, 2, 3})
    void everyFunctionSurvivesAnyReceiverAndArguments(int seed) {
        List<String> lines = run(seed, """
                let { Future } = require("async")
                let { file, stdin } = require("io")
                let { regexp } = require("string")
                let functions = []
                foreach (name in ["string", "iostream", "io", "datetime", "async"])
                  foreach (exported in require(name)) {
                    if (type(exported) == "function")
                      functions.append(exported)
                    else if (type(exported) == "class")
                      foreach (method in exported)
                        functions.append(method)
                  }
                let ring = []
                ring.append(ring, { ring })
                let closed = file("closed", "w")
                closed.close()
                let instances = @() [bytesOf([1, "a"]), blob(), blob.instance(), file("data", "w+"), file.instance(), closed,
                  stdin, regexp("(a*)*b"), regexp.instance(), Future(), Future.instance(), Box(), freeze(blob(2))]
                let plain = [null, true, 0, 1, -1, 'b', 'e', 'd', 'u', 1 << 31, -(1 << 31), 1 << 63, (1 << 63) - 1, 1e30, -0.5,
                  "", "a+", "%s%d", "(", "\\xff", "aaaaaaaa", [], ring, classes, ring.weakref(), Box, pick]
                local results = 0
                for (local round = 0; round < 40; round++) {
                  let receivers = instances()
                  let values = [].extend(plain, receivers)
                  for (local turn = 0; turn < 500; turn++) {
                    let arguments = [pick(receivers)].extend(array(rand() % 4).map(@(_) pick(values)))
                    try { pick(functions).acall(arguments); results++ } catch (_) {}
                  }
                }
                println($"\\nresults: {results > 1000}")
                """);

        assertThat(lines).contains("results: true");
    }
}
