package nuthatch.vm.syntax;

/** What receives a value in a parameter list or a {@code foreach}. */
public sealed interface Binding extends Node permits Variable, Pattern {}
