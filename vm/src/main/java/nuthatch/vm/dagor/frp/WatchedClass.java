package nuthatch.vm.dagor.frp;

import java.util.ArrayList;
import java.util.List;
import java.util.stream.Stream;
import nuthatch.vm.dagor.binding.RejectsExtraArguments;
import nuthatch.vm.dagor.binding.Sqrat;
import nuthatch.vm.dagor.binding.SqratClass;
import nuthatch.vm.dagor.binding.SqratMembers;
import nuthatch.vm.runtime.Array;
import nuthatch.vm.runtime.Callable;
import nuthatch.vm.runtime.Closure;
import nuthatch.vm.runtime.Fiber;
import nuthatch.vm.runtime.FrameView;
import nuthatch.vm.runtime.NativeCall;
import nuthatch.vm.runtime.NativeFunction;
import nuthatch.vm.runtime.Nil;
import nuthatch.vm.runtime.ScriptError;
import nuthatch.vm.runtime.Table;
import nuthatch.vm.runtime.ValueText;
import nuthatch.vm.runtime.Values;
import nuthatch.vm.stdlib.Builtin;
import nuthatch.vm.syntax.Type;
import nuthatch.vm.syntax.TypeMask;

/** The class {@code Watched}. */
final class WatchedClass {
    static final SqratClass<Observable> CLASS =
            new SqratClass<>("ScriptValueObservable", Observable.class, WatchedClass::define);

    private static final int MOST_UNCHECKED = 255;
    private static final TypeMask MUTABLE =
            TypeMask.of(Type.TABLE, Type.ARRAY, Type.USERDATA, Type.INSTANCE, Type.CLASS);

    private WatchedClass() {}

    private static void define(SqratMembers members) {
        members.method(Sqrat.raw(
                        "instance.constructor([value])",
                        -1,
                        "",
                        "Makes a value that others can subscribe to, and compute from.",
                        (RejectsExtraArguments) WatchedClass::construct))
                .method(Sqrat.raw("_tostring(): string", 0, "", "Describes it.", call -> describe(call, "Observable")))
                .methods(access())
                .methods(subscriptions());
        Builtin setDeferred = Sqrat.function(
                "instance.setDeferred(deferred: bool)",
                "Chooses whether subscribers hear of a change at the next update, as they do by default, or at once.",
                call -> {
                    Observable self = self(call);
                    self.graph.setDeferred(self, call.isTrue(2));
                    return 0;
                });
        members.method(setDeferred)
                .property(
                        Sqrat.function(
                                "deferred(): bool",
                                "Whether subscribers hear of a change only at the next update.",
                                call -> call.returns(self(call).deferred)),
                        setDeferred)
                .property(Sqrat.function("value(): any", "Logs an error: call get() instead.", call -> {
                    if (self(call).graph.settings.reportsDeprecated) {
                        FrpModule.logError(call.fiber(), ".value is deprecated, use get() instead");
                    }
                    return get(call);
                }))
                .property(Sqrat.function(
                        "timeChangeReq(): int",
                        "When it was last set or computed, in milliseconds.",
                        call -> call.returnsInteger(self(call).lastAttemptTime)))
                .property(Sqrat.function(
                        "timeChanged(): int",
                        "When its value last changed, in milliseconds.",
                        call -> call.returnsInteger(self(call).lastChangeTime)));
    }

