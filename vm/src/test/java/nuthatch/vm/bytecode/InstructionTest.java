package nuthatch.vm.bytecode;

import static org.assertj.core.api.Assertions.assertThat;

import java.util.ArrayList;
import java.util.Arrays;
import java.util.HashMap;
import java.util.HashSet;
import java.util.List;
import java.util.Map;
import java.util.Set;
import java.util.stream.IntStream;
import nuthatch.vm.Quirrel;
import nuthatch.vm.compiler.Bindings;
import nuthatch.vm.compiler.Compiler;
import nuthatch.vm.runtime.Closure;
import nuthatch.vm.runtime.DebugListener;
import nuthatch.vm.runtime.Fiber;
import nuthatch.vm.runtime.FrameView;
import nuthatch.vm.runtime.Interpreter;
import nuthatch.vm.runtime.Nil;
import nuthatch.vm.runtime.Prototype;
import nuthatch.vm.runtime.Vm;
import nuthatch.vm.syntax.LanguageVersion;
import nuthatch.vm.syntax.Source;
import nuthatch.vm.syntax.Span;
import org.junit.jupiter.api.Test;

/** What the records say of themselves is what the interpreter does. */
class InstructionTest {
    /** No closure here writes a variable whose scope is still open, so only a frame itself changes its registers. */
    private static final String EVERY_KIND = """
            #allow-delete-operator
            #allow-root-table
            #allow-auto-freeze
            let frozen = [1]
            #forbid-auto-freeze
            function counter(step = 1) {
              { local count = 0; step = function() { count += 1; return count } }
              return step
            }
            function numbers(limit) { for (local i = 0; i < limit; i++) yield -i }
            function down(n) { return n <= 0 ? static [n] : down(n - 1) }
            class Base { function size() { return 1 } }
            class Derived(Base) { @@"A docstring" function size() { return base.size() * 2 } }
            local total: int = counter()() + Derived().size()
            foreach (n in numbers(3)) total += n
            foreach (index, n in [4, 5]) if (index != n && frozen) total = total % n
            let table = { root = total == null ? null : ::present, first = resume numbers(1) }
            table.more <- down(2)
            table.first += 1
            table.more = [0]
            table.more[0] = delete table.root
            let { first, other = 7 } = table
            let [only] = table.more
            try { table.first = 0 } catch (never) {}
            try { throw "up" } catch (Base typed) {} catch (thrown) { total = 0 }
            """;

    private static final String KINDS_OF_4_53 = """
            local rest = [1]
            let all = { ...{ first = [0, ...rest, 2] }, last = rest[0] - 1 }
            """;

    private final Vm vm = Quirrel.open();
    private final Vm newer = Quirrel.open(LanguageVersion.V4_53);

    /** A frame as it was before its latest instruction. */
    private record Before(FunctionCode code, int position, List<Object> registers) {}

    @Test
    void anInstructionChangesOnlyWhatItWritesAndGoesOnAtASuccessor() {
        Set<Class<?>> run = new HashSet<>();
        Map<Integer, Before> byDepth = new HashMap<>();
        DebugListener checker = new DebugListener() {
            @Override
            public boolean wantsProbe(Prototype function, int position) {
                return true;
            }

            @Override
            public void onProbe(Fiber fiber) {
                FrameView frame = fiber.frame(0);
                FunctionCode code = ((Closure) frame.function()).prototype().code();
                Instruction instruction = code.instruction(frame.position());
                Before now = new Before(
                        code,
                        frame.position(),
                        IntStream.range(0, frame.size()).mapToObj(frame::get).toList());
                Before before = byDepth.put(fiber.depth(), now);
                if (before != null) {
                    check(before, now);
                }
                if (leavesFrame(instruction)) {
                    byDepth.remove(fiber.depth());
                }
                run.add(instruction.getClass());
            }
        };
        vm.mainFiber().rootTable().put("present", 1L);
        Map.of(vm, EVERY_KIND, newer, KINDS_OF_4_53).forEach((each, code) -> {
            each.debugging().attach(checker);
            Interpreter.invoke(each.mainFiber(), Interpreter.OnError.HANDLE, compile(each, code), Nil.NULL);
        });
        run.add(Load.Unknown.class);
        assertThat(run)
                .containsExactlyInAnyOrderElementsOf(Arrays.stream(Instruction.class.getPermittedSubclasses())
                        .flatMap(group -> Arrays.<Class<?>>stream(group.getPermittedSubclasses()))
                        .toList());
    }

    private static boolean leavesFrame(Instruction instruction) {
        return instruction instanceof Transfer.Return
                || instruction instanceof Transfer.Throw
                || instruction instanceof Transfer.Yield
                || (instruction instanceof Transfer.Call call && call.isTail());
    }

    private static void check(Before before, Before after) {
        Instruction instruction = before.code.instruction(before.position);
        assertThat(instruction.successors(before.position))
                .as("after %s", instruction)
                .contains(after.position);
        for (int register = 0; register < after.registers.size(); register++) {
            if (register >= before.registers.size()
                    || !before.registers.get(register).equals(after.registers.get(register))) {
                assertThat(instruction.writes())
                        .as("written by %s", instruction)
                        .contains(register);
            }
        }
    }

    @Test
    void anInstructionReadsOnlyLiveRegistersAndHasAText() {
        List<Prototype> functions =
                new ArrayList<>(compile(vm, EVERY_KIND).prototype().withNested());
        functions.add(compile(newer, KINDS_OF_4_53).prototype());
        for (Prototype function : functions) {
            FunctionCode code = function.code();
            for (int position = 0; position < code.instructions().size(); position++) {
                Instruction instruction = code.instruction(position);
                // What a generator has just yielded to a loop lies above the live registers.
                int readable = code.info(position).liveRegisters() + (instruction instanceof Branch.Resumed ? 1 : 0);
                assertThat(instruction.reads())
                        .as("read by %s", instruction)
                        .allMatch(register -> register >= 0 && register < readable);
                assertThat(Disassembler.text(code, position, String::valueOf)).isNotEmpty();
            }
        }
    }

    @Test
    void eachInstructionHasTheSpanOfItsExpression() {
        String source = "local a, b\nwhile (a < 3) b = a.f(b[a] * 2)";
        FunctionCode code = compile(vm, source).prototype().code();
        List<String> listing = new ArrayList<>();
        for (int position = 2; position < code.instructions().size() - 2; position++) {
            Span span = code.info(position).span();
            listing.add(Disassembler.text(code, position, String::valueOf) + " | "
                    + source.substring(span.start(), span.end()));
        }
        assertThat(listing)
                .containsExactly(
                        "if a >= 3 goto 10 | a < 3",
                        "%5, %6 = a.f, a | a.f",
                        "%7 = b[a] | b[a]",
                        "%8 = 2 | 2",
                        "%7 = %7 * %8 | b[a] * 2",
                        "%5 = %5(%6, %7) | a.f(b[a] * 2)",
                        "b = %5 | a.f(b[a] * 2)",
                        "goto 2 | while (a < 3) b = a.f(b[a] * 2)");
    }

    private static Closure compile(Vm vm, String code) {
        return Compiler.of(vm).compile(vm.mainFiber(), new Source("test", code), Bindings.NONE, false);
    }
}
