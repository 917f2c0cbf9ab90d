package nuthatch.ide.editing.highlight;

import static org.assertj.core.api.Assertions.assertThat;

import java.util.List;
import nuthatch.ide.editing.editor.Styling;
import nuthatch.vm.analysis.editor.DocumentSemantics;
import nuthatch.vm.analysis.text.Edit;
import nuthatch.vm.analysis.text.Position;
import nuthatch.vm.analysis.text.Text;
import org.junit.jupiter.api.Test;

class SemanticLayerTest {
    @Test
    void coloursMoveWithTheirNamesAndLeaveAnEditedOne() {
        var layer = new SemanticLayer();
        var marks = List.of(
                new DocumentSemantics.SemanticToken(0, 2, DocumentSemantics.Meaning.CONSTANT),
                new DocumentSemantics.SemanticToken(4, 6, DocumentSemantics.Meaning.FREE_VARIABLE),
                new DocumentSemantics.SemanticToken(8, 10, DocumentSemantics.Meaning.FREE_VARIABLE));
        layer.show(new DocumentSemantics(
                List.of(),
                List.of(
                        marks,
                        List.of(new DocumentSemantics.SemanticToken(1, 2, DocumentSemantics.Meaning.CONSTANT)))));

        layer.move(new Edit(new Position(0, 5), Text.of("b"), Text.of("\nxyz")));

        assertThat(layer.spans(0)).containsExactly(new Styling.Span(0, 2, "constant"));
        assertThat(layer.spans(1)).containsExactly(new Styling.Span(5, 7, "free-variable"));
        assertThat(layer.spans(2)).containsExactly(new Styling.Span(1, 2, "constant"));
    }
}
