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
import nuthatch.debugger.lab.ledger.Ledger;
import nuthatch.debugger.lab.ledger.Move;
import nuthatch.debugger.lab.ledger.Narrator;
import nuthatch.debugger.lab.ledger.Touch;
import nuthatch.debugger.lab.ledger.Wording;
import nuthatch.debugger.lab.mistakes.Mistake.Kind;
import nuthatch.vm.api.CFunction;

/** Looks at calls that have failed or been refused. A failure that the program tests for is no mistake, a count aside. */
final class Failures implements HostListener {
    private final Mistakes mistakes;
    private final Ledger ledger;

    private final Reports reports;

    Failures(Mistakes mistakes, Ledger ledger, Reports reports) {
        this.mistakes = mistakes;
        this.ledger = ledger;

        this.reports = reports;
    }

    @Override
    public void callReturned(CallReturned event) {
        ApiCall call = event.call();
        Move move = ledger.last();
        if (call.frame() == null || !move.failed() || explainsCount(move)) {
            return;
        }
        ApiFunction function = move.function();
        boolean dropped = call.site().resultUse() == ResultUse.DROPPED;
        boolean cannotTell = !function.returnsStatus() || function.facts().kind() == CFunction.Kind.QUESTION;
        Supplier<String> what = () -> Narrator.sentence(move) + shifted(move);
        Optional<Touch> wrong = move.wrongType();
        if (wrong.isPresent() && (dropped || cannotTell)) {
            mistakes.add(Kind.WRONG_TYPE, call.place(), () -> wrongType(move, wrong.get()) + " " + what.get());
        } else if (dropped && !(reports.hasHandlerHeard() && pushesNothing(move))) {
            mistakes.add(
                    Kind.IGNORED_FAILURE,
                    call.place(),
                    () -> what.get() + " Nothing looks at the result, so the code below goes on as if it had worked."
                            + (function.returnsStatus() ? " Test it with SQ_FAILED." : ""));
        }
    }

    private static boolean pushesNothing(Move move) {
        return move.function().effect().pushes().stream().allMatch(item -> move.sizeOf(item) == 0);
    }

    private boolean explainsCount(Move move) {
        return move.function().facts().kind() == CFunction.Kind.CALL && new Counts(mistakes, move).explain();
    }

    private static String wrongType(Move move, Touch touch) {
        String index = touch.item().index();
        return "`" + move.function().name() + "` needs the type "
                + String.join("|", touch.item().types()) + " at index "
                + (index.isEmpty()
                        ? touch.index() - move.topBefore() - 1
                        : move.call().number(index))
                + ", not " + Wording.kind(touch.value()) + ".";
    }

    /** The usual cause: an index that was right before the operands were pushed. */
    private static String shifted(Move move) {
        List<Touch> touched = move.touched();
        return touched.stream()
                .skip(1)
                .filter(other -> other.slot().equals(touched.get(0).slot()))
                .findFirst()
                .map(operand -> " The index leads to the " + operand.name()
                        + " itself: each push moves the negative indices by one.")
                .orElse("");
    }

    @Override
    public void faulted(Faulted event) {
        Move move = ledger.current();
        switch (event.cause()) {
            case INDEX_OUT_OF_RANGE -> {
                if (move != null && !explainsCount(move)) {
                    mistakes.add(Kind.OUT_OF_RANGE, event.place(), event::message);
                }
            }
            case WRONG_TYPE -> {
                if (move != null) {
                    mistakes.add(Kind.WRONG_TYPE, event.place(), event::message);
                }
            }
            case USE_AFTER_RELEASE -> mistakes.add(Kind.USED_AFTER_RELEASE, event.place(), event::message);
            case OTHER -> {}
        }
    }
}
