// With no error handler, an unhandled fault is printed with its trace.
require("debug").seterrorhandler(null)
async function load(items, options) {
  throw "no such level"
}
load([1, 2], { fast = true })
// error: [sqasync] unhandled error in async load (report_without_a_handler.nut:3); reason: string "no such level"
// error: at load (report_without_a_handler.nut:4)
// error: options = table(1 keys)
// error: items = array(2)
// error: task root: load (report_without_a_handler.nut:3)
// error: launched at report_without_a_handler.nut:
