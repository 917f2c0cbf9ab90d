local text = "".join(array(600, "a"))
text += "b"
let earlier = text
text += "c"
let other = earlier + "d"
println(earlier.slice(-2), text.slice(-3), other.slice(-3)) // expect: ab abc abd

let grown = earlier + "c"
println(grown == text, grown != other, grown < other, typeof grown, grown.len(), grown[601]) // expect: true true true string 602 99
println({ [earlier + "c"] = 1 }[text + ""], (earlier + "c") in { [text] = 1 }, [earlier + "c"].indexof(text)) // expect: 1 true 0

let holder = { text }
let add = @(piece) text += piece
for (local i = 0; i < 3; i++) {
  holder.text += i
  holder.text = "-".concat(holder.text, i)
  holder.text = $"{holder.text}.{i}"
  add(i)
}
println(holder.text.slice(600), text.slice(600), freeze(holder).text.len()) // expect: bc0-0.01-1.12-2.2 bc012 617
println("{0}{0}".subst(text + "!").len(), "{0}".subst(text + "!").len()) // expect: 1212 606

local count = 0
foreach (_ in text + "xy")
  count++
println(count) // expect: 607
