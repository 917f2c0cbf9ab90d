package nuthatch.vm.analysis.snippets;

/**
 * A template for a form of the language.
 *
 * @param prefix the keyword that it begins with
 * @param description the form on one line
 * @param body in the snippet syntax of the Language Server Protocol, with a tab for each level of indentation
 */
public record CodeSnippet(String prefix, String description, String body) {}
