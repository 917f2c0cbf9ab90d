println(missing)
// error: ERROR: Unknown variable [missing]
// error: compile-error-is-reported.nut:1:8
// error: ^------
