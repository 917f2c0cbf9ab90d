package nuthatch.vm.analysis.editor;

/**
 * What to say of a name.
 *
 * @param declaration a line of Quirrel, or a declaration string
 * @param remark what kind of thing it is and where it comes from
 * @param documentation may be empty
 */
public record Description(String declaration, String remark, String documentation) {}
