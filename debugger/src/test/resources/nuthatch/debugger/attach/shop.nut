class Item {
  name = ""
  weight = 0.5
  constructor(n) { this.name = n }
  function label() { return $"<{this.name}>" }
}
let prices = freeze({ sword = 30, shield = 45 })
let rope = Item("rope")
function buy(player, item) {
  let missing = prices[item] - player.gold
  let owner = player.weakref()
  if (missing > 0)
    throw $"short of {missing} €"
}
let player = { gold = 40, bag = ["rope", "lamp"], held = rope, worn = { [rope] = true }, pay = buy }
player.self <- player
buy(player, "shield")
