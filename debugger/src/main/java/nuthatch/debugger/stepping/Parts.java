package nuthatch.debugger.stepping;

import nuthatch.vm.bytecode.Arithmetic;
import nuthatch.vm.bytecode.Branch;
import nuthatch.vm.bytecode.Creation;
import nuthatch.vm.bytecode.FunctionCode;
import nuthatch.vm.bytecode.Instruction;
import nuthatch.vm.bytecode.Load;
import nuthatch.vm.bytecode.Relation;
import nuthatch.vm.bytecode.SlotAccess;
import nuthatch.vm.bytecode.Transfer;
import nuthatch.vm.syntax.Expression;
import nuthatch.vm.syntax.Expression.BinaryOperator;
import nuthatch.vm.syntax.Node;
import nuthatch.vm.syntax.Span;
import nuthatch.vm.syntax.Statement;
import org.jspecify.annotations.Nullable;

/**
 * Says which instructions of a function evaluate a part of an expression, and where each leaves its value. The other
 * instructions only fetch names and literals, build containers and jump.
 */
final class Parts {
    record Part(Span span, Result result) {}

    sealed interface Result {}

    record InRegister(int register) implements Result {}

    /** A condition makes no bool. Its value shows in whether the instruction has jumped. */
    record Decision(boolean ifJumped) implements Result {}

    /** Nothing to stop after: the frame is left, or a later instruction finishes the part. */
    record Unfinished() implements Result {}

    private final FunctionCode code;
    private final SyntaxIndex syntax;

    Parts(FunctionCode code, SyntaxIndex syntax) {
        this.code = code;
        this.syntax = syntax;
    }

    /** The part that is complete once a frame has gone from one position to the next, if any. */
    @Nullable
    Part finishedBetween(int position, int next) {
        Instruction instruction = code.instruction(position);
        boolean isFirstEvaluation = instruction instanceof Branch.Memo memo && next != memo.destination();
        // A throw leads to a position that is no successor.
        Part part = isFirstEvaluation || !instruction.successors(position).contains(next) ? null : at(position);
        return part == null || part.result instanceof Unfinished ? null : part;
    }

    /** The part that an instruction evaluates, if any. */
    @Nullable
    Part at(int position) {
        if (position >= code.infos().size() - LineStarts.IMPLICIT_RETURN) {
            return null;
        }
        Instruction instruction = code.instruction(position);
        Node node = syntax.at(spanAt(position));
        Span span = node == null ? spanAt(position) : node.span();
        if (instruction instanceof Branch branch) {
            return ofBranch(position, branch, node, span);
        } else if (instruction instanceof Transfer transfer) {
            return ofTransfer(transfer, node, span);
        } else if (storedBy(instruction) != Instruction.NONE) {
            return node instanceof Expression.Member ? null : ofUpdate(position, storedBy(instruction));
        } else if (instruction instanceof Arithmetic) {
            return isStoredLater(position) ? null : ofUpdate(position, instruction.target());
        } else if (instruction instanceof Load.Memoize memoize) {
            Part inner = at(position - 1);
            return inner != null && inner.span.equals(span) ? null : new Part(span, new InRegister(memoize.register()));
        }
        boolean reads = instruction instanceof SlotAccess.GetField
                || instruction instanceof SlotAccess.GetIndex
                || instruction instanceof SlotAccess.Delete;
        return reads || isFolded(instruction, node) ? new Part(span, new InRegister(instruction.target())) : null;
    }

    /** What to point at while an instruction is in progress, or has thrown. */
    @Nullable
    Span inProgressAt(int position) {
        Node node = syntax.at(spanAt(position));
        if (node instanceof Statement.Foreach loop) {
            return loop.container().span();
        } else if (node instanceof Expression.Member member) {
            return member.key().span();
        } else if (node instanceof Expression.ClassLiteral type
                && type.base() != null
                && code.instruction(position) instanceof Creation.NewClass) {
            return type.base().span();
        }
        boolean isLeaving =
                node instanceof Statement.Throw || node instanceof Statement.Return || node instanceof Statement.Yield;
        return node instanceof Statement && !isLeaving ? null : spanAt(position);
    }

    /** Whether an instruction is a call that someone has written, which that of a template string is not. */
    boolean isWrittenCall(int position) {
        return code.instruction(position) instanceof Transfer.Call
                && !(syntax.at(spanAt(position)) instanceof Expression.Template);
    }

    private static @Nullable Part ofTransfer(Transfer transfer, @Nullable Node node, Span span) {
        if (transfer instanceof Transfer.Call || transfer instanceof Transfer.Resume) {
            return new Part(span, new InRegister(transfer.target()));
        } else if (transfer instanceof Transfer.Yield pause) {
            return new Part(span, node instanceof Expression ? new InRegister(pause.kept()) : new Unfinished());
        }
        boolean leaves = transfer instanceof Transfer.Return || transfer instanceof Transfer.Throw;
        return leaves ? new Part(span, new Unfinished()) : null;
    }

