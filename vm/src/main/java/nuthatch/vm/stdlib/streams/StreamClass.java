package nuthatch.vm.stdlib.streams;

import java.util.List;
import nuthatch.vm.runtime.Fiber;
import nuthatch.vm.runtime.NativeCall;
import nuthatch.vm.runtime.Nil;
import nuthatch.vm.runtime.ScriptClass;
import nuthatch.vm.runtime.ScriptError;
import nuthatch.vm.stdlib.Builtin;
import nuthatch.vm.stdlib.NativeClass;

/** The class {@code stream}, whose methods blobs and files share. */
final class StreamClass {
    private static final String LETTERS =
            "'c' and 'b' are 8 bits, signed and not; 's' and 'w' 16 bits, likewise; 'i' 32"
                    + " bits; 'l' 64; 'f' a float and 'd' a double.";

    private static final List<Builtin> METHODS = List.of(
            new Builtin(
                    "instance.readblob(size: int): instance",
                    "Gives a blob of the next bytes, fewer than asked if the stream ends. Throws if there are none.",
                    StreamClass::readBlob),
            new Builtin(
                    "instance.readn(format: int): number",
                    "Reads one little-endian number. Of the formats, " + LETTERS,
                    StreamClass::readNumber),
            new Builtin(
                    "instance.writeblob(blob: instance): int",
                    "Writes all of a blob, whatever its position, and gives its length.",
                    StreamClass::writeBlob),
            new Builtin(
                    "instance.writestring(str: string): int",
                    "Writes the bytes of a string and nothing more, and gives their count.",
                    call -> call.returnsInteger(write(self(call), call.string(2)))),
            new Builtin(
                    "instance.writen(value: number, format: int)",
                    "Writes one little-endian number. Of the formats, " + LETTERS,
                    call -> {
                        write(self(call), NumberLayout.named(call.integer(3)).encode((Number) call.plain(2)));
                        return 0;
                    }),
            new Builtin(
                    "instance.seek(offset: int, [origin: int]): int",
                    "Moves the position, counting from the beginning ('b', the default), from where it is ('c') or"
                            + " from the end ('e'). Gives 0, or -1 if it cannot go there.",
                    StreamClass::seek),
            new Builtin(
                    "instance.tell(): int",
                    "Gives the position, in bytes from the beginning.",
                    call -> call.returnsInteger(self(call).position())),
            new Builtin(
                    "instance.len(): int",
                    "Gives how many bytes the stream holds.",
                    call -> call.returnsInteger(self(call).length())),
            new Builtin(
                    "instance.eos(): int|null",
                    "Gives 1 if the position is at the end, and null if not.",
                    call -> self(call).isAtEnd() ? call.returnsInteger(1) : 0),
            new Builtin(
                    "instance.flush(): int|null",
                    "Gives 1 once all that was written has been passed on, which here it always has.",
                    call -> {
                        self(call);
                        return call.returnsInteger(1);
                    }),
            new Builtin(
                    "instance.writeobject(obj, [classes: table|null])",
                    "Writes a value, with all that it contains, for readobject. An instance needs a __getstate method,"
                            + " and its class in the table under some name.",
                    call -> new ObjectWriter(call, self(call), call.get(2), classes(call, 3)).start(call)),
            new Builtin(
                    "instance.readobject([classes: table|null]): any",
                    "Reads a value that writeobject wrote. An instance is made from the class of its name in the"
                            + " table, and given its state through __setstate.",
                    call -> new ObjectReader(call, self(call), classes(call, 2)).start(call)),
            new Builtin("instance._cloned(other)", "Throws: of all streams, only blobs can be cloned.", call -> {
                throw new ScriptError("this object cannot be cloned");
            }));

    private static final NativeClass<Stream> STREAM = new NativeClass<>("stream", Stream.class);
    private static final String INVALID = "the stream is invalid";
    private static final String IO_ERROR = "io error";

    private StreamClass() {}

    static ScriptClass of(Fiber fiber) {
        return STREAM.shared(fiber, null, METHODS);
    }

    private static int readBlob(NativeCall call) {
        Stream stream = self(call);
        if (call.integer(2) < 0) {
            throw new ScriptError("invalid size");
        } else if (stream.position() == Stream.UNKNOWN) {
            throw new ScriptError(IO_ERROR);
        }
        // One byte over the limit is enough for the blob to refuse.
        String bytes = stream.read((int) Math.min(call.integer(2), Stream.MOST_BYTES + 1));
        if (bytes.isEmpty()) {
            throw new ScriptError("no data left to read");
        }
        return call.returns(BlobClass.newBlob(call.fiber(), bytes));
    }

    private static int readNumber(NativeCall call) {
        Stream stream = self(call);
        NumberLayout layout = NumberLayout.named(call.integer(2));
        String bytes = stream.read(layout.size);
        if (bytes.length() < layout.size) {
            throw new ScriptError(IO_ERROR);
        }
        return call.returns(layout.decode(bytes));
    }

    private static int writeBlob(NativeCall call) {
        Stream stream = self(call);
        if (!(STREAM.payloadOf(call.get(2)) instanceof Blob blob)) {
            throw new ScriptError("invalid parameter");
        }
        return call.returnsInteger(write(stream, blob.contents()));
    }

    private static int write(Stream stream, String bytes) {
        if (!stream.write(bytes)) {
            throw new ScriptError(IO_ERROR);
        }
        return bytes.length();
    }

    private static int seek(NativeCall call) {
        Stream stream = self(call);
        long origin = call.top() > 2 ? call.integer(3) : 'b';
        if (origin != 'b' && origin != 'c' && origin != 'e') {
            throw new ScriptError("invalid origin");
        }
        long offset = call.integer(2);
        long target = offset + (origin == 'b' ? 0 : origin == 'c' ? stream.position() : stream.length());
        // Quirrel refuses an offset of more than 32 bits.
        return call.returnsInteger(offset == (int) offset && target >= 0 && stream.moveTo(target) ? 0 : -1);
    }

    private static Object classes(NativeCall call, int index) {
        return call.top() >= index ? call.get(index) : Nil.NULL;
    }

    private static Stream self(NativeCall call) {
        Stream stream = STREAM.require(call.get(1), INVALID);
        if (!stream.isOpen()) {
            throw new ScriptError(INVALID);
        }
        return stream;
    }
}
