// Frames do not nest or run backwards, and a callback that fails stops no other.
from "dagor.workcycle" import defer
from "nuthatch.frames" import advance_frames
defer(function() { throw "bad callback" })
defer(function() { try advance_frames() catch (error) println(error) })
advance_frames() // error: bad callback
// expect: frames cannot be advanced from a timer, task, event handler or subscriber
try advance_frames(-1) catch (error) println(error) // expect: time cannot go backwards
try advance_frames(1 << 40) catch (error) println(error) // expect: a run cannot have more than 100000000 frames