    private @Nullable Part ofBranch(int position, Branch branch, @Nullable Node node, Span span) {
        if (branch instanceof Branch.Memo memo) {
            return new Part(span, new InRegister(memo.target()));
        } else if (branch instanceof Branch.IfTrue test && node instanceof Expression.Name) {
            // A checkpoint may be taken at a jump backwards, and does not keep a register that is no longer live.
            boolean loops = test.destination() <= position;
            return new Part(span, loops ? new Decision(test.wanted()) : new InRegister(test.register()));
        } else if (branch instanceof Branch.IfEqual test && node instanceof Statement.Case clause) {
            return new Part(clause.value().span(), new Decision(test.wanted()));
        }
        Boolean ifJumped = node instanceof Expression.Binary binary ? valueIfJumped(branch, binary.operator()) : null;
        if (ifJumped == null) {
            return null;
        }
        boolean makesBool = code.instruction(position + 1) instanceof Load.Immediate
                && spanAt(position + 1).equals(span);
        return new Part(span, makesBool ? new Unfinished() : new Decision(ifJumped));
    }

    /** Null unless the branch is the comparison that the operator stands for. */
    private static @Nullable Boolean valueIfJumped(Branch branch, BinaryOperator operator) {
        if (branch instanceof Branch.IfOrdered test) {
            return isWritten(test.relation(), operator);
        } else if (branch instanceof Branch.IfOrderedInteger test) {
            return isWritten(test.relation(), operator);
        } else if (branch instanceof Branch.IfEqual test) {
            return test.wanted() == (operator == BinaryOperator.EQUAL);
        } else if (branch instanceof Branch.IfNull test && operator != BinaryOperator.COALESCE) {
            return test.wanted() == (operator == BinaryOperator.EQUAL);
        }
        return null;
    }

    /** Otherwise the branch tests the negation of what is written. */
    private static boolean isWritten(Relation relation, BinaryOperator operator) {
        return operator
                == switch (relation) {
                    case LESS -> BinaryOperator.LESS;
                    case LESS_OR_EQUAL -> BinaryOperator.LESS_OR_EQUAL;
                    case GREATER -> BinaryOperator.GREATER;
                    case GREATER_OR_EQUAL -> BinaryOperator.GREATER_OR_EQUAL;
                };
    }

    /** The value of {@code x++}, if anything uses it, is a copy that was made just before. */
    private Part ofUpdate(int position, int register) {
        Span span = updateAt(position);
        int copy = position - (code.instruction(position) instanceof Arithmetic ? 1 : 2);
        int result = copy >= 0
                        && code.instruction(copy) instanceof Load.Move move
                        && spanAt(copy).equals(span)
                        && syntax.at(span) instanceof Expression.Increment
                ? move.target()
                : register;
        return new Part(span, new InRegister(result));
    }

    /** An update of a slot or a free variable is one part, which ends with the store. */
    private boolean isStoredLater(int position) {
        int next = position + (code.instruction(position + 1) instanceof Load.CheckType ? 2 : 1);
        return storedBy(code.instruction(next)) != Instruction.NONE
                && updateAt(next).equals(spanAt(position));
    }

    /** The instruction that writes a slot has the span of that slot alone. */
    private Span updateAt(int position) {
        Instruction instruction = code.instruction(position);
        boolean setsSlot = instruction instanceof SlotAccess.SetField || instruction instanceof SlotAccess.SetIndex;
        return setsSlot ? syntax.updateOf(spanAt(position)) : spanAt(position);
    }

    private static int storedBy(Instruction instruction) {
        if (instruction instanceof SlotAccess.SetField set) {
            return set.source();
        } else if (instruction instanceof SlotAccess.SetIndex set) {
            return set.source();
        } else if (instruction instanceof SlotAccess.NewSlot set) {
            return set.source();
        }
        return instruction instanceof Load.SetFree set ? set.source() : Instruction.NONE;
    }

    /** Whether it loads the value of something that would have been computed, or the bool of a comparison. */
    private boolean isFolded(Instruction instruction, @Nullable Node node) {
        boolean isComputed = node instanceof Expression.Binary
                || node instanceof Expression.Unary
                || node instanceof Expression.Conditional
                || node instanceof Expression.Call
                || node instanceof Expression.Field
                // A call of an element begins by loading a null in its place.
                || (node instanceof Expression.Index && !syntax.isCallee(node.span()));
        return isComputed && (instruction instanceof Load.Immediate || instruction instanceof Load.Constant);
    }

    private Span spanAt(int position) {
        return code.info(position).span();
    }
}
