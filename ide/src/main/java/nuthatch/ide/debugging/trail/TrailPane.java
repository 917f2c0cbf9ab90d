package nuthatch.ide.debugging.trail;

import java.util.HashMap;
import java.util.List;
import java.util.Map;
import java.util.stream.IntStream;
import javafx.collections.FXCollections;
import javafx.collections.ObservableList;
import javafx.scene.Node;
import nuthatch.debugger.session.Capability;
import nuthatch.debugger.session.LineTrail;
import nuthatch.debugger.session.LineTrail.Visit;
import nuthatch.debugger.session.LoadedSource;
import nuthatch.debugger.session.Stop;
import nuthatch.icons.Icon;
import nuthatch.ide.debugging.session.DebugModel;
import nuthatch.ide.debugging.session.FrameFocus;
import nuthatch.ide.model.workspace.Workspace;
import nuthatch.ide.shell.layout.Labels;
import nuthatch.ide.shell.layout.ListRows;
import nuthatch.ide.shell.layout.Panel;
import nuthatch.ide.shell.layout.RowList;
import nuthatch.ide.shell.layout.Stylesheets;
import org.jspecify.annotations.Nullable;

/** Lists the last lines that ran, newest first. The editor shows the selected one, and the keyboard stays where it is. */
public final class TrailPane {
    private static final int DEEPEST_INDENT = 6;
    private static final int LONGEST_CODE = 200;

    /** The age is 0 for the newest line. The code is indented by the depth of its call. */
    private record Entry(int age, Visit visit, String code) {}

    private final DebugModel debugger;
    private final Workspace workspace;
    private final ObservableList<Entry> entries = FXCollections.observableArrayList();
    private final RowList<Entry> list;
    private final Panel panel;

    /** The stop that the entries lead to. They stay while the user looks at its other frames. */
    private @Nullable Stop listed;

    public TrailPane(DebugModel debugger, Workspace workspace, TrailMark mark) {
        this.debugger = debugger;
        this.workspace = workspace;
        list = new RowList<>(
                "trail",
                entries,
                this::render,
                Labels.placeholder(Icon.STEP_BACK, "The last lines that ran appear here when the game pauses."));
        list.setAccessibleText("Trail");
        list.getStylesheets().add(Stylesheets.of(TrailPane.class, "trail.css"));
        list.onChoose(this::reveal);
        list.getSelectionModel()
                .selectedItemProperty()
                .subscribe(() -> list.selected().ifPresent(this::reveal));
        mark.follow(list.getSelectionModel().selectedItemProperty().map(entry -> entry.age == 0 ? null : entry.visit));
        panel = new Panel("Trail", list, List.of());
        debugger.files().onChange(list::refresh);
        debugger.focus().subscribe(this::follow);
    }

    public Panel panel() {
        return panel;
    }

    /** Selects the line that is so many older. With none selected, that counts from the newest, which is the pause's own. */
    public void walk(int rows) {
        if (!entries.isEmpty()) {
            int from = Math.max(0, list.getSelectionModel().getSelectedIndex());
            ListRows.select(list, Math.max(0, Math.min(entries.size() - 1, from + rows)));
        }
    }

    private void follow(@Nullable FrameFocus focus) {
        if (focus == null) {
            show(null, List.of());
        } else if (!focus.stop().equals(listed)) {
            debugger.look(
                    (session, now) ->
                            session.with(Capability.TRAIL, LineTrail::trail).thenApply(TrailPane::entriesOf),
                    found -> show(focus.stop(), found));
        }
    }

    private void show(@Nullable Stop stop, List<Entry> found) {
        listed = stop;
        list.getSelectionModel().clearSelection();
        entries.setAll(found);
        list.scrollTo(0);
    }

    private static List<Entry> entriesOf(List<Visit> visits) {
        Map<LoadedSource, List<String>> texts = new HashMap<>();
        int shallowest = visits.stream().mapToInt(Visit::depth).min().orElse(0);
        return IntStream.range(0, visits.size())
                .mapToObj(age -> {
                    Visit visit = visits.get(age);
                    List<String> lines = texts.computeIfAbsent(visit.source(), TrailPane::linesOf);
                    String code = visit.line() > 0 && visit.line() <= lines.size() ? lines.get(visit.line() - 1) : "";
                    return new Entry(
                            age, visit, " ".repeat(Math.min(DEEPEST_INDENT, visit.depth() - shallowest)) + code);
                })
                .toList();
    }

    private static List<String> linesOf(LoadedSource source) {
        return source.text()
                .lines()
                .map(String::strip)
                .map(line -> line.substring(0, Math.min(line.length(), LONGEST_CODE)))
                .toList();
    }

    private void reveal(Entry entry) {
        debugger.files().locate(entry.visit.source(), entry.visit.line()).ifPresent(workspace::reveal);
    }

    private Node render(Entry entry) {
        return RowList.row(
                Labels.whole(entry.age == 0 ? "now" : "−" + entry.age, "age"),
                Labels.styled(entry.code, "code"),
                Labels.spring(),
                Labels.whole(debugger.files().describe(entry.visit.source(), entry.visit.line()), "remark"));
    }
}
