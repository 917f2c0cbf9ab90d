package nuthatch.vm.runtime;

import java.util.List;
import nuthatch.vm.bytecode.Arithmetic;
import nuthatch.vm.bytecode.Branch;
import nuthatch.vm.bytecode.Creation;
import nuthatch.vm.bytecode.FunctionCode;
import nuthatch.vm.bytecode.Instruction;
import nuthatch.vm.bytecode.Load;
import nuthatch.vm.bytecode.SlotAccess;
import nuthatch.vm.bytecode.Transfer;
import nuthatch.vm.heap.HeapObject;

/** Translates the instructions of a function into the {@link Op}s that the interpreter runs, one for one. */
final class ThreadedCode {
    private ThreadedCode() {}

    /** The ops are not yet linked to their successors. */
    static Op[] of(FunctionCode code, List<HeapObject> constants) {
        Op[] ops = new Op[code.instructions().size()];
        for (int position = 0; position < ops.length; position++) {
            ops[position] = translate(code.instruction(position), constants);
        }
        return ops;
    }

    private static Op translate(Instruction instruction, List<HeapObject> constants) {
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
        return creation((Creation) instruction, constants);
    }

    private static Op load(Load instruction) {
        if (instruction instanceof Load.Immediate load) {
            return new LoadOps.Immediate(load.target(), load.value());
        } else if (instruction instanceof Load.Constant load) {
            return new LoadOps.Constant(load.target(), load.value());
        } else if (instruction instanceof Load.Move move) {
            return new LoadOps.Move(move.target(), move.source());
        } else if (instruction instanceof Load.GetFree get) {
            return new LoadOps.GetFree(get.target(), get.capture());
        } else if (instruction instanceof Load.SetFree set) {
            return new LoadOps.SetFree(set.capture(), set.source());
        } else if (instruction instanceof Load.CloseCells close) {
            return new LoadOps.CloseCells(close.lowest());
        } else if (instruction instanceof Load.CheckType check) {
            return new LoadOps.CheckType(check.register(), check.declared());
        } else if (instruction instanceof Load.RootTable load) {
            return new LoadOps.RootTable(load.target());
        } else if (instruction instanceof Load.BaseClass load) {
            return new LoadOps.BaseClass(load.target());
        } else if (instruction instanceof Load.Self load) {
            return new LoadOps.Self(load.target());
        } else if (instruction instanceof Load.Freeze freeze) {
            return new LoadOps.Freeze(freeze.register());
        } else if (instruction instanceof Load.Memoize keep) {
            return new LoadOps.Memoize(keep.register(), keep.memo(), keep.automatic());
        } else if (instruction instanceof Load.Unknown) {
            return new LoadOps.Unknown();
        }
        throw new AssertionError(instruction);
    }

    private static Op transfer(Transfer instruction) {
        if (instruction instanceof Transfer.Call call) {
            return new TransferOps.Call(call.callee(), call.count(), call.options());
        } else if (instruction instanceof Transfer.PrepareCall prepare) {
            return new TransferOps.PrepareCall(prepare.target(), prepare.source());
        } else if (instruction instanceof Transfer.Return exit) {
            return new TransferOps.Return(exit.source());
        } else if (instruction instanceof Transfer.Throw exit) {
            return new TransferOps.Throw(exit.source());
        } else if (instruction instanceof Transfer.PopCatches pop) {
            return new TransferOps.PopCatches(pop.count());
        } else if (instruction instanceof Transfer.Yield pause) {
            return new TransferOps.Yield(pause.source(), pause.kept());
        } else if (instruction instanceof Transfer.Resume resume) {
            return new TransferOps.Resume(resume.register());
        }
        throw new AssertionError(instruction);
    }

