package nuthatch.vm.syntax;

/** A part of the tree. Records compare by content, so a table about nodes must be keyed by identity. */
public interface Node {
    Span span();
}
