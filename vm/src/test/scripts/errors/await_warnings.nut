function plain() { return 1 }
async function inner() { return await plain() }
async function outer() { return inner() }
outer()
// error: WARNING: w328 (redundant-await)
// error: await_warnings.nut:2:
// error: WARNING: w336 (async-return-future)
// error: await_warnings.nut:3:
