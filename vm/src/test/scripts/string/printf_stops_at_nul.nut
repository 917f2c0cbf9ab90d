// format keeps a NUL byte, and printf stops at it.
from "string" import format, printf
printf("a%cb", 0)
println(format("a%cb", 0).len()) // expect: a3
