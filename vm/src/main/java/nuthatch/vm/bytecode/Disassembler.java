package nuthatch.vm.bytecode;

import java.util.function.Function;
import java.util.stream.Collectors;

/**
 * Gives an instruction as a line of pseudocode. A variable is called by its name, and any other register {@code %N},
 * counted from 1 as the stack API does.
 */
public final class Disassembler {
    private final FunctionCode code;
    private final int position;
    private final Function<Object, String> constants;

    private Disassembler(FunctionCode code, int position, Function<Object, String> constants) {
        this.code = code;
        this.position = position;
        this.constants = constants;
    }

    /** The text of the instruction at a position. The function gives the text of a constant. */
    public static String text(FunctionCode code, int position, Function<Object, String> constants) {
        return new Disassembler(code, position, constants).text(code.instruction(position));
    }

    private String text(Instruction instruction) {
        if (instruction instanceof Load load) {
            return load(load);
        } else if (instruction instanceof Transfer transfer) {
            return transfer(transfer);
        } else if (instruction instanceof SlotAccess access) {
            return access(access);
        } else if (instruction instanceof Branch branch) {
            return branch(branch);
        } else if (instruction instanceof Arithmetic arithmetic) {
            return arithmetic(arithmetic);
        }
        return creation((Creation) instruction);
    }

    private String load(Load instruction) {
        if (instruction instanceof Load.Immediate load) {
            return gives(load, constants.apply(load.value()));
        } else if (instruction instanceof Load.Constant load) {
            return gives(load, constants.apply(load.value()));
        } else if (instruction instanceof Load.Unknown) {
            return "halt";
        } else if (instruction instanceof Load.Move move) {
            return gives(move, name(move.source()));
        } else if (instruction instanceof Load.RootTable) {
            return gives(instruction, "the root table");
        } else if (instruction instanceof Load.BaseClass) {
            return gives(instruction, "base");
        } else if (instruction instanceof Load.Self) {
            return gives(instruction, "this function");
        } else if (instruction instanceof Load.GetFree get) {
            return gives(get, free(get.capture()));
        } else if (instruction instanceof Load.SetFree set) {
            return free(set.capture()) + " = " + name(set.source());
        } else if (instruction instanceof Load.CloseCells close) {
            return "close the captured variables from " + name(close.lowest());
        } else if (instruction instanceof Load.Freeze freeze) {
            return "freeze " + name(freeze.register());
        } else if (instruction instanceof Load.CheckType check) {
            return "check " + name(check.register()) + ": " + check.declared();
        } else if (instruction instanceof Load.Memoize keep) {
            return "memo " + keep.memo() + " = " + name(keep.register());
        }
        throw new AssertionError(instruction);
    }

    private String transfer(Transfer instruction) {
        if (instruction instanceof Transfer.PrepareCall prepare) {
            return givesCallee(prepare, name(prepare.source()), "this");
        } else if (instruction instanceof Transfer.Call call) {
            return call.isTail() ? "return " + call(call) : gives(call, call(call));
        } else if (instruction instanceof Transfer.Return exit) {
            return "return " + name(exit.source());
        } else if (instruction instanceof Transfer.Yield pause) {
            return "yield " + name(pause.source());
        } else if (instruction instanceof Transfer.Resume resume) {
            return gives(resume, "resume " + name(resume.register()));
        } else if (instruction instanceof Transfer.Throw exit) {
            return "throw " + name(exit.source());
        } else if (instruction instanceof Transfer.PopCatches pop) {
            return "end " + pop.count() + " catch";
        }
        throw new AssertionError(instruction);
    }

    private String access(SlotAccess instruction) {
        if (instruction instanceof SlotAccess.GetField get) {
            return gives(get, receiver(get.receiver(), get.ifMissing()) + "." + get.name());
        } else if (instruction instanceof SlotAccess.GetMethod get) {
            return givesCallee(get, receiver(get.receiver(), get.ifMissing()) + "." + get.name(), name(get.receiver()));
        } else if (instruction instanceof SlotAccess.SetField set) {
            return name(set.receiver()) + "." + set.name() + " = " + name(set.source());
        } else if (instruction instanceof SlotAccess.GetIndex get) {
            return gives(get, receiver(get.receiver(), get.ifMissing()) + index(get.key()));
        } else if (instruction instanceof SlotAccess.SetIndex set) {
            return name(set.receiver()) + index(set.key()) + " = " + name(set.source());
        } else if (instruction instanceof SlotAccess.RequireMutable check) {
            return "check that " + name(check.receiver()) + " is not frozen";
        } else if (instruction instanceof SlotAccess.NewSlot slot) {
            return (slot.isStatic() ? "static " : "") + name(slot.receiver()) + index(slot.key()) + " <- "
                    + name(slot.source());
        } else if (instruction instanceof SlotAccess.Delete delete) {
            return gives(delete, "delete " + name(delete.receiver()) + index(delete.key()));
        }
        throw new AssertionError(instruction);
    }

