package nuthatch.debugger.dap;

import com.google.gson.JsonElement;
import com.google.gson.JsonObject;
import com.google.gson.JsonParseException;
import com.google.gson.JsonParser;
import com.google.gson.JsonPrimitive;
import java.io.BufferedInputStream;
import java.io.BufferedReader;
import java.io.InputStream;
import java.io.OutputStream;
import java.io.Reader;
import java.io.StringReader;
import java.util.ArrayList;
import java.util.HashMap;
import java.util.List;
import java.util.Map;
import java.util.concurrent.CompletableFuture;
import java.util.concurrent.TimeUnit;
import java.util.stream.Collectors;
import nuthatch.debugger.session.RequestRefused;
import org.eclipse.lsp4j.debug.OutputEventArguments;
import org.eclipse.lsp4j.debug.TerminatedEventArguments;
import org.eclipse.lsp4j.debug.services.IDebugProtocolClient;
import org.eclipse.lsp4j.jsonrpc.Endpoint;
import org.eclipse.lsp4j.jsonrpc.JsonRpcException;
import org.eclipse.lsp4j.jsonrpc.MessageIssueException;
import org.eclipse.lsp4j.jsonrpc.debug.DebugRemoteEndpoint;
import org.eclipse.lsp4j.jsonrpc.debug.json.DebugMessageJsonHandler;
import org.eclipse.lsp4j.jsonrpc.debug.messages.DebugNotificationMessage;
import org.eclipse.lsp4j.jsonrpc.debug.messages.DebugRequestMessage;
import org.eclipse.lsp4j.jsonrpc.debug.messages.DebugResponseMessage;
import org.eclipse.lsp4j.jsonrpc.json.JsonRpcMethod;
import org.eclipse.lsp4j.jsonrpc.json.StreamMessageConsumer;
import org.eclipse.lsp4j.jsonrpc.json.StreamMessageProducer;
import org.eclipse.lsp4j.jsonrpc.messages.Message;
import org.eclipse.lsp4j.jsonrpc.messages.MessageIssue;
import org.eclipse.lsp4j.jsonrpc.messages.ResponseError;
import org.eclipse.lsp4j.jsonrpc.messages.ResponseErrorCode;
import org.eclipse.lsp4j.jsonrpc.services.ServiceEndpoints;
import org.jspecify.annotations.Nullable;

/**
 * The connection to a client. One lock covers both taking in a request and sending a message. So a response that is
 * ready at once goes out before any event that its request causes.
 */
final class ClientConnection {
    private static final int OUTPUT_DELAY_MILLISECONDS = 20;

    /**
     * Output is sent in batches. Once this much is waiting, the script must wait too, since no client could keep up.
     */
    private static final int MOST_WAITING_CHARS = 1 << 16;

    private static final int CHARS_FOR_AN_EVENT = 200;

    private record Printed(String category, StringBuilder text) {}

    private final Map<String, JsonRpcMethod> methods = new HashMap<>();
    private final List<Object> services = new ArrayList<>();
    private final DebugMessageJsonHandler json = new Reading();
    private final StreamMessageProducer reader;
    private final StreamMessageConsumer writer;
    private final DebugRemoteEndpoint endpoint =
            new DebugRemoteEndpoint(this::send, new Dispatch(), ClientConnection::explain);
    private final IDebugProtocolClient client = ServiceEndpoints.toServiceObject(endpoint, IDebugProtocolClient.class);

    private final List<Printed> printed = new ArrayList<>();
    private int waitingChars;
    private int sequence;
    private boolean initialized;
    private Runnable afterResponse = () -> {};

    ClientConnection(InputStream in, OutputStream out) {
        reader = new StreamMessageProducer(new BufferedInputStream(in), json, endpoint);
        writer = new StreamMessageConsumer(out, json);
    }

    /** Serves the methods of these objects that are marked as requests, until {@link #hangUp} or the end of input. */
    void serve(List<Object> requestHandlers) {
        services.addAll(requestHandlers);
        services.forEach(service -> methods.putAll(ServiceEndpoints.getSupportedMethods(service.getClass())));
        reader.listen(this::receive);
    }

    IDebugProtocolClient client() {
        return client;
    }

    /** Call it while answering {@code initialize}. From then on, the other requests are allowed. */
    void beginSession() {
        initialized = true;
        afterResponse = client::initialized;
    }

    /** Tells the client, after the response to this request, that the session is over. */
    void endSession() {
        afterResponse = () -> client.terminated(new TerminatedEventArguments());
    }

    void hangUp() {
        reader.close();
    }

