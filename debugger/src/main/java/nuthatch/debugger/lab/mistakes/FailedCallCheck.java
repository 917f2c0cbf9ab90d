package nuthatch.debugger.lab.mistakes;

import java.util.List;
import java.util.Optional;
import java.util.function.Supplier;
import nuthatch.debugger.lab.catalogue.ApiFunction;
import nuthatch.debugger.lab.event.ApiCall;
import nuthatch.debugger.lab.event.HostEvent.CallReturned;
import nuthatch.debugger.lab.event.HostEvent.Faulted;
import nuthatch.debugger.lab.event.HostListener;
import nuthatch.debugger.lab.event.ResultUse;
import nuthatch.debugger.lab.mistakes.Mistake.Kind;
import nuthatch.debugger.lab.tracking.Narrator;
import nuthatch.debugger.lab.tracking.SlotTracker;
import nuthatch.debugger.lab.tracking.StackOperand;
import nuthatch.debugger.lab.tracking.TrackedCall;
import nuthatch.debugger.lab.tracking.Wording;
import nuthatch.vm.api.CFunction;

/** Looks at calls that have failed or been refused. A failure that the program tests for is no mistake, unless a wrong count or index caused it. */
final class FailedCallCheck implements HostListener {
    private final MistakeFinder mistakes;
    private final SlotTracker tracker;

    private final DuplicateErrorCheck reports;

    FailedCallCheck(MistakeFinder mistakes, SlotTracker tracker, DuplicateErrorCheck reports) {
        this.mistakes = mistakes;
        this.tracker = tracker;

        this.reports = reports;
    }

    @Override
    public void callReturned(CallReturned event) {
        ApiCall call = event.call();
        TrackedCall tracked = tracker.last();
        if (call.frame() == null || !tracked.failed() || explainsCount(tracked)) {
            return;
        }
        ApiFunction function = tracked.function();
        boolean dropped = call.site().resultUse() == ResultUse.DROPPED;
        boolean cannotTell = !function.returnsStatus() || function.facts().kind() == CFunction.Kind.QUESTION;
        Supplier<String> what = () -> Narrator.sentence(tracked) + shifted(tracked);
        Optional<StackOperand> wrong = tracked.wrongType();
        if (wrong.isPresent() && (dropped || cannotTell)) {
            mistakes.add(
                    Kind.WRONG_TYPE,
                    call.place(),
                    () -> wrongType(tracked, wrong.get()) + Narrator.effectOfFailure(tracked) + shifted(tracked));
        } else if (!shifted(tracked).isEmpty()) {
            mistakes.add(Kind.WRONG_TYPE, call.place(), what);
        } else if (dropped && !(reports.hasHandlerRun() && pushesNothing(tracked))) {
            mistakes.add(
                    Kind.IGNORED_FAILURE,
                    call.place(),
                    () -> what.get() + " Nothing looks at the result, so the code below goes on as if it had worked."
                            + (function.returnsStatus() ? " Test it with SQ_FAILED." : ""));
        }
    }

    private static boolean pushesNothing(TrackedCall tracked) {
        return tracked.function().effect().pushes().stream().allMatch(item -> tracked.sizeOf(item) == 0);
    }

    private boolean explainsCount(TrackedCall tracked) {
        return tracked.function().facts().kind() == CFunction.Kind.CALL
                && new ArgumentCountCheck(mistakes, tracked).explain();
    }

    private static String wrongType(TrackedCall tracked, StackOperand operand) {
        String index = operand.item().index();
        return "`" + tracked.function().name() + "` needs "
                + Wording.either(operand.item().types().stream()
                        .map(Wording::withArticle)
                        .toList()) + " at index "
                + (index.isEmpty()
                        ? operand.index() - tracked.topBefore() - 1
                        : tracked.call().number(index))
                + ", not " + Wording.withArticle(Wording.kind(operand.value())) + ".";
    }

    /**
     * Explains the usual cause, if it applies: a negative index that was right before the operands were pushed, and now
     * leads to one of them.
     */
    private static String shifted(TrackedCall tracked) {
        List<StackOperand> operands = tracked.operands();
        return operands.stream()
                .skip(1)
                .filter(other -> other.slot().equals(operands.get(0).slot()))
                .findFirst()
                .map(operand -> " The index leads to the " + operand.name() + " itself. The "
                        + operands.get(0).name()
                        + " must lie under that, and each push moves the negative indices by one.")
                .orElse("");
    }

    @Override
    public void faulted(Faulted event) {
        TrackedCall tracked = tracker.current();
        switch (event.cause()) {
            case INDEX_OUT_OF_RANGE -> {
                if (tracked != null && !explainsCount(tracked)) {
                    mistakes.add(Kind.OUT_OF_RANGE, event.place(), event::message);
                }
            }
            case WRONG_TYPE -> {
                if (tracked != null) {
                    mistakes.add(Kind.WRONG_TYPE, event.place(), event::message);
                }
            }
            case USE_AFTER_RELEASE -> mistakes.add(Kind.USED_AFTER_RELEASE, event.place(), event::message);
            case OTHER -> {}
        }
    }
}