    private String branch(Branch instruction) {
        if (instruction instanceof Branch.Jump jump) {
            return "goto " + jump.destination();
        } else if (instruction instanceof Branch.IfTrue test) {
            return jumpIf(test, (test.wanted() ? "" : "!") + name(test.register()));
        } else if (instruction instanceof Branch.IfNull test) {
            return jumpIf(test, name(test.register()) + (test.wanted() ? " == null" : " != null"));
        } else if (instruction instanceof Branch.IfEqual test) {
            return jumpIf(test, name(test.left()) + (test.wanted() ? " == " : " != ") + name(test.right()));
        } else if (instruction instanceof Branch.IfOrdered test) {
            return jumpIf(test, name(test.left()) + " " + test.relation().spelling() + " " + name(test.right()));
        } else if (instruction instanceof Branch.IfOrderedInteger test) {
            return jumpIf(test, name(test.left()) + " " + test.relation().spelling() + " " + test.constant());
        } else if (instruction instanceof Branch.Next step) {
            return jumpIf(
                    step, name(step.container()) + " has a next " + name(step.key()) + ", " + name(step.key() + 1));
        } else if (instruction instanceof Branch.Resumed step) {
            return jumpIf(step, name(step.container()) + " has yielded " + name(step.key() + 1));
        } else if (instruction instanceof Branch.Memo memo) {
            return jumpIf(memo, "known, " + gives(memo, "memo " + memo.memo()) + " and");
        } else if (instruction instanceof Branch.PushCatch push) {
            return "catch " + (push.type() == Instruction.NONE ? "" : name(push.type()) + " ") + "at "
                    + push.destination();
        }
        throw new AssertionError(instruction);
    }

    private String arithmetic(Arithmetic instruction) {
        if (instruction instanceof Arithmetic.Binary binary) {
            return gives(binary, name(binary.left()) + " " + binary.operator().spelling() + " " + name(binary.right()));
        } else if (instruction instanceof Arithmetic.AddInteger add) {
            return gives(add, name(add.source()) + " + " + add.amount());
        } else if (instruction instanceof Arithmetic.SubtractInteger subtract) {
            return gives(subtract, name(subtract.source()) + " - " + subtract.amount());
        } else if (instruction instanceof Arithmetic.Unary unary) {
            return gives(unary, unary.operator().spelling() + name(unary.source()));
        }
        throw new AssertionError(instruction);
    }

    private String creation(Creation instruction) {
        if (instruction instanceof Creation.NewTable table) {
            return gives(table, "table of " + table.keys().size());
        } else if (instruction instanceof Creation.NewArray array) {
            return gives(array, "array of " + array.size());
        } else if (instruction instanceof Creation.Initialize part) {
            return "part " + part.index() + " of " + name(part.container()) + " = " + name(part.source());
        } else if (instruction instanceof Creation.Append append) {
            return "next part of " + name(append.array()) + " = " + name(append.source());
        } else if (instruction instanceof Creation.Spread spread) {
            return "next parts of " + name(spread.target()) + " = ..." + name(spread.source());
        } else if (instruction instanceof Creation.NewClass type) {
            return gives(
                    type, type.baseClass() == Instruction.NONE ? "class" : "class(" + name(type.baseClass()) + ")");
        } else if (instruction instanceof Creation.Document document) {
            return "docstring of " + name(document.register()) + " = " + constants.apply(document.text());
        } else if (instruction instanceof Creation.NewClosure closure) {
            return gives(closure, "function " + closure.name());
        }
        throw new AssertionError(instruction);
    }

    private String gives(Instruction instruction, String value) {
        return targetOf(instruction) + " = " + value;
    }

    private String givesCallee(Instruction instruction, String callee, String self) {
        return targetOf(instruction) + ", " + name(instruction.target() + 1) + " = " + callee + ", " + self;
    }

    private String call(Transfer.Call call) {
        return name(call.callee())
                + call.reads().stream().skip(1).map(this::name).collect(Collectors.joining(", ", "(", ")"));
    }

    private static String jumpIf(Branch branch, String condition) {
        return "if " + condition + " goto " + branch.destination();
    }

    private String receiver(int register, IfMissing ifMissing) {
        return name(register) + (ifMissing == IfMissing.FAIL ? "" : "?");
    }

    private String index(int key) {
        return "[" + name(key) + "]";
    }

    private String free(int capture) {
        return "free " + code.captures().get(capture).name();
    }

    private String name(int register) {
        return nameAt(position, register);
    }

    /** A declared variable comes into scope just after the instruction that gives it its value. */
    private String targetOf(Instruction instruction) {
        return nameAt(position + 1, instruction.target());
    }

    private String nameAt(int where, int register) {
        for (LocalVariable local : code.locals()) {
            if (local.register() == register && !local.isHidden() && local.start() <= where && position < local.end()) {
                return local.name();
            }
        }
        return "%" + (register + 1);
    }
}
