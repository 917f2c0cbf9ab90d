package nuthatch.vm.stdlib;

import nuthatch.vm.runtime.Array;
import nuthatch.vm.runtime.NativeCall;
import nuthatch.vm.runtime.NativeFunction;
import nuthatch.vm.runtime.Nil;
import nuthatch.vm.syntax.Type;

/**
 * The stable sort of Quirrel 4.53, with its comparisons in its order. Each block of 32 elements is sorted by binary
 * insertion after the run that it begins with; then neighbouring stretches of doubling width are merged from the back.
 * It can stop at every comparison, since its state lies in the native's frame. It sorts the indices of the elements and
 * moves those only at the end, so a failure leaves the array as it was.
 */
final class MergeSort {
    private static final int BLOCK = 32;

    private static final int ARRAY = 1;

    /** Null to compare with {@code <=>}. */
    private static final int COMPARATOR = 2;

    /** What is compared in place of each element. */
    private static final int KEYS = 3;

    private static final int REVERSED = 4;

    /** The indices being sorted, and a copy of those of a merge's second half. */
    private static final int ORDER = 5;

    private static final int SPARE = 6;

    /** The {@link Question} being asked, and the two indices that it is about. */
    private static final int QUESTION = 7;

    private static final int FIRST = 8;
    private static final int SECOND = 9;

    /** The stretch being worked on. In a merge, its first half has the width; before the merges, that is 0. */
    private static final int START = 10;

    private static final int END = 11;
    private static final int WIDTH = 12;

    /** In a block, the first index that is not yet in its place. In a merge, the place to fill next. */
    private static final int NEXT = 13;

    /** In a block, the bounds of the search for that place. In a merge, the last index left of each half. */
    private static final int LEFT = 14;

    private static final int RIGHT = 15;

    /** What it means if the first of a pair sorts before the second. */
    private enum Question {
        /** The block begins with a falling run. */
        DIRECTION,
        RISING_RUN_ENDS,
        FALLING_RUN_GOES_ON,
        BELONGS_FURTHER_LEFT,
        HALVES_NEED_MERGING,
        HALVES_CHANGE_PLACES,
        LEFT_HALF_HAS_THE_GREATEST
    }

    private static final Question[] QUESTIONS = Question.values();

    private MergeSort() {}

    /** The body of {@code sort} and {@code sort_reversed}. */
    static int sort(NativeCall call, boolean reversed) {
        Array array = (Array) CommonMethods.mutableSelf(call);
        // Quirrel ignores a comparator that has further arguments after it.
        call.setTop(call.top() == COMPARATOR ? COMPARATOR : ARRAY);
        return array.size() < 2 ? CommonMethods.returnSelf(call) : start(call, array.copy(), reversed);
    }

    /** The body of {@code sortby} and {@code sortby_reversed}. */
    static NativeFunction byKey(boolean reversed) {
        return new KeyLoop(reversed);
    }

    private static final class KeyLoop extends ElementLoop {
        private static final int SIZE = 3;

        private final boolean reversed;

        KeyLoop(boolean reversed) {
            super(Reading.FIXED);
            this.reversed = reversed;
        }

        @Override
        public int call(NativeCall call) {
            int size = ((Array) CommonMethods.mutableSelf(call)).size();
            if (size < 2) {
                return CommonMethods.returnSelf(call);
            }
            call.pushInteger(size);
            prepare(call, ARRAY, 2);
            call.set(RESULT, new Array(call.heap(), size));
            return advance(call);
        }

        @Override
        boolean accept(NativeCall call) {
            Comparators.requireSize(call.array(ARRAY), at(call, SIZE));
            call.popElement(call.array(RESULT), at(call, KEY));
            return true;
        }

        @Override
        int finish(NativeCall call) {
            Array keys = call.array(RESULT);
            call.setTop(ARRAY);
            return start(call, keys, reversed);
        }
    }

    private static int start(NativeCall call, Array keys, boolean reversed) {
        call.setTop(COMPARATOR);
        call.push(keys);
        call.push(reversed);
        Array order = new Array(call.heap(), keys.size());
        call.push(order);
        call.push(new Array(call.heap()));
        for (int index = 0; index < keys.size(); index++) {
            call.vm().ticker().heartbeat();
            call.pushInteger(index);
            call.popElement(order, index);
        }
        while (call.top() < RIGHT) {
            call.pushInteger(0);
        }
        beginStretch(call);
        if (call.type(COMPARATOR) != Type.NULL) {
            return callComparator(call);
        }
        do {
            call.vm().ticker().heartbeat();
            pushPair(call);
        } while (answer(call, call.compare(-2, -1) < 0));
        return moveElements(call);
    }

    private static int callComparator(NativeCall call) {
        call.pushCopy(COMPARATOR);
        call.push(Nil.NULL);
        pushPair(call);
        return call.callThen(3, false, MergeSort::compared, Comparators::failed);
    }

    private static int compared(NativeCall call) {
        return answer(call, Comparators.result(call) < 0) ? callComparator(call) : moveElements(call);
    }

    private static void pushPair(NativeCall call) {
        boolean reversed = call.isTrue(REVERSED);
        call.pushRawElement(call.array(KEYS), at(call, reversed ? SECOND : FIRST));
        call.pushRawElement(call.array(KEYS), at(call, reversed ? FIRST : SECOND));
    }

