package nuthatch.vm.stdlib.modules;

import java.util.ArrayList;
import java.util.Collections;
import java.util.List;
import java.util.Objects;
import nuthatch.vm.compiler.Compiler;
import nuthatch.vm.compiler.ConstantPosition;
import nuthatch.vm.heap.HeapObject;
import nuthatch.vm.runtime.Callable;
import nuthatch.vm.runtime.Instance;
import nuthatch.vm.runtime.NativeCall;
import nuthatch.vm.runtime.ScriptDebugHook;
import nuthatch.vm.runtime.Table;
import nuthatch.vm.runtime.Vm;
import nuthatch.vm.stdlib.Builtin;
import nuthatch.vm.stdlib.CallStacks;
import nuthatch.vm.stdlib.FunctionInfo;
import nuthatch.vm.stdlib.RawTypes;
import nuthatch.vm.stdlib.VersionedBuiltins;
import nuthatch.vm.syntax.Type;
import nuthatch.vm.syntax.VersionDifference;

/** The {@code debug} module. */
final class DebugModule {
    private static final Builtin DOC_WITH_TABLES = new Builtin(
            "doc(subject: table|function|instance|class): string|null",
            "The docstring of a function, table or class, or of an instance's class; null if there is none.",
            DebugModule::documentation);
    private static final Builtin DOC_WITHOUT_TABLES = new Builtin(
            "doc(subject: function|instance|class): string|null",
            "The docstring of a function or class, or of an instance's class; null if there is none.",
            DebugModule::documentation);

    private static final List<Builtin> FUNCTIONS = List.of(
            new Builtin(
                    "seterrorhandler(handler: function|null)",
                    "Sets the function that is called with each error that nothing catches; null removes it.",
                    DebugModule::setErrorHandler),
            new Builtin(
                    "setdebughook(hook: function|null)",
                    "Sets the function that gets the event ('c', 'l' or 'r'), source, line and function name at every call, line and return; null removes it.",
                    DebugModule::setDebugHook),
            new Builtin(
                    "getstackinfos(level: int): table|null",
                    "The function, source, line and locals of a call in progress, where 1 is the caller; null beyond the last.",
                    call -> call.returns(CallStacks.infos(call.fiber(), call.integer(2)))),
            new Builtin(
                    "get_const_eval_pos(): table|null",
                    "The func, src and line of the constant that the compiler is evaluating; null once the script runs.",
                    DebugModule::constantPosition),
            new Builtin(
                    "format_call_stack_string(): string",
                    "The calls in progress and their locals, as an error report shows them.",
                    call -> call.returns(CallStacks.dump(call.fiber()))),
            new Builtin(
                    "getlocals([level: int, include_internal: bool]): table",
                    "The variables of the caller, or of the call at a level. The internal ones are this, vargv and the compiler's own.",
                    call -> call.returns(CallStacks.locals(
                            call.fiber(), call.top() > 1 ? call.integer(2) : 1, call.top() > 2 && call.isTrue(3)))),
            new Builtin(
                    "get_stack_top(): int",
                    "What sq_gettop gives inside this function.",
                    call -> call.returnsInteger(call.top())),
            new Builtin(
                    "script_watchdog_kick()",
                    "Tells a host's watchdog that the script is alive. No watchdog runs here.",
                    call -> 0),
            new Builtin(
                    "set_script_watchdog_timeout_msec(timeout_msec: int): int",
                    "Sets how long a host's watchdog waits, and gives the former setting. No watchdog runs here.",
                    DebugModule::setWatchdogTimeout),
            new Builtin(
                    "get_function_decl_string(func: function): string|null",
                    "The function's name, parameters and types as a declaration string.",
                    call -> call.returns(FunctionInfo.declarationString((Callable) call.plain(2)))),
            new Builtin(
                    "type_mask_to_string(mask: int): string",
                    "The types in a mask, as an annotation would write them.",
                    call -> call.returns(RawTypes.spell((int) call.integer(2)))),
            new Builtin(
                    "get_function_info_table(func: function): table|null",
                    "The parts of the function's declaration, with types as masks.",
                    call -> call.returns(FunctionInfo.infoTable(call.heap(), (Callable) call.plain(2)))),
            DOC_WITH_TABLES,
            new Builtin(
                    "collectgarbage(): int",
                    "Frees the objects that only cycles of references keep alive, and gives their number.",
                    call -> call.returnsInteger(call.vm().collector().collectCycles())),
            new Builtin(
                    "resurrectunreachable(): array|null",
                    "An array of the objects that only cycles of references keep alive, or null if there are none.",
                    call -> call.returns(call.vm().collector().listCycles())),
            new Builtin(
                    "getbuildinfo(): table",
                    "The language version, the sizes of a character, an integer and a float, and whether cycles are collected.",
                    DebugModule::buildInfo));

    /** A key among the VM's internals. */
    private static final String WATCHDOG_TIMEOUT = "debug.watchdog";

    private DebugModule() {}

    static Table exports(Vm vm) {
        List<Builtin> functions = new ArrayList<>(FUNCTIONS);
        if (!vm.version().has(VersionDifference.TABLE_DOCSTRINGS)) {
            Collections.replaceAll(functions, DOC_WITH_TABLES, DOC_WITHOUT_TABLES);
        }
        return VersionedBuiltins.table(vm, "debug", functions);
    }

    private static int constantPosition(NativeCall call) {
        ConstantPosition position = Compiler.of(call.vm()).evaluating();
        if (position == null) {
            return 0;
        }
        Table table = new Table(call.heap());
        table.put("func", position.function());
        table.put("src", position.source());
        table.put("line", (long) position.line());
        return call.returns(table);
    }

    private static int setErrorHandler(NativeCall call) {
        call.fiber().setErrorHandler(call.plain(2));
        return 0;
    }

    private static int setDebugHook(NativeCall call) {
        call.fiber().setDebugHook(call.type(2) == Type.NULL ? null : new ScriptDebugHook(call.heap(), call.plain(2)));
        return 0;
    }

    private static int setWatchdogTimeout(NativeCall call) {
        Object former = Objects.requireNonNullElse(call.vm().internals().get(WATCHDOG_TIMEOUT), 0L);
        call.vm().internals().put(WATCHDOG_TIMEOUT, Integer.toUnsignedLong((int) Math.max(0, call.integer(2))));
        return call.returns(former);
    }

    private static int documentation(NativeCall call) {
        Object subject = call.plain(2) instanceof Instance instance ? instance.scriptClass() : call.plain(2);
        if (subject instanceof Callable function) {
            return call.returns(FunctionInfo.documentation(function));
        }
        String text = call.vm().collector().documentation((HeapObject) subject);
        return text == null ? 0 : call.returns(text);
    }

    private static int buildInfo(NativeCall call) {
        Table info = new Table(call.heap());
        info.put("version", call.vm().version().number() + ".0");
        info.put("charsize", (long) Byte.BYTES);
        info.put("intsize", (long) Long.BYTES);
        info.put("floatsize", (long) Float.BYTES);
        if (call.vm().version().has(VersionDifference.DOCSTRING_SLOTS_IN_BUILD_INFO)) {
            // Docstrings are kept with what they describe, so no registry has slots for them.
            info.put("docstring_registry_slots", 0L);
        }
        info.put("gc", "enabled");
        return call.returns(info);
    }
}
