package nuthatch.ide.model.workspace;

import static org.assertj.core.api.Assertions.assertThat;

import java.util.List;
import java.util.Optional;
import java.util.Random;
import java.util.stream.Collectors;
import nuthatch.ide.model.document.Document;
import nuthatch.ide.model.document.Viewpoint;
import nuthatch.vm.analysis.text.Position;
import org.junit.jupiter.api.Test;

class EditorGroupsTest extends WorkspaceFixture {
    @Test
    void aDocumentShowsInTheCurrentGroupUnlessItIsInSightInTheOther() {
        Document a = workspace.create("a", "");
        Document b = workspace.create("b", "");
        workspace.create("c", "");
        workspace.groups().moveToOther();
        assertThat(picture()).isEqualTo("a [b] | *[c]");

        workspace.activate(a);
        assertThat(picture()).isEqualTo("a [b] | c *[a]");
        workspace.activate(b);
        assertThat(picture()).isEqualTo("a *[b] | c [a]");
        workspace.groups().join();
        assertThat(picture()).isEqualTo("a *[b] c");
    }

    @Test
    void closingOneOfTwoTabsAsksNothingAndLeavesTheOthersCaret() {
        Document document = workspace.create("a", "");
        document.replace(Position.START, Position.START, "edited");
        Viewpoint left = document.viewpoint();
        workspace.groups().split();
        document.caretProperty().set(Position.START);

        workspace.closeTab(document.viewpoint());

        assertThat(picture()).isEqualTo("*[a]");
        assertThat(document.viewpoint()).isSameAs(left);
        assertThat(document.caretProperty().get()).isEqualTo(new Position(0, 6));
    }

    @Test
    void anyCommandsLeaveEveryDocumentWithATabThatLeads() {
        var random = new Random(1);
        EditorGroups groups = workspace.groups();
        for (int step = 0; step < 2_000; step++) {
            List<Viewpoint> tabs = groups.all().stream()
                    .flatMap(group -> group.tabs().stream())
                    .toList();
            Viewpoint tab = tabs.isEmpty() ? null : tabs.get(random.nextInt(tabs.size()));
            switch (tab == null ? 0 : random.nextInt(8)) {
                case 0 -> workspace.create("a", "");
                case 1 -> groups.split();
                case 2 -> groups.moveToOther();
                case 3 -> groups.join();
                case 4 -> groups.activate(tab);
                case 5 -> workspace.activate(tab.document());
                case 6 -> workspace.close(tab.document());
                default -> workspace.closeTab(tab);
            }
            tasks.settle();
            assertThat(workspace.documents())
                    .allMatch(each -> groups.tabsOf(each).contains(each.viewpoint()));
            assertThat(workspace.active().map(Document::viewpoint))
                    .isEqualTo(groups.current().front());
            assertThat(groups.all()).contains(groups.current());
            for (EditorGroup group : groups.all()) {
                assertThat(group.tabs())
                        .map(Viewpoint::document)
                        .doesNotHaveDuplicates()
                        .isSubsetOf(workspace.documents());
                assertThat(group.front().isPresent())
                        .isEqualTo(!workspace.documents().isEmpty());
            }
        }
    }

    /** The tab in front of each group is in brackets, and the active one has a star. */
    private String picture() {
        return workspace.groups().all().stream()
                .map(group ->
                        group.tabs().stream().map(tab -> nameOf(tab, group)).collect(Collectors.joining(" ")))
                .collect(Collectors.joining(" | "));
    }

    private String nameOf(Viewpoint tab, EditorGroup group) {
        String name = tab.document().origin().name().replace(".nut", "");
        return group.front().equals(Optional.of(tab))
                ? (group.equals(workspace.groups().current()) ? "*[" : "[") + name + "]"
                : name;
    }
}