    private static List<Builtin> access() {
        return List.of(
                Sqrat.function(
                        "instance.get(): any",
                        "Gives the value. A stale Computed is computed first.",
                        WatchedClass::get),
                new Builtin(
                        "instance.set(value: any): null",
                        "Replaces the value. Unless the new one is equal, subscribers and Computeds will hear of it.",
                        call -> set(call, call.get(2))),
                new Builtin(
                        "instance.modify(fn: function): null",
                        "Sets the value to what a function gives for the present one.",
                        WatchedClass::modify),
                new Builtin(
                        "instance.mutate(fn: function): null",
                        "Has a function change the table, array or instance in place, and counts that as a change.",
                        WatchedClass::mutate),
                new Builtin(
                        "instance.trigger(): instance", "Counts as a change, and leaves the value as it is.", call -> {
                            Observable self = self(call);
                            return self.graph
                                    .propagation
                                    .set(call.fiber(), self, self.value.get())
                                    .run(call, done -> 1);
                        }),
                Sqrat.function(
                        "instance.whiteListMutatorClosure(mutator)",
                        "Adds a function to the only ones that may set it.",
                        call -> {
                            Observable self = self(call);
                            if (call.type(2) != Type.CLOSURE) {
                                throw Sqrat.wrongArgument(call, 2, "closure");
                            }
                            self.changing().mutators = Stream.concat(self.mutators.stream(), Stream.of(call.plain(2)))
                                    .toList();
                            return 0;
                        }),
                Sqrat.function(
                        "instance.trace(): null",
                        "Gives null, as in an engine built without variable tracing. \"Who set this?\" tells the same.",
                        call -> 0));
    }

    private static List<Builtin> subscriptions() {
        return List.of(
                new Builtin(
                        "instance.subscribe(handler: function): instance",
                        "Has a function called with the new value after each change, for as long as this lives.",
                        call -> subscribe(call, true)),
                new Builtin(
                        "instance.subscribe_with_nasty_disregard_of_frp_update(handler: function): instance",
                        "As subscribe, for a function that may always set other observables. It is called first.",
                        call -> subscribe(call, false)),
                new Builtin(
                        "instance.unsubscribe(handler: function): any",
                        "Ends a subscription, if there is one.",
                        call -> {
                            Observable self = self(call);
                            self.graph.setSubscribers(self, subscribersBut(self, call.get(2)));
                            return 1;
                        }),
                new Builtin(
                        "instance.dbgGetListeners(): table",
                        "Gives the arrays subscribers, of functions, and watchers, of a game's UI elements.",
                        WatchedClass::listeners));
    }

    /** The {@code this} of a method. In the engine, no method works on an instance of a script's subclass. */
    private static Observable self(NativeCall call) {
        Observable self = CLASS.self(call);
        if (!SqratClass.isOfEngineClass(call.plain(1))) {
            throw Sqrat.wrongArgument(call, 1, CLASS.name()).withHelp("An observable cannot be of a subclass.");
        }
        return self;
    }

    private static int construct(NativeCall call) {
        if (call.top() > 2) {
            throw new ScriptError("Too many arguments");
        }
        Graph graph = Graph.of(call.vm());
        Object initial = call.top() == 2 ? call.get(2) : Nil.NULL;
        graph.add(new Observable(
                graph,
                CLASS.instance(call),
                originOf(call.fiber()),
                graph.settings.freezesValues ? Propagation.frozen(initial) : initial));
        graph.propagation.checkCreation(call.fiber());
        return 0;
    }

    /**
     * The place that messages name a new Watched by. As in the engine, that is not the function that makes it, but the
     * script that has called that function.
     */
    private static Observable.Origin originOf(Fiber fiber) {
        for (int level = 2; level <= 3 && level < fiber.depth(); level++) {
            FrameView frame = fiber.frame(level);
            if (frame.function() instanceof Closure) {
                return new Observable.Origin(frame.functionName(), frame.sourceName(), frame.reportedLine());
            }
        }
        return new Observable.Origin("<no stack>", "<no stack>", -1);
    }

    static int describe(NativeCall call, String kind) {
        Observable self = CLASS.self(call);
        String sources = self instanceof Computed computed ? ", " + computed.sources.size() + " sources" : "";
        return call.returns(kind + " (0x" + ValueText.address(self) + ") " + self.origin.function() + " | 0 watchers, "
                + self.subscribers.size() + " subscribers" + sources + self.describeValue(call.fiber()));
    }

    private static int get(NativeCall call) {
        Observable self = self(call);
        if (self instanceof Computed computed && computed.state != Computed.State.FRESH) {
            return self.graph.propagation.refreshForReading(computed).run(call, done -> done.returns(self.value.get()));
        }
        return call.returns(self.value.get());
    }

    private static int set(NativeCall call, Object value) {
        Observable self = settable(call);
        if (Values.plain(value) instanceof Closure) {
            throw new ScriptError("Updating observable via callback is no longer supported, use mutate()");
        } else if (Values.equal(self.value.get(), value)) {
            self.changing().lastAttemptTime = self.graph.time();
            return 0;
        }
        return self.graph.propagation.set(call.fiber(), self, value).run(call, done -> 0);
    }

    private static int modify(NativeCall call) {
        Observable self = settable(call);
        requireOneParameter(call, "Callback must be a function with 1 argument (previous value)");
        return callBack(call, self.value.get(), returned -> set(returned, returned.pop()));
    }

    private static int mutate(NativeCall call) {
        Observable self = settable(call);
        requireOneParameter(call, "Callback must accept a value to mutate");
        Object value = self.graph.settings.freezesValues ? Values.plain(self.value.get()) : self.value.get();
        if (!MUTABLE.allows(Values.typeOf(value))) {
            throw new ScriptError("Only containers can be mutated by callback, current value is of type '"
                    + Values.typeName(value) + "'");
        }
        call.push(value);
        return callBack(
                call,
                value,
                mutated ->
                        self.graph.propagation.set(mutated.fiber(), self, value).run(mutated, done -> 0));
    }

    private static void requireOneParameter(NativeCall call, String complaint) {
        int count = ((Callable) call.plain(2)).parameterCount();
        if (count != 2) {
            throw new ScriptError(complaint + ", but arguments count is " + count);
        }
    }

    private static int callBack(NativeCall call, Object argument, NativeFunction then) {
        call.pushCopy(2);
        call.push(Nil.NULL);
        call.push(argument);
        return call.callThen(2, true, then, (failed, error) -> {
            throw error.replacedBy("Callback failure");
        });
    }

    /**
     * The {@code this} of a method that sets it. Throws unless the caller may set it, which the debugger's user always
     * may.
     */
    private static Observable settable(NativeCall call) {
        Observable self = self(call);
        Fiber fiber = call.fiber();
        if (call.vm().debugging().isAside(fiber)) {
            return self;
        } else if (!fiber.equals(call.vm().mainFiber())) {
            throw new ScriptError("Invalid VM").withHelp("An observable cannot be set from inside a thread.");
        } else if (!self.mutators.isEmpty()
                && !self.mutators.contains(fiber.frame(1).function())) {
            throw new ScriptError("Trying to modify Observable with restricted access"
                    + " (check whiteListMutatorClosure() calls to fix this)");
        } else if (self.graph.notifications.forbidsSetting()) {
            FrpModule.logError(
                    fiber,
                    "Trying to modify Watched from subscriber,"
                            + " use subscribe_with_nasty_disregard_of_frp_update() for this");
        }
        return self;
    }

    private static int subscribe(NativeCall call, boolean checked) {
        Observable self = self(call);
        int count = ((Callable) call.plain(2)).parameterCount();
        if (count != 2 && count > -2) {
            throw new ScriptError("Subscriber function must accept 2 parameters (actual count is " + count + ")");
        }
        List<Observable.Subscriber> subscribers = new ArrayList<>(subscribersBut(self, call.get(2)));
        if (subscribers.size() == self.subscribers.size()) {
            int unchecked =
                    (int) subscribers.stream().filter(each -> !each.checked()).count();
            if (!checked && unchecked == MOST_UNCHECKED) {
                throw new ScriptError("Non-checked subscriber count is 255 max. Limit exceeded.");
            }
            subscribers.add(checked ? subscribers.size() : unchecked, new Observable.Subscriber(call.get(2), checked));
            self.graph.setSubscribers(self, subscribers);
        }
        return call.returns(call.get(1));
    }

    private static List<Observable.Subscriber> subscribersBut(Observable self, Object function) {
        return self.subscribers.stream()
                .filter(each -> !Values.equal(each.function(), function))
                .toList();
    }

    private static int listeners(NativeCall call) {
        Array subscribers = new Array(call.heap());
        self(call).subscribers.forEach(each -> subscribers.add(each.function()));
        Table listeners = new Table(call.heap());
        listeners.put("watchers", new Array(call.heap()));
        listeners.put("subscribers", subscribers);
        return call.returns(listeners);
    }
}
