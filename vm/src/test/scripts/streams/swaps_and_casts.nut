// Swapping leaves the bytes after the last whole word alone.
import "iostream"
let bytes = iostream.blob()
bytes.writestring("abcdefg")
bytes.swap4()
bytes.swap2()
println(bytes.as_string()) // expect: cdabfeg
println(iostream.swap2(0x10203), iostream.swap4(255), iostream.castf2i(-2.0), iostream.casti2f(0x3fc00000)) // expect: 770 4278190080 3221225472 1.5