    synchronized void print(String category, String text) {
        if (printed.isEmpty()) {
            CompletableFuture.delayedExecutor(OUTPUT_DELAY_MILLISECONDS, TimeUnit.MILLISECONDS, Runnable::run)
                    .execute(this::flushOutput);
        }
        if (printed.isEmpty() || !printed.get(printed.size() - 1).category.equals(category)) {
            printed.add(new Printed(category, new StringBuilder()));
            waitingChars += CHARS_FOR_AN_EVENT;
        }
        printed.get(printed.size() - 1).text.append(text);
        waitingChars += text.length();
        try {
            while (waitingChars > MOST_WAITING_CHARS) {
                wait();
            }
        } catch (InterruptedException interrupted) {
            Thread.currentThread().interrupt();
        }
    }

    private synchronized void flushOutput() {
        List<Printed> pieces = List.copyOf(printed);
        printed.clear();
        waitingChars = 0;
        notifyAll();
        for (Printed piece : pieces) {
            OutputEventArguments event = new OutputEventArguments();
            event.setCategory(piece.category);
            event.setOutput(piece.text.toString());
            client.output(event);
        }
    }

    private synchronized void receive(Message message) {
        endpoint.consume(message);
        afterResponse.run();
        afterResponse = () -> {};
    }

    private synchronized void send(Message message) {
        flushOutput();
        if (message instanceof DebugResponseMessage response) {
            response.setResponseId(++sequence);
            if (response.getError() != null) {
                response.getError().setData(new JsonObject());
            }
        } else {
            ((DebugNotificationMessage) message).setId(++sequence);
        }
        try {
            writer.consume(message);
        } catch (JsonRpcException clientGone) {
            hangUp();
        }
    }

    private static ResponseError explain(Throwable failure) {
        Throwable cause = failure;
        while (cause.getCause() != null) {
            cause = cause.getCause();
        }
        String message =
                cause instanceof RequestRefused ? cause.getMessage() : "the request cannot be carried out: " + cause;
        return new ResponseError(ResponseErrorCode.RequestFailed, String.valueOf(message), null);
    }

    private final class Dispatch implements Endpoint {
        private @Nullable Endpoint handlers;

        @Override
        public CompletableFuture<?> request(String command, Object arguments) {
            if (!methods.containsKey(command)) {
                throw new RequestRefused("`" + command + "` is not supported");
            } else if (initialized == command.equals("initialize") && !command.equals("disconnect")) {
                throw new RequestRefused("`initialize` must come first, and only once");
            }
            handlers = handlers == null ? ServiceEndpoints.toEndpoint(services) : handlers;
            return handlers.request(command, arguments);
        }

        @Override
        public void notify(String event, Object body) {
            // Clients send no events.
        }
    }

    /** Reads a whole message before parsing it, so that a malformed one gets an answer and does not spill into the next. */
    private final class Reading extends DebugMessageJsonHandler {
        Reading() {
            super(Map.of());
        }

        @Override
        public @Nullable JsonRpcMethod getJsonRpcMethod(String name) {
            return methods.get(name);
        }

        @Override
        public Message parseMessage(Reader input) {
            String text = new BufferedReader(input).lines().collect(Collectors.joining("\n"));
            JsonObject message;
            try {
                message = JsonParser.parseString(text).getAsJsonObject();
            } catch (JsonParseException | IllegalStateException malformed) {
                throw refusal(new JsonObject(), "it is not a JSON object");
            }
            message.asMap().merge("arguments", new JsonObject(), (given, none) -> given.isJsonNull() ? none : given);
            if (!new JsonPrimitive("request").equals(message.get("type"))
                    || !(message.get("command") instanceof JsonPrimitive)
                    || !message.get("arguments").isJsonObject()) {
                throw refusal(message, "it needs the type `request`, a command, and an object of arguments");
            }
            try {
                return super.parseMessage(new StringReader(message.toString()));
            } catch (RuntimeException mistyped) {
                throw refusal(message, "a field has the wrong type");
            }
        }

        private MessageIssueException refusal(JsonObject message, String reason) {
            DebugRequestMessage request = new DebugRequestMessage();
            request.setId(message.get("seq") instanceof JsonPrimitive seq && seq.isNumber() ? seq.getAsInt() : 0);
            JsonElement command = message.get("command");
            request.setMethod(command instanceof JsonPrimitive ? command.getAsString() : "");
            return new MessageIssueException(
                    request,
                    new MessageIssue(
                            "the request is malformed: " + reason, ResponseErrorCode.InvalidRequest.getValue()));
        }
    }
}
