package nuthatch.vm.stdlib.text;

import nuthatch.vm.stdlib.text.RegexpNode.Anchor;
import nuthatch.vm.stdlib.text.RegexpNode.Bounds;

/**
 * One state of a compiled pattern. States name one another by their index in the program. One with several ways
 * forward takes the preferred way and leaves the next on the matcher's trail.
 */
sealed interface RegexpState
        permits RegexpState.Consume,
                RegexpState.ConsumeBalanced,
                RegexpState.Check,
                RegexpState.Mark,
                RegexpState.Fork,
                RegexpState.Run,
                RegexpState.GiveBack,
                RegexpState.CaptureLastOfRun,
                RegexpState.Finish,
                RegexpLoop.Enter,
                RegexpLoop.EndRound,
                RegexpLoop.RetryPadding {
    int FAIL = -1;
    int SUCCEED = -2;

    /** Returns the index of the next state, {@link #FAIL} or {@link #SUCCEED}. */
    int step(RegexpMatcher matcher) throws TextException;

    record Consume(ByteSet members, int next) implements RegexpState {
        @Override
        public int step(RegexpMatcher matcher) {
            if (!members.contains(matcher.subject.at(matcher.position))) {
                return FAIL;
            }
            matcher.position++;
            return next;
        }
    }

    record ConsumeBalanced(char open, char close, int next) implements RegexpState {
        @Override
        public int step(RegexpMatcher matcher) {
            if (matcher.subject.at(matcher.position) != open) {
                return FAIL;
            }
            int depth = 0;
            do {
                char current = matcher.subject.at(matcher.position++);
                if (current == Cursor.END) {
                    return FAIL;
                } else if (current == open) {
                    depth++;
                } else if (current == close) {
                    depth--;
                }
                matcher.budget.spendFreely(1);
            } while (depth > 0);
            return next;
        }
    }

    record Check(Anchor anchor, int next) implements RegexpState {
        @Override
        public int step(RegexpMatcher matcher) {
            return matcher.subject.satisfies(anchor, matcher.position) ? next : FAIL;
        }
    }

    /** Records the position as one end of a group. */
    record Mark(int register, int next) implements RegexpState {
        @Override
        public int step(RegexpMatcher matcher) throws TextException {
            matcher.budget.spend(1);
            matcher.set(register, matcher.position);
            return next;
        }
    }

    record Fork(int preferred, int other) implements RegexpState {
        @Override
        public int step(RegexpMatcher matcher) throws TextException {
            matcher.offer(other, matcher.position);
            return preferred;
        }
    }

    /**
     * A repeated single byte. It takes all it can, and {@link GiveBack} follows it; the pair needs constant space
     * however long the run.
     */
    record Run(ByteSet members, Bounds bounds, int startRegister, int next) implements RegexpState {
        @Override
        public int step(RegexpMatcher matcher) throws TextException {
            int length = members.span(matcher.subject.text(), matcher.position, bounds.max());
            matcher.budget.spend(length);
            if (length < bounds.min()) {
                return FAIL;
            }
            matcher.set(startRegister, matcher.position);
            matcher.position += length;
            return next;
        }
    }

    record GiveBack(int min, int startRegister, int self, int next) implements RegexpState {
        @Override
        public int step(RegexpMatcher matcher) throws TextException {
            if (matcher.position - matcher.get(startRegister) > min) {
                matcher.offer(self, matcher.position - 1);
            }
            return next;
        }
    }

    /** The group in {@code (x)*}. Alone among groups, it forgets an earlier capture when it repeats no times. */
    record CaptureLastOfRun(int group, int startRegister, int next) implements RegexpState {
        @Override
        public int step(RegexpMatcher matcher) throws TextException {
            boolean empty = matcher.position == matcher.get(startRegister);
            matcher.set(RegexpProgram.beginRegister(group), empty ? 0 : matcher.position - 1);
            matcher.set(RegexpProgram.endRegister(group), empty ? 0 : matcher.position);
            return next;
        }
    }

    record Finish() implements RegexpState {
        @Override
        public int step(RegexpMatcher matcher) {
            return matcher.mayFinish() ? SUCCEED : FAIL;
        }
    }
}
