// Milliseconds show only if there are any.
let { format_msec, format_unix_time } = require("dagor.iso8601")
println(format_msec(1700000000000), format_msec(1700000000050)) // expect: 2023-11-14T22:13:20Z 2023-11-14T22:13:20.050Z
println(format_unix_time(-1), format_unix_time(400000000000)) // expect: 1970-01-01T00:00:00Z 14645-06-30T15:06:40Z
