// Parts may be left off from the right. What is malformed, or not after the start of 1970, is null.
let { parse_msec } = require("dagor.iso8601")
let show = @(...) println(" ".join(vargv.map(@(text) $"{parse_msec(text)}")))
show("1971", "1970-02", "19700102T0001", "1970-01-01T01-01") // expect: 31536000000 2678400000 86460000 7200000
show("1970-01-01T00:00:01,5Z", "1970-01-01T00:00:60", "1970-01-01T00:00:01+01:00") // expect: 1500 59999 -3599000
show("197002", "1970-0201", "1971-02-29", "1971-01-01T24", "1971-01-01T00+15", "1971-01-01 00", "1969", "1970")
// expect: null null null null null null null null
