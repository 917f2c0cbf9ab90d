package nuthatch.ide.lsp;

import java.io.InputStream;
import java.io.OutputStream;
import java.time.Duration;
import java.util.HashMap;
import nuthatch.vm.Quirrel;
import org.eclipse.lsp4j.jsonrpc.RemoteEndpoint;
import org.eclipse.lsp4j.jsonrpc.json.MessageJsonHandler;
import org.eclipse.lsp4j.jsonrpc.json.StreamMessageConsumer;
import org.eclipse.lsp4j.jsonrpc.json.StreamMessageProducer;
import org.eclipse.lsp4j.jsonrpc.services.ServiceEndpoints;
import org.eclipse.lsp4j.jsonrpc.validation.ReflectiveMessageValidator;
import org.eclipse.lsp4j.services.LanguageClient;
import org.eclipse.lsp4j.services.LanguageServer;

/** Serves the Language Server Protocol to one client. */
public final class LspServer {
    private LspServer() {}

    /** Returns when the client has sent {@code exit} or closed its end, with the status that the protocol prescribes. */
    public static int serve(InputStream in, OutputStream out) {
        try (var threads = new ServerThreads()) {
            var methods = new HashMap<>(ServiceEndpoints.getSupportedMethods(LanguageServer.class));
            methods.putAll(ServiceEndpoints.getSupportedMethods(LanguageClient.class));
            var json = new MessageJsonHandler(methods);
            var lifecycle = new Lifecycle(threads);
            var remote = new RemoteEndpoint(new StreamMessageConsumer(out, json), lifecycle);
            json.setMethodProvider(remote);
            lifecycle.connect(ServiceEndpoints.toServiceObject(remote, LanguageClient.class));

            var messages = new StreamMessageProducer(in, json, remote);
            var consumer = new ReflectiveMessageValidator(
                    message -> threads.after(Duration.ZERO, () -> remote.consume(message)));
            Quirrel.newThread("lsp-reader", () -> {
                        try {
                            messages.listen(consumer);
                        } finally {
                            threads.after(Duration.ZERO, lifecycle::exit);
                        }
                    })
                    .start();
            return lifecycle.status().join();
        }
    }
}
