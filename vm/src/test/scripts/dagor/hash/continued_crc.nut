// A checksum goes on from the complement of an earlier one, wherever the data is cut.
from "hash" import crc32, crc32_int

let data = "123\0\xFF6789"
let sums = {}
for (local cut = 0; cut <= data.len(); cut++)
  sums[crc32(data.slice(cut), ~crc32_int(data.slice(0, cut)))] <- true
println(" ".join(sums.keys()), crc32(data), crc32_int("", 5))

// expect: 884863d2 884863d2 4294967290
