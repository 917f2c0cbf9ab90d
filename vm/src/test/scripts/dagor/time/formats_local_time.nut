// The time is local both ways, so the zone does not matter.
let { format_unixtime, local_timetbl_to_unixtime } = require("dagor.time")
let time = local_timetbl_to_unixtime({ year = 2023, month = 0, day = 1, hour = 12, min = 4, sec = 5 })
println(format_unixtime("%c|%x|%r", time)) // expect: Sun Jan  1 12:04:05 2023|01/01/23|12:04:05 PM
println(format_unixtime("%U %W %V %G %j %u %w", time)) // expect: 01 00 52 2022 001 7 0
println(format_unixtime("%-d|%_m|%^B|%5Y|%P|%Q|%", time)) // expect: 1| 1|JANUARY|02023|pm|%Q|%
