// Fields may be missing or run over, and one that is no number counts as missing.
let { unixtime_to_utc_timetbl, utc_timetbl_to_unixtime } = require("dagor.time")
let json = require("json").object_to_json_string
println(json(unixtime_to_utc_timetbl(-86401)))
// expect: {"day":30,"dayOfWeek":2,"hour":23,"min":59,"month":11,"sec":59,"year":1969}
println(utc_timetbl_to_unixtime({ year = 2000, month = 13, day = 31, sec = -1.5 })) // expect: 983577599
println(utc_timetbl_to_unixtime({ year = "2000", min = 1 })) // expect: 60
