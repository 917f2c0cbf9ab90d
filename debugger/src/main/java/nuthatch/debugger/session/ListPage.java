package nuthatch.debugger.session;

import java.util.List;
import java.util.function.IntFunction;
import java.util.stream.IntStream;

/**
 * A stretch of a list that may be long.
 *
 * @param total the length of the whole list
 */
public record ListPage<T>(List<T> items, int total) {
    public static <T> ListPage<T> of(int total, int start, int count, IntFunction<T> item) {
        if (start < 0 || count < 0) {
            throw new RequestRefused("a page cannot have a negative start or count");
        }
        int end = (int) Math.min(total, (long) start + count);
        return new ListPage<>(IntStream.range(start, end).mapToObj(item).toList(), total);
    }
}
