// Calls every builtin with a seeded mix of awkward values, and then with those that crash Quirrel's own VM.
// Whatever escapes as a Java exception ends the run.
let types = require("types")
let math = require("math")
let debug = require("debug")
let deep = require("deep")

const CALLS_EACH = 200
const LARGEST = 0x7FFFFFFFFFFFFFFF

let builtins = {}
foreach (owner, members in types.filter(@(value) type(value) == "class").__merge({ types, math, debug, deep, root = getroottable() }))
  foreach (name, value in members)
    if (type(value) == "function")
      builtins[$"{owner}.{name}"] <- value

local seed = 20240229
function below(limit) {
  seed = seed * 6364136223846793005 + 1442695040888963407
  return (seed >>> 33) % limit
}

local args = []
function meddle() {
  foreach (value in args)
    if (type(value) == "array" || type(value) == "table")
      value.$clear()
}

let Hostile = @() class {
  field = 1
  function _tostring() { meddle(); throw this }
  function _cmp(_) { meddle(); return -1 }
  function _nexti(previous) { meddle(); return previous == null ? "field" : null }
  function _get(_) { throw null }
  function _call(...) { return this }
  function _cloned(_) { throw 1 }
  function isEqual(_) { meddle(); return true }
  function _deepclone(copy) { meddle(); return copy(args) }
}

function suspended() {
  let thread = newthread(@() [suspend(), suspend()])
  thread.call()
  return thread
}

local running
let makers = [
  @() null, @() true, @() false, @() 0, @() 1, @() -1, @() 3, @() 37, @() LARGEST, @() -LARGEST - 1, @() 1 << 31, @() 1 << 32,
  @() -(1 << 32) + 1, @() 0.5, @() math.sqrt(-1), @() -math.log(0), @() math.log(0),
  @() "", @() "a", @() "field", @() " {0}{a}{{99999999999}} я,", @() (0).tochar(), @() "1e99", @() "_call", @() "return (",
  @() [], @() [3, "a", null, 1.5], @() [3, 1, 2, 0], @() [[1, 2], [3]], @() freeze([[1], {}]), @() [[].weakref(), 1],
  @() [Hostile()(), Hostile()(), Hostile()()], function() { let cycle = [1]; return cycle.append(cycle) },
  @() {}, @() { a = 1, b = [], [1] = 2 }, @() freeze({ a = {} }), function() { let cycle = {}; return cycle.rawset("a", cycle) },
  Hostile, @() Hostile()(), @() freeze(Hostile()()), @() Hostile().lock(), @() types.Integer, @() types.Array.instance(),
  @() @() 1, @() @(...) vargv, @() @(a, b) -1, @() @(a, b, c, d, e, f) a, @() @(a, b = 0) meddle() ?? 1,
  @() function(a, b = 0) { throw null }, @() function(a, b = 0) { throw a }, @() function(a, b = 0) { yield a },
  @() @(a, b = 0) suspend(a), @() type, @() suspend, @() callee, @() [].sort, @() type.call, @() type.bindenv({}),
  @() {}.weakref(), @() (function() { yield 1 })(), @() newthread(@(...) suspend()), @() newthread(@(one) one), suspended, @() running
]

function typeBit(value) {
  return { ["null"] = 1, integer = 2, float = 4, bool = 8, string = 16, table = 32, array = 64, ["function"] = 256,
    generator = 1024, thread = 4096, ["class"] = 16384, instance = 32768, weakref = 65536 }[type(value)]
}
let madeOf = {}
function makersFor(mask) {
  if (mask not in madeOf)
    madeOf[mask] <- makers.filter(@(make) make() == null ? mask & 4097 : typeBit(make()) & mask)
  return madeOf[mask].len() > 0 && below(20) > 0 ? madeOf[mask] : makers
}

// Each call has a thread of its own, to which the handlers and hooks that it sets are confined.
debug.seterrorhandler(@(_) debug.format_call_stack_string())
let neverEntered = []
foreach (name in builtins.keys().sort()) {
  let { paramscheck, typecheck } = builtins[name].getfuncinfos()
  local entered = false
  for (local round = 0; round < CALLS_EACH; round++) {
    let count = below(20) == 0 ? below(6) : paramscheck > 0 ? paramscheck : below(3) - paramscheck
    args = []
    running = newthread(@() builtins[name].acall(args))
    args = array(count).map(function(_, index) {
      let choices = makersFor(typecheck?[index] ?? -1)
      return choices[below(choices.len())]()
    })
    try {
      running.call()
      entered = true
    } catch (error) {
      entered = entered || type(error) != "string" || !error.contains("parameter")
    }
  }
  if (!entered)
    neverEntered.append(name)
}
println("\nnever entered:", " ".join(neverEntered))

debug.seterrorhandler(null)
function attempt(action) {
  try println(action()) catch (error) println(error)
}
function nested(depth) {
  local chain = []
  for (local level = 0; level < depth; level++)
    chain = [chain]
  return chain
}
let long = "".join(array(1 << 20, "a"))
let twice = [].append(0, 0).apply(@(_, __, all) all)
attempt(@() array(500000000))
attempt(@() array(200000000, 1))
attempt(@() (@(...) vargv.len()).acall(array(50001)))
attempt(@() type.acall(array(1000000)))
attempt(@() long.replace("a", long))
attempt(@() long.join(array(100000, "")))
attempt(@() long.indexof(long.slice(500000) + "b"))
attempt(@() long.replace("a", "{").subst(1).len())
attempt(@() "".concat(long.replace("a", "{"), long.replace("a", "}")).subst({ a = 1 }).len())
attempt(function() { let list = [0]; while (true) list.extend(list) })
attempt(@() deduplicate_object(nested(1000000)))
attempt(@() math.deep_hash(twice))
attempt(function() { return newthread(callee()).call() })
