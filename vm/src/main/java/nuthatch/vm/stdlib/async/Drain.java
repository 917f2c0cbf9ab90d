package nuthatch.vm.stdlib.async;

import nuthatch.vm.runtime.FrameView;
import nuthatch.vm.runtime.Generator;
import nuthatch.vm.runtime.NativeCall;
import nuthatch.vm.runtime.NativeFunction;
import nuthatch.vm.runtime.Nil;
import nuthatch.vm.runtime.Recovery;
import nuthatch.vm.runtime.ScriptError;

/**
 * Runs a loop's steps in rounds until it is idle, as {@code sq} does after the script. A fault is reported at the end of
 * the round after the one in which it happened, which leaves others time to await it.
 */
record Drain(EventLoop loop, NativeFunction then) {
    private static final int STEPS_PER_ROUND = 1024;
    private static final int MOST_ROUNDS = 10_000;

    /**
     * How far the drain has come.
     *
     * @param olderFaults how many faults there were when the round began
     */
    private record Progress(int round, int steps, int olderFaults) {
        Progress stepped() {
            return new Progress(round, steps + 1, olderFaults);
        }
    }

    int start(NativeCall call) {
        return proceed(call, new Progress(1, 0, loop.faultCount()));
    }

    private int proceed(NativeCall call, Progress from) {
        Progress progress = from;
        while (true) {
            EventLoop.Step step = progress.steps() < STEPS_PER_ROUND ? loop.takeStep() : null;
            if (step != null) {
                progress = progress.stepped();
                if (step.waiter() instanceof Task task) {
                    Turn turn = new Turn(this, task, progress);
                    return call.resumeThen(task.generator(), sent(step), turn, turn);
                }
                call.vm().ticker().heartbeat();
                ((Combination.Input) step.waiter()).takeTurn(loop, step.outcome());
                continue;
            }
            loop.reportFaults(call.fiber(), progress.olderFaults());
            if (!loop.hasWork()) {
                return end(call, loop.hasFailed());
            } else if (progress.round() == MOST_ROUNDS) {
                call.vm()
                        .output()
                        .error("[sqasync] async drain hit max iterations (" + MOST_ROUNDS + ") -- deadlock?\n");
                return end(call, true);
            }
            progress = new Progress(progress.round() + 1, 0, loop.faultCount());
        }
    }

    private int end(NativeCall call, boolean failed) {
        call.push(failed);
        return then.call(call);
    }

    private static Object sent(EventLoop.Step step) {
        if (step.outcome() instanceof Outcome.Fault fault) {
            return fault.toError();
        }
        return step.outcome() == null ? Nil.NULL : step.outcome().value();
    }

    /** What follows when a task awaits, returns or throws. */
    private record Turn(Drain drain, Task task, Progress progress) implements NativeFunction, Recovery {
        @Override
        public int call(NativeCall call) {
            Object value = call.pop();
            if (task.generator().state() == Generator.State.DEAD) {
                drain.loop.finish(task, new Outcome.Fulfilled(value));
            } else {
                drain.loop.await(task, value);
            }
            return drain.proceed(call, progress);
        }

        @Override
        public int recover(NativeCall call, ScriptError error) {
            call.fiber().setLastError(Nil.NULL);
            drain.loop.finish(task, Outcome.Fault.of(error));
            return drain.proceed(call, progress);
        }

        @Override
        public boolean catches(FrameView frame, ScriptError error) {
            return Forecast.isHandled(task.future(), error.value());
        }
    }
}
