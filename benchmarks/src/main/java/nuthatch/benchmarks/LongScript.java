package nuthatch.benchmarks;

/** Makes a correct script of any length, in the style of a game's user interface. */
final class LongScript {
    private static final String HEAD = "let panels = {}\n";

    private static final String PART = """
            // Builds the rows of panel NUMBER, leaving out those that are hidden.
            panels.panelNUMBER <- function(items, options = {}) {
              let { title = "Panel NUMBER", gap = 4 } = options
              local height = 0.0
              let rows = []
              foreach (index, item in items) {
                if (item?.hidden || index > NUMBER)
                  continue
                height += (item?.height ?? 20) * 1.5 + gap
                rows.append({
                  key = $"rowNUMBER_{index}"
                  size = [100, height]
                  color = index % 2 == 0 ? 0xFF202020 : 0xFF303030
                  onClick = @() item.select(index, title)
                })
              }
              return { title, height, children = rows.filter(@(row) row.size[1] < 600) }
            }

            """;

    private LongScript() {}

    /** A script of at least this many lines. */
    static String of(int lines) {
        StringBuilder script = new StringBuilder(HEAD);
        long linesOfPart = PART.lines().count();
        for (int number = 0; number * linesOfPart < lines; number++) {
            script.append(PART.replace("NUMBER", String.valueOf(number)));
        }
        return script.toString();
    }
}
