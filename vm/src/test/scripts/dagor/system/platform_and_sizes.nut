// The small modules.
import "platform" as platform
import "dagor.system" as system
import "dagor.memtrace" as memtrace
println(platform.get_console_model_revision(platform.PS5_PRO), platform.get_console_model()) // expect: PRO 0
println(system.MB_ICON_QUESTION, system.MB_BUTTON_3, system.argv.is_frozen()) // expect: 768 3 true
println(system.dgs_get_settings() == system.dgs_get_settings()) // expect: true
let loop = [1, 2]
loop.append(loop)
println(memtrace.get_quirrel_object_size(loop).array_lengths_histogram[3]) // expect: 1
println(memtrace.is_quirrel_object_larger_than(array(1000), 16000)) // expect: true
