package nuthatch.vm.heap;

import java.lang.ref.WeakReference;
import java.util.ArrayDeque;
import java.util.ArrayList;
import java.util.Collections;
import java.util.Comparator;
import java.util.LinkedHashSet;
import java.util.List;
import java.util.Set;

/**
 * Finds out which objects a VM that counts references would have freed by now. It does nothing until it is started.
 *
 * <p>The counting is deferred and coalesced, as Levanoni and Petrank describe it: instructions never touch a count.
 * The write check logs what an object referred to before its first change, and an {@link #update} compares that with
 * what it refers to now. So an update takes time for what has been changed or made, and none for the rest of the heap.
 * Objects made since the last update are <em>young</em>, and most die without ever being counted.
 *
 * <p>The counts after an update follow from what the program has done, however many updates came before.
 */
public final class ReferenceCounter extends HeapObject {
    /** Young objects cannot be freed by the JVM, so an update is asked for when there are this many. */
    private static final int FEWEST_YOUNG_FOR_UPDATE = 2048;

    /** An object with more referents than this, and no slots by which to log them, makes updates slow. */
    private static final int MOST_CHEAP_REFERENTS = 1024;

    private final ReferenceFinder finder;
    private final CountTable counts;

    private HeapObject[] roots = ReferenceFinder.NONE;
    private WriteLog log;

    /** Only ever added to, and replaced by an update. */
    private List<HeapObject> young = new ArrayList<>();

    private int unpagedReferents;

    // When to ask for an update. Scripts cannot observe that, so it is not rewound.
    private int mostYoung = FEWEST_YOUNG_FOR_UPDATE;
    private WeakReference<Object> untilNextJvmCollection = new WeakReference<>(new Object());
    private boolean updateAskedFor;

    // The work of an update: objects that have got their first reference, and references that have gone.
    private final ArrayDeque<HeapObject> newlyCounted = new ArrayDeque<>();
    private final ArrayDeque<HeapObject> dropped = new ArrayDeque<>();

    ReferenceCounter(Heap heap, CountTable counts) {
        super(heap);
        this.counts = counts;
        finder = new ReferenceFinder(heap.owner);
        log = new WriteLog(finder);
    }

    public boolean isStarted() {
        return heap().counting;
    }

    /** Whether the last update has found that anything refers to an object, be it only a cycle. */
    public boolean isReferenced(HeapObject object) {
        return counts.contains(object);
    }

    /** How many references an update may have to look at though nothing has changed them, as on a very deep stack. */
    public int overhead() {
        return unpagedReferents;
    }

    /** Whether it has {@linkplain HeapOwner#askForUpdate asked for an update} since this was last called. */
    public boolean takeRequest() {
        boolean asked = updateAskedFor;
        updateAskedFor = false;
        return asked;
    }

    void born(HeapObject object) {
        willChange();
        young.add(object);
        // A few young objects may hold much memory, which shows when the JVM has had to collect.
        if (!updateAskedFor && (young.size() > mostYoung || untilNextJvmCollection.refersTo(null))) {
            updateAskedFor = true;
            heap().owner.askForUpdate();
        }
    }

    /** Its part of the write check. Says whether the object can change from now on without this being told. */
    boolean willWrite(HeapObject object, int from, int to) {
        if (!counts.contains(object)) {
            return true;
        }
        willChange();
        object.forEachAlias(HeapObject::willChange);
        return log.willWrite(object, from, to);
    }

    /**
     * Brings the counts up to date, and tells the owner of each object that has lost its last reference. The first
     * update starts the counting, and has to look at all that is alive.
     */
    public void update() {
        willChange();
        heap().counting = true;
        HeapObject[] oldRoots = roots;
        roots = finder.roots();
        compare(oldRoots, roots);
        int logged = 0;
        for (WriteLog.Entry entry : log.entries()) {
            HeapObject[] referents = finder.referents(entry.object(), entry.from(), entry.to());
            compare(entry.referents(), referents);
            unpagedReferents += overheadOf(entry.object(), referents) - overheadOf(entry.object(), entry.referents());
            entry.object().epoch = Heap.NO_EPOCH;
            logged += referents.length;
        }
        log = new WriteLog(finder);
        countReferents();
        countYoungCycles();
        releaseDropped();
        mostYoung = FEWEST_YOUNG_FOR_UPDATE + logged;
        if (untilNextJvmCollection.refersTo(null)) {
            untilNextJvmCollection = new WeakReference<>(new Object());
        }
        heap().owner.runningStack().willChange();
    }

