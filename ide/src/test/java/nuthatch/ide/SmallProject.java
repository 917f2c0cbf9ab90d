package nuthatch.ide;

import java.util.Map;

/** The scripts that random gestures work on. No edit can make them use files or fill the memory. */
final class SmallProject {
    static final Map<String, String> SCRIPTS =
            Map.of("main.nut", """
            let { counter, Account } = require("parts.nut")
            let next = counter(2)
            let account = Account(10)
            local table = { name = "é", list = [3, 1, 2], many = array(250, 0) }
            function squares(limit) {
              for (local i = 0; i < limit; i++)
                yield i * i
            }
            let worker = newthread(function dig(depth) {
              suspend(depth)
              return depth + 1
            })
            worker.call(7)
            foreach (square in squares(3)) {
              table.many[square] = next()
              println($"square {square}")
            }

            table.list.sort(@(a, b) a <=> b)
            try {
              account.withdraw(50)
            } catch (refusal) {
              println(refusal.code)
            }
            worker.wakeup()
            println(compilestring("local six = 6\\nreturn six * 7")())
            account.withdraw(99)
            """, "parts.nut", """
            function counter(stride) {
              local count = 0
              return function() {
                count += stride
                return count
              }
            }
            class Account {
              balance = 0
              constructor(start) { this.balance = start }
              function withdraw(amount) {
                if (amount > this.balance)
                  throw { code = 402 }
                this.balance -= amount
              }
            }
            return { counter, Account }
            """, "endless.nut", """
            let next = require("parts.nut").counter(1)
            function dive(depth) {
              return depth == 0 ? next() : 1 + dive(depth - 1)
            }
            for (local round = 0; ; round++) {
              let sum = dive(round % 70)
              if (round % 5000 == 0)
                println($"endless.nut:7 {sum}")
            }
            """, "tasks.nut", """
            let { stdin } = require("io")
            let gate = require("async").Future()
            async function fetch(name) {
              let answer = await gate
              println(name, answer)
              throw answer
            }
            let task = fetch("home")
            println("a key, please")
            gate.resolve(stdin.readn('b'))
            """);

    private SmallProject() {}
}
