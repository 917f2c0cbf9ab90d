// Months, weekdays and days of the year count from 0.
from "datetime" import date
foreach (time in [-1, 1709251199]) {
  let { year, month, day, hour, min, sec, wday, yday } = date(time, 'u')
  println(year, month, day, hour, min, sec, wday, yday)
}
try date(1 << 62) catch (error) println(error)
// expect: 1969 11 31 23 59 59 3 364
// expect: 2024 1 29 23 59 59 4 59
// expect: crt api failure
