package nuthatch.debugger.lab.mistakes;

import java.util.List;
import java.util.Optional;
import java.util.function.Supplier;
import nuthatch.debugger.lab.catalogue.ApiFunction;
import nuthatch.debugger.lab.ledger.Ledger;
import nuthatch.debugger.lab.ledger.Move;
import nuthatch.debugger.lab.ledger.Narrator;
import nuthatch.debugger.lab.ledger.Touch;
import nuthatch.debugger.lab.ledger.Wording;
import nuthatch.debugger.lab.machine.ApiCall;
import nuthatch.debugger.lab.machine.Observer;
import nuthatch.debugger.lab.memory.Fault;
import nuthatch.debugger.lab.mistakes.Mistake.Kind;
import nuthatch.debugger.lab.syntax.Place;
import nuthatch.debugger.lab.typing.Code;
import nuthatch.vm.api.ApiMisuse;
import nuthatch.vm.api.CFunction;
import nuthatch.vm.api.HostVm;

/** Looks at calls that have failed or been refused. A failure that the program tests for is no mistake, a count aside. */
final class Failures implements Observer {
    private final Mistakes mistakes;
    private final Ledger ledger;
    private final Wording wording;
    private final Narrator narrator;
    private final Reports reports;

    Failures(Mistakes mistakes, Ledger ledger, Wording wording, Narrator narrator, Reports reports) {
        this.mistakes = mistakes;
        this.ledger = ledger;
        this.wording = wording;
        this.narrator = narrator;
        this.reports = reports;
    }

    @Override
    public void afterCall(ApiCall call) {
        Move move = ledger.last();
        HostVm v = call.vm();
        if (v == null || !move.failed() || explainsCount(move)) {
            return;
        }
        ApiFunction function = call.function();
        boolean dropped = call.site().use() == Code.ApiCall.Use.DROPPED;
        boolean cannotTell = !function.returnsStatus() || function.facts().kind() == CFunction.Kind.QUESTION;
        Supplier<String> what = () -> narrator.sentence(move, v.fiber().lastError()) + shifted(move);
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
        return move.call().function().effect().pushes().stream().allMatch(item -> move.sizeOf(item) == 0);
    }

    private boolean explainsCount(Move move) {
        return move.call().function().facts().kind() == CFunction.Kind.CALL
                && new Counts(mistakes, wording, move).explain();
    }

    private String wrongType(Move move, Touch touch) {
        String index = touch.item().index();
        return "`" + move.call().function().name() + "` needs the type "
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
    public void faulted(Fault fault, Place place) {
        Supplier<String> explanation = () -> String.valueOf(fault.getMessage());
        Move move = ledger.current();
        if (fault.kind() == Fault.Kind.RELEASED) {
            mistakes.add(Kind.USED_AFTER_RELEASE, place, explanation);
        } else if (fault.getCause() instanceof ApiMisuse misuse && move != null) {
            switch (misuse.kind()) {
                case OUT_OF_RANGE -> {
                    if (!explainsCount(move)) {
                        mistakes.add(Kind.OUT_OF_RANGE, place, explanation);
                    }
                }
                case WRONG_TYPE -> mistakes.add(Kind.WRONG_TYPE, place, explanation);
                case RELEASED -> mistakes.add(Kind.USED_AFTER_RELEASE, place, explanation);
                case NOT_ALLOWED -> {}
            }
        }
    }
}
