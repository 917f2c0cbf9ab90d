function half(n: int): int { return n / 2 }
let values = [1.5, "text"]
try { half(values[0]) } catch (e) { println(e) } // expect: parameter 1 of 'half' has an invalid type 'float' ; expected: 'integer'
local size: number = 0
try { size = values[1] } catch (e) { println(e) } // expect: type 'string' differs from the declared type 'number'
