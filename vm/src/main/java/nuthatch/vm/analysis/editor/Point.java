package nuthatch.vm.analysis.editor;

/** A place between two chars of a text. Both parts count from 0, the column in UTF-16 chars. */
public record Point(int line, int column) {}
