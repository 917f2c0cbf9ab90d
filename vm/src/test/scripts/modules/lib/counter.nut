println("loading")
return { state = { count = 0 }, name = __name__, LIMIT = 3 }
