// A fault passes through awaiters until a catch of its type takes it.
class Late {}
class Other {}
async function fail() { await null; throw Late() }
async function plain() { await fail() }
async function picky() { try { await plain() } catch (Other error) { println("wrong") } }
async function main() {
  try { await picky() } catch (Late error) { println("caught") } // expect: caught
}
main()
