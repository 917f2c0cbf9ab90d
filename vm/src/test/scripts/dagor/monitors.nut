// A monitor hears once of each error that has one of its tags, until the monitors are cleared.
from "dagor.debug" import logerr, register_logerr_monitor, clear_logerr_interceptors
register_logerr_monitor(["net", "lost"], @(tag, message, _time) println(tag, "in", message))
register_logerr_monitor([""], @(_tag, message, _time) println("any:", message))
logerr("net lost") // expect: net in net lost
// expect: any: net lost
logerr("disk") // expect: any: disk
clear_logerr_interceptors()
logerr("net again") // error: net again