    /** Acts on the answer to the question asked. Like the methods that it calls, says whether it has asked another. */
    private static boolean answer(NativeCall call, boolean yes) {
        call.setTop(RIGHT);
        Comparators.requireSize(call.array(ARRAY), call.array(KEYS).size());
        return switch (QUESTIONS[at(call, QUESTION)]) {
            case DIRECTION -> extendRun(call, yes);
            case RISING_RUN_ENDS -> yes ? endRun(call, false) : extendRun(call, false);
            case FALLING_RUN_GOES_ON -> yes ? extendRun(call, true) : endRun(call, true);
            case BELONGS_FURTHER_LEFT -> {
                int probe = (at(call, LEFT) + at(call, RIGHT)) >>> 1;
                call.setInteger(yes ? RIGHT : LEFT, yes ? probe : probe + 1L);
                yield searchPlace(call);
            }
            case HALVES_NEED_MERGING ->
                yes
                        ? askAbout(call, Question.HALVES_CHANGE_PLACES, at(call, END) - 1, at(call, START))
                        : beginStretch(call);
            case HALVES_CHANGE_PLACES -> beginMerge(call, yes);
            case LEFT_HALF_HAS_THE_GREATEST -> {
                takeLast(call, yes ? LEFT : RIGHT);
                yield merge(call);
            }
        };
    }

    /** Goes on to the next block or, after the last, to the next two halves. */
    private static boolean beginStretch(NativeCall call) {
        int size = call.array(ORDER).size();
        int start = at(call, END);
        int width = at(call, WIDTH);
        if (start + Math.max(1, width) >= size) {
            start = 0;
            width = Math.max(BLOCK, 2 * width);
            if (width >= size) {
                return false;
            }
        }
        call.setInteger(START, start);
        call.setInteger(END, Math.min(size, start + Math.max(BLOCK, 2 * width)));
        call.setInteger(WIDTH, width);
        call.setInteger(NEXT, start + 1L);
        return width == 0
                ? askAbout(call, Question.DIRECTION, start + 1, start)
                : askAbout(call, Question.HALVES_NEED_MERGING, start + width, start + width - 1);
    }

    private static boolean extendRun(NativeCall call, boolean falling) {
        int next = at(call, NEXT) + 1;
        call.setInteger(NEXT, next);
        return next == at(call, END)
                ? endRun(call, falling)
                : askAbout(call, falling ? Question.FALLING_RUN_GOES_ON : Question.RISING_RUN_ENDS, next, next - 1);
    }

    private static boolean endRun(NativeCall call, boolean falling) {
        for (int low = at(call, START), high = at(call, NEXT) - 1; falling && low < high; low++, high--) {
            call.array(ORDER).swap(low, high);
        }
        return beginInsertion(call);
    }

    private static boolean beginInsertion(NativeCall call) {
        call.copy(START, LEFT);
        call.copy(NEXT, RIGHT);
        return at(call, NEXT) == at(call, END) ? beginStretch(call) : searchPlace(call);
    }

    private static boolean searchPlace(NativeCall call) {
        int left = at(call, LEFT);
        int right = at(call, RIGHT);
        int next = at(call, NEXT);
        if (left < right) {
            return askAbout(call, Question.BELONGS_FURTHER_LEFT, next, (left + right) >>> 1);
        }
        for (int place = next; place > left; place--) {
            call.array(ORDER).swap(place, place - 1);
        }
        call.setInteger(NEXT, next + 1L);
        return beginInsertion(call);
    }

    private static boolean beginMerge(NativeCall call, boolean halvesChangePlaces) {
        int middle = at(call, START) + at(call, WIDTH);
        Array spare = call.array(SPARE);
        spare.resize(0, Nil.NULL);
        spare.addAll(call.array(ORDER), middle, at(call, END));
        call.setInteger(NEXT, at(call, END) - 1L);
        call.setInteger(LEFT, middle - 1L);
        call.setInteger(RIGHT, spare.size() - 1L);
        while (halvesChangePlaces && at(call, LEFT) >= at(call, START)) {
            takeLast(call, LEFT);
        }
        return merge(call);
    }

    private static boolean merge(NativeCall call) {
        if (at(call, LEFT) >= at(call, START) && at(call, RIGHT) >= 0) {
            call.pushRawElement(call.array(SPARE), at(call, RIGHT));
            call.pushRawElement(call.array(ORDER), at(call, LEFT));
            return ask(call, Question.LEFT_HALF_HAS_THE_GREATEST);
        }
        while (at(call, RIGHT) >= 0) {
            takeLast(call, RIGHT);
        }
        return beginStretch(call);
    }

    /** Moves the last index that is left of a half to its place. */
    private static void takeLast(NativeCall call, int half) {
        call.vm().ticker().heartbeat();
        call.pushRawElement(call.array(half == LEFT ? ORDER : SPARE), at(call, half));
        call.popElement(call.array(ORDER), at(call, NEXT));
        call.setInteger(half, at(call, half) - 1L);
        call.setInteger(NEXT, at(call, NEXT) - 1L);
    }

    /** Asks about the indices at two places of the order. */
    private static boolean askAbout(NativeCall call, Question question, int first, int second) {
        call.pushRawElement(call.array(ORDER), first);
        call.pushRawElement(call.array(ORDER), second);
        return ask(call, question);
    }

    /** Pops the two indices to ask about. */
    @SuppressWarnings("EnumOrdinal") // The number never leaves the frame.
    private static boolean ask(NativeCall call, Question question) {
        call.popInto(SECOND);
        call.popInto(FIRST);
        call.setInteger(QUESTION, question.ordinal());
        return true;
    }

    private static int moveElements(NativeCall call) {
        Array array = call.array(ARRAY);
        Array unsorted = array.copy();
        call.push(unsorted);
        for (int place = 0; place < array.size(); place++) {
            call.vm().ticker().heartbeat();
            call.pushRawElement(call.array(ORDER), place);
            call.pushRawElement(unsorted, at(call, -1));
            call.popElement(array, place);
            call.setTop(RIGHT + 1);
        }
        return CommonMethods.returnSelf(call);
    }

    private static int at(NativeCall call, int index) {
        return (int) call.integer(index);
    }
}
