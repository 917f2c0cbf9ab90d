// A fault ends a chain of awaiters of any length without recursion.
async function descend(depth) {
  if (depth == 0)
    throw "bottom"
  await descend(depth - 1)
}
async function main() { try { await descend(5000) } catch (error) { println(error) } } // expect: bottom
main()
