// A filter must name this VM, and the handlers are chosen at the send.
import "eventbus" as bus
let say = @(name) @(_payload) println(name)
bus.subscribe("e", say("other"), "ui")
println(bus.has_listeners("e")) // expect: false
bus.subscribe("e", say("listed"), ["ui", "console"])
let once = say("once")
println(bus.subscribe_onehit("e", once, "*"), bus.subscribe("e", once)) // expect: true false
bus.send("e")
bus.send_foreign("e")
println(bus.unsubscribe("e", once), bus.has_foreign_listeners("e")) // expect: false false
try bus.subscribe("e", say("none"), []) catch (error) println(error) // expect: Empty filters array
// expect: once
// expect: listed
