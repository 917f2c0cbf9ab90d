println($"[{" a ".strip()}] [{" a ".lstrip()}] [{" a ".rstrip()}] [{"  ".strip()}]") // expect: [a] [a ] [ a] []
println("\"it's\"\\\nя".escape()) // expect: \"it\'s\"\\\x0a\xd1\x8f
