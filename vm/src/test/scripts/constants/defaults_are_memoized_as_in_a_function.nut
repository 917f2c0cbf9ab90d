// A literal that is memoized is not frozen, and only a plain statement at the top level is never memoized.
#allow-auto-freeze
let top = [1]
function given(items = [1]) { return items }
println(top.is_frozen(), given().is_frozen()) // expect: true false
