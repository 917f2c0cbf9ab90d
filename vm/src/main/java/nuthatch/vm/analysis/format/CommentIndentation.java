package nuthatch.vm.analysis.format;

/** Indents the rows that have only comments, once those with code are done. */
record CommentIndentation(SourceTokens tokens, Margins margins, int unit) {
    void indentAll() {
        int above = -1;
        while (above < tokens.count()) {
            int below = tokens.after(above);
            int first = above < 0 ? 0 : tokens.row(above) + 1;
            int end = below < tokens.count() ? tokens.row(below) : tokens.rowCount();
            for (int row = first; row < end; row++) {
                margins.indent(row, indentationOf(row, above, below));
            }
            above = below;
        }
    }

    /** Given the tokens of code on each side. */
    private int indentationOf(int row, int above, int below) {
        int continued = above < 0 ? -1 : margins.tokenAbove(tokens.row(above), row);
        if (continued > above) {
            // It goes on with the comment at the end of a line of code.
            return margins.under(continued);
        } else if (below == tokens.count()) {
            return 0;
        } else if (margins.oldWidth(row) == 0 && (staysIndented(below) || (above >= 0 && staysIndented(above)))) {
            // Code is often commented out at the margin.
            return 0;
        }
        int next = margins.indentation(tokens.row(below));
        if (tokens.closes(below)) {
            return margins.oldWidth(row) == margins.oldWidth(tokens.row(above)) && isDeeper(above, next)
                    ? margins.indentation(tokens.row(above))
                    : next + unit;
        }
        boolean endsBody = above >= 0
                && margins.oldWidth(row) == margins.oldWidth(tokens.row(above))
                && margins.oldWidth(row) > margins.oldWidth(tokens.row(below))
                && isDeeper(above, next);
        return endsBody ? margins.indentation(tokens.row(above)) : next;
    }

    private boolean isDeeper(int token, int indentation) {
        return margins.indentation(tokens.row(token)) > indentation;
    }

    private boolean staysIndented(int token) {
        return margins.oldWidth(tokens.row(token)) > 0 && isDeeper(token, 0);
    }
}
