package nuthatch.ide.lab.lesson;

import java.util.ArrayList;
import java.util.HashMap;
import java.util.List;
import java.util.Map;
import java.util.Objects;
import java.util.Set;
import java.util.stream.Stream;
import org.commonmark.node.BulletList;
import org.commonmark.node.FencedCodeBlock;
import org.commonmark.node.Heading;
import org.commonmark.node.Node;
import org.commonmark.node.Paragraph;
import org.commonmark.parser.IncludeSourceSpans;
import org.commonmark.parser.Parser;
import org.commonmark.renderer.text.TextContentRenderer;

/**
 * A heading of a lesson's Markdown file, with the blocks under it. Text is kept as it was written, with its backquotes.
 *
 * @param fields the lines of the form {@code name: value}, by name
 * @param code the fenced blocks, by their language
 */
record LessonSection(
        String title,
        Map<String, String> fields,
        List<String> paragraphs,
        List<Bullet> bullets,
        Map<String, String> code) {

    /** An item of a list, with the sign that begins it. */
    record Bullet(String marker, String text) {}

    private static final Set<String> FIELDS = Set.of("id", "shows", "after", "calls");

    private static final Parser MARKDOWN =
            Parser.builder().includeSourceSpans(IncludeSourceSpans.BLOCKS).build();

    /** The sections of a file, which must begin with a heading. */
    static List<LessonSection> parse(String file) {
        List<LessonSection> sections = new ArrayList<>();
        for (Node block : childrenOf(MARKDOWN.parse(file))) {
            if (block instanceof Heading) {
                String title = TextContentRenderer.builder().build().render(block);
                sections.add(new LessonSection(
                        title, new HashMap<>(), new ArrayList<>(), new ArrayList<>(), new HashMap<>()));
            } else {
                sections.get(sections.size() - 1).add(block, file);
            }
        }
        return sections;
    }

    private void add(Node block, String file) {
        if (block instanceof FencedCodeBlock fenced) {
            code.put(fenced.getInfo(), fenced.getLiteral());
        } else if (block instanceof BulletList list) {
            for (Node item : childrenOf(list)) {
                bullets.add(new Bullet(list.getMarker(), String.join(" ", linesOf(item.getFirstChild(), file))));
            }
        } else if (block instanceof Paragraph) {
            addParagraph(linesOf(block, file));
        } else {
            throw new IllegalArgumentException("A lesson cannot show " + linesOf(block, file));
        }
    }

    private void addParagraph(List<String> lines) {
        List<String> prose = new ArrayList<>();
        for (String line : lines) {
            String[] field = line.split(": ", 2);
            if (field.length == 2 && FIELDS.contains(field[0])) {
                fields.put(field[0], field[1]);
            } else {
                prose.add(line);
            }
        }
        if (!prose.isEmpty()) {
            paragraphs.add(String.join(" ", prose));
        }
    }

    private static List<Node> childrenOf(Node parent) {
        return Stream.iterate(parent.getFirstChild(), Objects::nonNull, Node::getNext)
                .toList();
    }

    private static List<String> linesOf(Node block, String file) {
        return block.getSourceSpans().stream()
                .map(span -> file.substring(span.getInputIndex(), span.getInputIndex() + span.getLength()))
                .toList();
    }

    String field(String name) {
        return Objects.requireNonNull(fields.get(name), () -> "No `" + name + ":` under " + title);
    }

    /** The names in a field, which has commas between them; none if the field is left out. */
    List<String> names(String field) {
        return fields.containsKey(field) ? List.of(field(field).split(", ", -1)) : List.of();
    }

    String code(String language) {
        return Objects.requireNonNull(code.get(language), () -> "No `" + language + "` block under " + title);
    }

    String prose() {
        return String.join(" ", paragraphs);
    }
}
