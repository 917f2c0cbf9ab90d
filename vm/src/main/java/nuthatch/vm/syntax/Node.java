package nuthatch.vm.syntax;

/** A part of the tree. Records compare by content, so a table about nodes is a {@link NodeMap}. */
public interface Node {
    Span span();
}
