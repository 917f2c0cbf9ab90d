package nuthatch.vm.dagor.json;

import java.io.ByteArrayInputStream;
import java.io.IOException;
import java.io.InputStream;
import java.security.GeneralSecurityException;
import java.security.KeyFactory;
import java.security.Signature;
import java.security.spec.X509EncodedKeySpec;
import java.util.List;
import java.util.zip.InflaterInputStream;
import nuthatch.vm.dagor.binding.ErrorLog;
import nuthatch.vm.dagor.binding.Host;
import nuthatch.vm.dagor.binding.Sqrat;
import nuthatch.vm.runtime.Fiber;
import nuthatch.vm.runtime.NativeCall;
import nuthatch.vm.runtime.ScriptError;
import nuthatch.vm.runtime.Table;
import nuthatch.vm.stdlib.Builtin;
import nuthatch.vm.syntax.ByteStrings;
import org.jspecify.annotations.Nullable;

/** The module {@code jwt}, which checks and opens JSON Web Tokens. */
public final class JwtModule {
    private static final int MAX_INFLATED_BYTES = 64 << 20;
    private static final int MAX_LOGGED_BYTES = 16 << 10;

    private static final List<Builtin> FUNCTIONS = List.of(new Builtin(
            "decode(jwt_string: string, key: string): table",
            "Checks an RS256 token against a public key, given in base 64 without PEM's first and last lines. Gives"
                    + " {header, payload}, or {error} with the name of what is wrong.",
            JwtModule::decode));

    private JwtModule() {}

    public static Object exports(Fiber fiber, Host host) {
        return Builtin.table(fiber.vm().heap(), FUNCTIONS);
    }

    private static int decode(NativeCall call) {
        Fiber fiber = call.fiber();
        String[] parts = Sqrat.cString(call, 2).split("\\.", 3);
        if (parts.length < 3) {
            return refuse(call, "INVALID_TOKEN");
        }
        Table header = table(fiber, bytes(parts[0]));
        if (header == null) {
            return refuse(call, "WRONG_HEADER");
        } else if (!"JWT".equals(header.get("typ"))) {
            return refuse(call, "INVALID_TOKEN_TYPE");
        } else if (!"RS256".equals(header.get("alg"))) {
            return refuse(call, "INVALID_TOKEN_SIGNATURE_ALGORITHM");
        }
        byte[] json = bytes(parts[1]);
        if (header.get("zip") instanceof String compression) {
            if (compression.equals("ZSTD")) {
                throw new ScriptError("this token cannot be decoded in Nuthatch, " + JsonModule.NO_ZSTD);
            } else if (!compression.equals("DEF")) {
                return refuse(call, "INVALID_PAYLOAD_COMPRESSION");
            }
            json = json == null ? null : inflate(fiber, json, parts[1]);
        }
        Table payload = table(fiber, json);
        if (payload == null) {
            return refuse(call, "WRONG_PAYLOAD");
        }
        byte[] key = bytes(Sqrat.cString(call, 3).replaceAll("[\r\n \t]", ""));
        byte[] signature = bytes(parts[2]);
        if (key == null || signature == null || !isSigned(parts[0] + "." + parts[1], signature, key)) {
            return refuse(call, "SIGNATURE_VERIFICATION_FAILED");
        }
        Table result = new Table(call.heap());
        result.put("header", header);
        result.put("payload", payload);
        return call.returns(result);
    }

    private static int refuse(NativeCall call, String error) {
        Table result = new Table(call.heap());
        result.put("error", error);
        return call.returns(result);
    }

    /** Either alphabet of base 64 will do, with or without padding. Null for anything else. */
    private static byte @Nullable [] bytes(String encoded) {
        String digits = Base64Module.fromUrlAlphabet(encoded).replace("=", "");
        return Base64Module.FOREIGN.matcher(digits).find() ? null : Base64Module.decodeDigits(digits);
    }

    /** Null unless there is JSON, and it is an object. */
    private static @Nullable Table table(Fiber fiber, byte @Nullable [] json) {
        try {
            return json != null
                            && JsonReader.read(fiber.vm(), ByteStrings.fromBytes(json), JsonDialect.STANDARD)
                                    instanceof Table table
                    ? table
                    : null;
        } catch (MalformedJson malformed) {
            return null;
        }
    }

    private static byte @Nullable [] inflate(Fiber fiber, byte[] compressed, String encoded) {
        try (InputStream stream = new InflaterInputStream(new ByteArrayInputStream(compressed))) {
            byte[] inflated = stream.readNBytes(MAX_INFLATED_BYTES + 1);
            if (inflated.length > MAX_INFLATED_BYTES) {
                throw new ScriptError("the payload of a token cannot be more than " + MAX_INFLATED_BYTES + " bytes");
            }
            return inflated;
        } catch (IOException corrupt) {
            ErrorLog.add(
                    fiber,
                    "decode_jwt_block_internal (zlib) failed to decompress base64 encoded block of " + encoded.length()
                            + " bytes:\n" + encoded.substring(0, Math.min(encoded.length(), MAX_LOGGED_BYTES)));
            return null;
        }
    }

    private static boolean isSigned(String message, byte[] signature, byte[] key) {
        try {
            Signature verifier = Signature.getInstance("SHA256withRSA");
            verifier.initVerify(KeyFactory.getInstance("RSA").generatePublic(new X509EncodedKeySpec(key)));
            verifier.update(ByteStrings.toBytes(message));
            return verifier.verify(signature);
        } catch (GeneralSecurityException unusable) {
            return false;
        }
    }
}
