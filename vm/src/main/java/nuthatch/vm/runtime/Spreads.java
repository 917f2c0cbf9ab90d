package nuthatch.vm.runtime;

/** What {@code ...source} adds to the array or table of a literal. Values are read as {@code foreach} reads them. */
final class Spreads {
    private Spreads() {}

    static void intoArray(Array array, Object source) {
        if (Values.plain(source) instanceof Array elements) {
            append(array, elements, source);
        } else if (!Values.isNull(source)) {
            throw new ScriptError("only an array can be spread into an array, got " + Values.typeName(source));
        }
    }

    private static void append(Array array, Array elements, Object source) {
        int start = array.size();
        array.addAll(elements, 0, elements.size());
        for (int index = 0; index < elements.size(); index++) {
            if (source instanceof Frozen || elements.isWeak(index)) {
                array.set(start + index, Values.readThrough(source, elements.get(index)));
            }
        }
    }

    /** Gives the table with which the literal goes on. One that is still empty is replaced by a copy, order and all. */
    static Table intoTable(Fiber fiber, Table table, Object source) {
        Object plain = Values.plain(source);
        if (plain instanceof Table original && table.size() == 0) {
            return copy(original, source);
        } else if (plain instanceof Dictionary || plain instanceof Instance) {
            for (Iteration.Step step = Iteration.next(fiber, source, Nil.NULL);
                    step != null;
                    step = Iteration.next(fiber, source, step.cursor())) {
                table.put(step.key(), step.value());
            }
        } else if (!(plain instanceof Nil)) {
            throw new ScriptError(
                    "only a table, a class or an instance can be spread into a table, got " + Values.typeName(source));
        }
        return table;
    }

    private static Table copy(Table original, Object source) {
        Table copy = original.copy();
        copy.setDelegate(null);
        for (int at = copy.next(0); at >= 0; at = copy.next(at + 1)) {
            if (source instanceof Frozen || copy.isWeak(copy.indexAt(at))) {
                copy.write(copy.indexAt(at), Values.readThrough(source, copy.valueAt(at)));
            }
        }
        return copy;
    }
}
