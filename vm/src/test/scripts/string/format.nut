// format takes C's conversions, and a bool where it wants an integer.
from "string" import format
println(format("%-4s|%03d|%.2f|%x|%c", "ab", true, 2, 255, 'Q')) // expect: ab  |001|2.00|ff|Q
try println(format("%d")) catch (error) println(error) // expect: not enough parameters for the given format string
try println(format("%s", {})) catch (error) println(error) // expect: string expected for the specified format
