package nuthatch.ide.cli;

import static java.nio.charset.StandardCharsets.UTF_8;

import java.io.ByteArrayInputStream;
import java.io.IOException;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.List;
import nuthatch.ide.Window;
import nuthatch.ide.model.disk.Resources;

/**
 * Uses the commands and then the window once, so that Java can list the classes that belong in a class data archive.
 * It writes in the working folder, which must be a scratch one, and touches nothing of the user's.
 */
final class TrainingRun {
    private static final String SCRIPT = "training.nut";

    private TrainingRun() {}

    public static void main(String[] arguments) throws IOException, InterruptedException {
        Path scratch = Path.of("").toAbsolutePath();
        System.setProperty("user.home", scratch.toString());
        Path project = Files.createDirectories(scratch.resolve("project"));
        Files.writeString(project.resolve(".sqconfig"), "; The usual settings.\n");
        Path script = Files.writeString(project.resolve(SCRIPT), Resources.text(TrainingRun.class, SCRIPT));

        Main.execute(List.of("run", script.toString()));
        Main.execute(List.of("check", "--analyze", script.toString()));
        serve("dap", """
                {"seq": 1, "type": "request", "command": "initialize", "arguments": {"adapterID": "nuthatch"}}""");
        serve("lsp", """
                {"jsonrpc": "2.0", "id": 1, "method": "initialize", "params": {"capabilities": {}}}""");
        System.exit(Window.rehearse(script));
    }

    private static void serve(String command, String request) throws InterruptedException {
        String message = "Content-Length: " + request.length() + "\r\n\r\n" + request;
        System.setIn(new ByteArrayInputStream(message.getBytes(UTF_8)));
        Main.execute(List.of(command));
    }
}
