// The logs are printed, an error does not stop the script, and a failed assert throws.
import "dagor.debug" as log
log.debug("level", 3) // expect: level 3
log.screenlog("hello") // expect: hello
log.logerr("no texture") // error: no texture
log.assertf(true, "unseen")
try log.assertf(0, "empty", "list") catch (error) println(error) // expect: empty list
try log.fatal("the end") catch (error) println(error) // expect: the end
