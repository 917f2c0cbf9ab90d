// A subclass of Future can be awaited once its base's constructor has run.
from "async" import Future
class Ready(Future) { constructor(value) { base.constructor(); this.resolve(value) } }
class Hollow(Future) { constructor() {} }
try Hollow().getState() catch (error) println(error) // expect: Future.getState: invalid 'this'
async function show(ready, hollow) { println(await ready, typeof await hollow) } // expect: 3 instance
show(Ready(3), Hollow())
