function counter() {
  local count = 0
  return { add = @() ++count, read = @() count }
}
let { add, read } = counter()
add()
add()
println(read()) // expect: 2
println(counter().read()) // expect: 0
