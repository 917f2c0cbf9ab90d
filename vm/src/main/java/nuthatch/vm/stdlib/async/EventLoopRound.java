package nuthatch.vm.stdlib.async;

import nuthatch.vm.runtime.ErrorContinuation;
import nuthatch.vm.runtime.FrameView;
import nuthatch.vm.runtime.Generator;
import nuthatch.vm.runtime.NativeCall;
import nuthatch.vm.runtime.NativeFunction;
import nuthatch.vm.runtime.Nil;
import nuthatch.vm.runtime.ScriptError;

/**
 * Runs a loop's steps until it is idle or has taken the most that one round may. A fault is reported at the end of the
 * round after the one in which it happened, which leaves others time to await it.
 *
 * @param olderFaults how many faults there were when the round began
 */
record EventLoopRound(EventLoop loop, int olderFaults, NativeFunction then) {
    private static final int MOST_STEPS = 1024;

    int proceed(NativeCall call, int taken) {
        for (int steps = taken; steps < MOST_STEPS; steps++) {
            EventLoop.Step step = loop.takeStep();
            if (step == null) {
                break;
            } else if (step.waiter() instanceof Task task) {
                Turn turn = new Turn(this, task, steps + 1);
                return call.resumeThen(task.generator(), sent(step), turn, turn);
            }
            call.vm().ticker().heartbeat();
            if (step.waiter() instanceof Combination.Input input) {
                input.takeTurn(loop, step.outcome());
            } else if (step.waiter().future().outcome() == null) {
                loop.settle(step.waiter().future(), new FutureResult.Fulfilled(Nil.NULL));
            }
        }
        loop.reportFaults(call.fiber(), olderFaults);
        return then.call(call);
    }

    private static Object sent(EventLoop.Step step) {
        if (step.outcome() instanceof FutureResult.Fault fault) {
            return fault.toError();
        }
        return step.outcome() == null ? Nil.NULL : step.outcome().value();
    }

    /** What follows when a task awaits, returns or throws. */
    private record Turn(EventLoopRound round, Task task, int steps) implements NativeFunction, ErrorContinuation {
        @Override
        public int call(NativeCall call) {
            Object value = call.pop();
            if (task.generator().state() == Generator.State.DEAD) {
                round.loop.finish(task, new FutureResult.Fulfilled(value));
            } else {
                round.loop.await(task, value);
            }
            return round.proceed(call, steps);
        }

        @Override
        public int recover(NativeCall call, ScriptError error) {
            call.fiber().setLastError(Nil.NULL);
            round.loop.finish(task, FutureResult.Fault.of(error));
            return round.proceed(call, steps);
        }

        @Override
        public boolean catches(FrameView frame, ScriptError error) {
            return CatchPrediction.isHandled(task.future(), error.value());
        }
    }
}
