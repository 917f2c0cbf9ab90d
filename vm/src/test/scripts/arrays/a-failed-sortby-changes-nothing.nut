let list = [3, 1, 2]
function attempt(action) {
  try action() catch (error) println(error, "".join(list))
}

attempt(@() list.sortby(@(n) n == 2 ? "two" : n)) // expect: comparison between 'two' (type='string') and '1' (type='integer') 312
attempt(@() list.sortby(function(n) { throw $"no key for {n}" })) // expect: no key for 3 312
attempt(@() list.sort_reversed(@(_a, _b) "less")) // expect: numeric value expected as return value of the compare function 312
attempt(@() freeze(list).sortby(@(n) n)) // expect: Cannot modify immutable object 312
attempt(@() list.sortby(@(n) list.append(n).len())) // expect: array resized during sort operation 3123
