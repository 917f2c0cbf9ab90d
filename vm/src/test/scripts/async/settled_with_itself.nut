// A task that returns its own future faults.
local task = null
task = (async @() task)()
async function main() { try { await task } catch (error) { println(error) } } // expect: future settled with itself
main()