    private static Op access(SlotAccess instruction) {
        if (instruction instanceof SlotAccess.GetField get) {
            return new NamedOps.GetField(get.target(), get.receiver(), get.name(), get.lookup(), get.ifMissing());
        } else if (instruction instanceof SlotAccess.GetMethod get) {
            return new NamedOps.GetMethod(get.target(), get.receiver(), get.name(), get.lookup(), get.ifMissing());
        } else if (instruction instanceof SlotAccess.GetIndex get) {
            return new AccessOps.GetIndex(get.target(), get.receiver(), get.key(), get.lookup(), get.ifMissing());
        } else if (instruction instanceof SlotAccess.SetField set) {
            return new NamedOps.SetField(set.receiver(), set.name(), set.source());
        } else if (instruction instanceof SlotAccess.SetIndex set) {
            return new AccessOps.SetIndex(set.receiver(), set.key(), set.source());
        } else if (instruction instanceof SlotAccess.NewSlot slot) {
            return new AccessOps.NewSlot(slot.receiver(), slot.key(), slot.source(), slot.isStatic());
        } else if (instruction instanceof SlotAccess.RequireMutable check) {
            return new AccessOps.RequireMutable(check.receiver());
        } else if (instruction instanceof SlotAccess.Delete delete) {
            return new AccessOps.Delete(delete.target(), delete.receiver(), delete.key());
        }
        throw new AssertionError(instruction);
    }

    private static Op branch(Branch instruction) {
        if (instruction instanceof Branch.Jump jump) {
            return new BranchOps.Jump(jump.destination());
        } else if (instruction instanceof Branch.IfTrue test) {
            return new BranchOps.IfTrue(test.register(), test.wanted(), test.destination());
        } else if (instruction instanceof Branch.IfNull test) {
            return new BranchOps.IfNull(test.register(), test.wanted(), test.destination());
        } else if (instruction instanceof Branch.IfEqual test) {
            return new BranchOps.IfEqual(test.left(), test.right(), test.wanted(), test.destination());
        } else if (instruction instanceof Branch.IfOrdered test) {
            return new BranchOps.IfOrdered(test.left(), test.right(), test.relation(), test.destination());
        } else if (instruction instanceof Branch.IfOrderedInteger test) {
            return new BranchOps.IfOrderedInteger(test.left(), test.constant(), test.relation(), test.destination());
        } else if (instruction instanceof Branch.Next step) {
            return new BranchOps.Next(step.container(), step.key(), step.destination());
        } else if (instruction instanceof Branch.Resumed step) {
            return new BranchOps.Resumed(step.container(), step.key(), step.destination());
        } else if (instruction instanceof Branch.Memo memo) {
            return new LoadOps.Memo(memo.target(), memo.memo(), memo.destination());
        } else if (instruction instanceof Branch.PushCatch push) {
            return new TransferOps.PushCatch(push.destination(), push.variable(), push.type());
        }
        throw new AssertionError(instruction);
    }

    private static Op arithmetic(Arithmetic instruction) {
        if (instruction instanceof Arithmetic.Binary binary) {
            return ArithmeticOps.binary(binary.operator(), binary.target(), binary.left(), binary.right());
        } else if (instruction instanceof Arithmetic.AddInteger add) {
            return new ArithmeticOps.AddInteger(add.target(), add.source(), add.amount());
        } else if (instruction instanceof Arithmetic.SubtractInteger subtract) {
            return new ArithmeticOps.SubtractInteger(subtract.target(), subtract.source(), subtract.amount());
        } else if (instruction instanceof Arithmetic.Unary unary) {
            return new ArithmeticOps.Unary(unary.operator(), unary.target(), unary.source());
        }
        throw new AssertionError(instruction);
    }

    private static Op creation(Creation instruction, List<HeapObject> constants) {
        if (instruction instanceof Creation.Initialize part) {
            return new CreationOps.Initialize(part.container(), part.index(), part.source());
        } else if (instruction instanceof Creation.NewTable table) {
            return new CreationOps.NewTable(table.target(), table.reserved(), table.keys());
        } else if (instruction instanceof Creation.NewArray array) {
            return new CreationOps.NewArray(array.target(), array.size());
        } else if (instruction instanceof Creation.NewClosure closure) {
            return new CreationOps.NewClosure(
                    closure.target(),
                    (Prototype) constants.get(closure.prototype()),
                    closure.captures(),
                    closure.defaults());
        } else if (instruction instanceof Creation.NewClass type) {
            return new CreationOps.NewClass(type.target(), type.baseClass(), type.name());
        } else if (instruction instanceof Creation.Append append) {
            return new CreationOps.Append(append.array(), append.source());
        } else if (instruction instanceof Creation.Spread spread) {
            return new CreationOps.Spread(spread.target(), spread.source());
        } else if (instruction instanceof Creation.Document document) {
            return new CreationOps.Document(document.register(), document.text());
        }
        throw new AssertionError(instruction);
    }
}
