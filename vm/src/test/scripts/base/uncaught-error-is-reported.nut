function fail(code) {
  throw code
}
errorln("about to", "fail") // error: about to fail
fail(7)
// error: AN ERROR HAS OCCURRED [integer 7]
// error: *FUNCTION [fail()] uncaught-error-is-reported.nut:2
// error: [code] 7
