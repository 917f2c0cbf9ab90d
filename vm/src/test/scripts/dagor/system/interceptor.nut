// With frames, an interceptor gets an error in the next one, in place of the log.
from "dagor.debug" import logerr, register_logerr_interceptor, register_logerr_monitor
from "nuthatch.frames" import advance_frames
advance_frames()
register_logerr_interceptor(["net", "lost"], @(tag, _text, _time) println("intercepted", tag))
register_logerr_monitor(["lost", "disk"], @(tag, text, _time) println("monitored", tag, text.split("\n")[0]))
logerr("net lost") // expect: [SQ] Error: net lost
advance_frames() // expect: intercepted net
// expect: monitored lost [SQ]: net lost
