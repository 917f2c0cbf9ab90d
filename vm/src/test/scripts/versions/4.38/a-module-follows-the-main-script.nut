require("../4.53/lib/spreading.nut")
// error: expected 'expression'
// error: spread needs Quirrel 4.53, and .sqconfig states 4.38
