try {
  compilestring("return [...vargv]")
} catch (error) {
  println(error.contains("expected 'expression'")) // expect: true
}
