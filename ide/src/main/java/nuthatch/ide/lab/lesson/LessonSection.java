package nuthatch.ide.lab.lesson;

import java.util.ArrayList;
import java.util.List;
import java.util.Objects;
import java.util.Optional;
import java.util.Set;
import java.util.regex.Matcher;
import java.util.regex.Pattern;
import java.util.stream.Stream;
import org.commonmark.node.FencedCodeBlock;
import org.commonmark.node.Heading;
import org.commonmark.node.ListBlock;
import org.commonmark.node.Node;
import org.commonmark.node.Paragraph;
import org.commonmark.parser.IncludeSourceSpans;
import org.commonmark.parser.Parser;
import org.commonmark.renderer.text.TextContentRenderer;

/**
 * A heading of a lesson's Markdown file, with the blocks under it. A reader takes out the blocks that mean something to it,
 * and what is left is the section's text, so that nothing which an author has written is dropped.
 */
final class LessonSection {
    enum Kind {
        PARAGRAPH,
        /** A line of the form {@code name: value}. */
        FIELD,
        ITEM,
        CODE
    }

    /**
     * Text as it was written, with its backquotes.
     *
     * @param label the name of a field, the marker of a list's item, or the language of fenced code
     * @param line where it begins, from 1
     */
    record Block(Kind kind, String label, String text, int line) {}

    private static final Set<String> FIELDS = Set.of("id", "shows", "after", "calls");
    private static final Pattern FIELD = Pattern.compile("(\\w+):\\s*(.*)");
    private static final Parser MARKDOWN =
            Parser.builder().includeSourceSpans(IncludeSourceSpans.BLOCKS).build();

    final String title;
    final int line;
    private final List<Block> blocks = new ArrayList<>();

    private LessonSection(String title, int line) {
        this.title = title;
        this.line = line;
    }

    /** The sections of a file, of which there is at least one. */
    static List<LessonSection> parse(String file) {
        List<Node> nodes = childrenOf(MARKDOWN.parse(file));
        if (nodes.isEmpty() || !(nodes.get(0) instanceof Heading)) {
            throw new MalformedLesson(1, "A lesson begins with its title, as in `# Popping`.");
        }
        List<LessonSection> sections = new ArrayList<>();
        for (Node node : nodes) {
            if (node instanceof Heading) {
                sections.add(new LessonSection(
                        TextContentRenderer.builder().build().render(node).strip(), lineOf(node)));
            } else {
                sections.get(sections.size() - 1).add(node, file);
            }
        }
        return sections;
    }

    /** Takes out the first block of a kind that has a label. */
    Optional<Block> take(Kind kind, String label) {
        Optional<Block> found = blocks.stream()
                .filter(block -> block.kind() == kind && block.label().equals(label))
                .findFirst();
        found.ifPresent(blocks::remove);
        return found;
    }

    Block takeField(String name) {
        return take(Kind.FIELD, name)
                .filter(field -> !field.text().isEmpty())
                .orElseThrow(() -> lacks("a line `" + name + ": ...`"));
    }

    Block takeCode(String language) {
        return take(Kind.CODE, language).orElseThrow(() -> lacks("a fenced block that begins with ```" + language));
    }

    List<Block> takeItems() {
        List<Block> items =
                blocks.stream().filter(block -> block.kind() == Kind.ITEM).toList();
        blocks.removeIf(block -> block.kind() == Kind.ITEM);
        return items;
    }

    /** What has not been taken out, as paragraphs with code between backquotes. */
    List<String> rest() {
        return blocks.stream().map(this::asParagraph).toList();
    }

    MalformedLesson lacks(String what) {
        return new MalformedLesson(line, "\"" + title + "\" needs " + what + " under it.");
    }

    private String asParagraph(Block block) {
        return switch (block.kind()) {
            case PARAGRAPH -> block.text();
            case ITEM -> (Character.isDigit(block.label().charAt(0)) ? block.label() : "•") + " " + block.text();
            case CODE -> "`" + block.text().stripTrailing() + "`";
            case FIELD ->
                throw new MalformedLesson(
                        block.line(), "`" + block.label() + ":` is repeated, or is under the wrong heading.");
        };
    }

    private void add(Node node, String file) {
        if (node instanceof FencedCodeBlock fenced) {
            if (fenced.getClosingFenceLength() == null) {
                throw new MalformedLesson(lineOf(node), "This fenced block is never closed.");
            }
            blocks.add(new Block(Kind.CODE, fenced.getInfo(), fenced.getLiteral(), lineOf(node)));
        } else if (node instanceof ListBlock) {
            childrenOf(node).forEach(item -> addItem(item, file));
        } else if (node instanceof Paragraph) {
            addParagraph(linesOf(node, file), lineOf(node));
        } else {
            throw new MalformedLesson(lineOf(node), "A lesson can show only paragraphs, lists and fenced code.");
        }
    }

    private void addItem(Node item, String file) {
        if (!(item.getFirstChild() instanceof Paragraph text) || text.getNext() != null) {
            throw new MalformedLesson(lineOf(item), "An item of a list must be one paragraph.");
        }
        String marker = linesOf(item, file).get(0).split("\\s", 2)[0];
        blocks.add(new Block(Kind.ITEM, marker, String.join(" ", linesOf(text, file)), lineOf(item)));
    }

    private void addParagraph(List<String> lines, int first) {
        List<String> prose = new ArrayList<>();
        for (int index = 0; index < lines.size(); index++) {
            Matcher field = FIELD.matcher(lines.get(index));
            if (field.matches() && FIELDS.contains(field.group(1))) {
                blocks.add(new Block(Kind.FIELD, field.group(1), field.group(2), first + index));
            } else {
                prose.add(lines.get(index));
            }
        }
        if (!prose.isEmpty()) {
            blocks.add(new Block(Kind.PARAGRAPH, "", String.join(" ", prose), first));
        }
    }

    private static List<Node> childrenOf(Node parent) {
        return Stream.iterate(parent.getFirstChild(), Objects::nonNull, Node::getNext)
                .toList();
    }

    private static int lineOf(Node block) {
        return block.getSourceSpans().get(0).getLineIndex() + 1;
    }

    private static List<String> linesOf(Node block, String file) {
        return block.getSourceSpans().stream()
                .map(span -> file.substring(span.getInputIndex(), span.getInputIndex() + span.getLength())
                        .strip())
                .toList();
    }
}
