package nuthatch.vm.analysis.editor;

/**
 * The function that is being called. The parameter that is being given runs from {@code start} to {@code end} in its
 * declaration, and is empty if there is no such parameter.
 */
public record SignatureHelp(Description function, int start, int end) {}
