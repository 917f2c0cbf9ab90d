// A fault that comes too late for the error handler is printed when the VM closes.
from "async" import Future
require("modules").on_module_unload(@(_) Future().reject(12))
// error: [sqasync] unhandled error on a bare Future (reject or future_throw); reason: integer 12
