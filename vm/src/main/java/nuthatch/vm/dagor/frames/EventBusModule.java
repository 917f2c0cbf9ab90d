package nuthatch.vm.dagor.frames;

import java.util.ArrayList;
import java.util.List;
import nuthatch.vm.dagor.binding.Host;
import nuthatch.vm.dagor.binding.Sqrat;
import nuthatch.vm.runtime.Array;
import nuthatch.vm.runtime.Fiber;
import nuthatch.vm.runtime.NativeCall;
import nuthatch.vm.runtime.Nil;
import nuthatch.vm.runtime.ScriptError;
import nuthatch.vm.runtime.Values;
import nuthatch.vm.stdlib.Builtin;

/** The module {@code eventbus}. A game has several VMs on its bus; here there is one. */
public final class EventBusModule {
    /** What a filter calls this VM, as in {@code csq}. */
    private static final String SENDER = "console";

    private final EventBus bus;

    private EventBusModule(EventBus bus) {
        this.bus = bus;
    }

    public static Object exports(Fiber fiber, Host host) {
        EventBusModule module = new EventBusModule(MainLoop.of(fiber.vm(), host).events);
        List<Builtin> functions = new ArrayList<>(module.functions(""));
        functions.addAll(module.functions("eventbus_"));
        return Builtin.table(fiber.vm().heap(), functions);
    }

    private List<Builtin> functions(String prefix) {
        return List.of(
                new Builtin(
                        prefix + "subscribe(event: string, callback: function, [filter: array|string]): bool",
                        "Has a function called with the payload of each event of this name, and gives false if it is"
                                + " already. A filter names the VMs to hear from; this one is \"" + SENDER + "\".",
                        call -> subscribe(call, false)),
                new Builtin(
                        prefix + "subscribe_onehit(event: string, callback: function, [filter: array|string]): bool",
                        "As subscribe, but for the next event only.",
                        call -> subscribe(call, true)),
                new Builtin(
                        prefix + "unsubscribe(event: string, callback: function): bool",
                        "Ends a subscription, and tells whether there was one. Events already sent still arrive.",
                        call -> {
                            boolean subscribed = bus.isSubscribed(Sqrat.cString(call, 2), call.get(3));
                            bus.unsubscribe(Sqrat.cString(call, 2), call.get(3));
                            return call.returns(subscribed);
                        }),
                new Builtin(
                        prefix + "send(event: string, [payload: any]): null",
                        "Queues an event for its present subscribers, the newest first. They get it in the next frame,"
                                + " or after the main script.",
                        call -> {
                            bus.send(Sqrat.cString(call, 2), call.top() > 2 ? call.get(3) : Nil.NULL);
                            return 0;
                        }),
                new Builtin(
                        prefix + "send_foreign(event: string, [payload: any]): null",
                        "Sends an event to the game's other VMs only. Here there are none.",
                        call -> 0),
                new Builtin(
                        prefix + "has_listeners(event: string): bool",
                        "Tells whether anyone would get an event of this name.",
                        call -> call.returns(bus.hasListeners(Sqrat.cString(call, 2)))),
                new Builtin(
                        prefix + "has_foreign_listeners(event: string): bool",
                        "Tells whether another VM would get an event of this name. Here there are none.",
                        call -> call.returns(false)));
    }

    private int subscribe(NativeCall call, boolean once) {
        String event = Sqrat.cString(call, 2);
        boolean isNew = !bus.isSubscribed(event, call.get(3));
        if (isNew) {
            bus.subscribe(
                    event, new EventBus.Handler(call.get(3), once, call.top() < 4 || admitsThisVm(call.plain(4))));
        }
        return call.returns(isNew);
    }

    private static boolean admitsThisVm(Object filter) {
        if (!(filter instanceof Array senders)) {
            return filter.equals("*") || filter.equals(SENDER);
        } else if (senders.size() == 0) {
            throw new ScriptError("Empty filters array");
        }
        boolean admits = false;
        for (int index = 0; index < senders.size(); index++) {
            if (!(Values.plain(senders.get(index)) instanceof String sender)) {
                throw new ScriptError("Source name must be a string");
            }
            admits |= sender.equals(SENDER);
        }
        return admits;
    }
}