    private void compare(HeapObject[] before, HeapObject[] now) {
        for (int index = 0; index < Math.max(before.length, now.length); index++) {
            if (index >= before.length || index >= now.length || !before[index].equals(now[index])) {
                if (index < now.length) {
                    retain(now[index]);
                }
                if (index < before.length) {
                    dropped.add(before[index]);
                }
            }
        }
    }

    private void retain(HeapObject object) {
        if (counts.increment(object)) {
            newlyCounted.push(object);
        }
    }

    private void countReferents() {
        while (!newlyCounted.isEmpty()) {
            HeapObject object = newlyCounted.pop();
            HeapObject[] referents = finder.referents(object);
            for (HeapObject referent : referents) {
                retain(referent);
            }
            unpagedReferents += overheadOf(object, referents);
            object.epoch = Heap.NO_EPOCH;
        }
    }

    /** A cycle that was made and abandoned since the last update lives on too, with all that it holds. */
    private void countYoungCycles() {
        if (young.isEmpty()) {
            return;
        }
        List<HeapObject> unreached = new ArrayList<>(young);
        young = new ArrayList<>();
        unreached.removeIf(counts::contains);
        List<HeapObject> leaked = Garbage.free(unreached, finder, freed -> {});
        leaked.forEach(this::retain);
        countReferents();
        dropped.addAll(leaked);
    }

    private void releaseDropped() {
        while (!dropped.isEmpty()) {
            HeapObject object = dropped.pop();
            if (counts.decrement(object)) {
                release(object);
            }
        }
    }

    private void release(HeapObject object) {
        HeapObject[] referents = finder.referents(object);
        Collections.addAll(dropped, referents);
        unpagedReferents -= overheadOf(object, referents);
        heap().owner.onRelease(object);
    }

    private static int overheadOf(HeapObject object, HeapObject[] referents) {
        return referents.length > MOST_CHEAP_REFERENTS && object.slotCount() == HeapObject.NO_SLOTS
                ? referents.length
                : 0;
    }

    /** The objects that only cycles keep alive, newest first. This looks at the whole heap. */
    public List<HeapObject> findCycles() {
        update();
        heap().forEachReachable(object -> {});
        return counts.objects()
                .filter(object -> !heap().marker().isMarked(object))
                .sorted(Comparator.comparing(HeapObject::serialNumber, Integer::compareUnsigned)
                        .reversed())
                .toList();
    }

    /** Releases what {@link #findCycles} gives, and gives that. */
    public List<HeapObject> collectCycles() {
        List<HeapObject> garbage = findCycles();
        garbage.forEach(counts::remove);
        garbage.forEach(this::release);
        releaseDropped();
        return garbage;
    }

    /** Puts objects that have died together in the order of their deaths: each before those that it has kept alive. */
    public List<HeapObject> ownersFirst(List<HeapObject> dead) {
        if (dead.size() < 2 || !isStarted()) {
            return dead;
        }
        Set<HeapObject> known = new LinkedHashSet<>(dead);
        List<HeapObject> garbage = new ArrayList<>(known);
        for (int index = 0; index < garbage.size(); index++) {
            for (HeapObject referent : finder.referents(garbage.get(index))) {
                if (!isReferenced(referent) && known.add(referent)) {
                    garbage.add(referent);
                }
            }
        }
        List<HeapObject> ordered = new ArrayList<>();
        ordered.addAll(Garbage.free(garbage, finder, ordered::add));
        ordered.retainAll(Set.copyOf(dead));
        return ordered;
    }

    @Override
    protected Runnable snapshot() {
        boolean wasStarted = isStarted();
        HeapObject[] oldRoots = roots;
        WriteLog oldLog = log;
        int oldEntries = log.entries().size();
        List<HeapObject> oldYoung = young;
        int oldYoungCount = young.size();
        int oldUnpaged = unpagedReferents;
        return () -> {
            heap().counting = wasStarted;
            roots = oldRoots;
            log = oldLog.truncated(oldEntries);
            young = new ArrayList<>(oldYoung.subList(0, oldYoungCount));
            unpagedReferents = oldUnpaged;
        };
    }

    @Override
    protected void trace(Tracer tracer) {
        // What it knows of keeps nothing alive.
    }

    @Override
    protected void traceMemory(Tracer tracer) {
        tracer.visit(counts);
        young.forEach(tracer::visit);
        for (WriteLog.Entry entry : log.entries()) {
            tracer.visit(entry.referents());
        }
    }
}
