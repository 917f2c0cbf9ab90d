// Press F5. Nothing catches what withdraw throws, so the script
// stops at the throw. Click payBills in the call stack to see why.
function withdraw(account, amount) {
  let missing = amount - account.balance
  if (missing > 0) {
    throw $"{account.owner} is {missing} short"
  }
  account.balance -= amount
}

function payBills(account, bills) {
  foreach (bill in bills) {
    withdraw(account, bill.amount)
    println($"Paid for {bill.item}; {account.balance} left.")
  }
}

payBills({ owner = "Robin", balance = 100 }, [
  { item = "seeds", amount = 30 }
  { item = "suet", amount = 45 }
  { item = "a nest box", amount = 50 }
])
