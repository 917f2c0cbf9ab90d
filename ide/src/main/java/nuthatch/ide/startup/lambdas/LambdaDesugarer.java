package nuthatch.ide.startup.lambdas;

import static java.util.Objects.requireNonNull;
import static org.objectweb.asm.Opcodes.ASM9;
import static org.objectweb.asm.Opcodes.V11;

import java.io.BufferedOutputStream;
import java.io.IOException;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.Collections;
import java.util.LinkedHashMap;
import java.util.List;
import java.util.Map;
import java.util.zip.CRC32;
import java.util.zip.ZipEntry;
import java.util.zip.ZipFile;
import java.util.zip.ZipOutputStream;
import org.jspecify.annotations.Nullable;
import org.objectweb.asm.ClassReader;
import org.objectweb.asm.ClassVisitor;
import org.objectweb.asm.ClassWriter;
import org.objectweb.asm.Handle;
import org.objectweb.asm.MethodVisitor;
import org.objectweb.asm.Type;

/** Replaces the lambdas of one class with {@link LambdaClass}es. */
public final class LambdaDesugarer extends ClassVisitor {
    private final Map<LambdaSite.Kind, LambdaClass> made = new LinkedHashMap<>();
    private final String owner;
    private String nestHost;

    private LambdaDesugarer(String owner, ClassWriter out) {
        super(ASM9, out);
        this.owner = owner;
        nestHost = owner;
    }

    /** Rewrites a jar in place. The arguments are the jar, and the folders in it whose classes to rewrite. */
    public static void main(String[] arguments) throws IOException {
        Path jar = Path.of(arguments[0]);
        Map<String, byte[]> files = read(jar);
        for (String folder : List.of(arguments).subList(1, arguments.length)) {
            for (String name : List.copyOf(files.keySet())) {
                if (name.startsWith(folder + "/") && name.endsWith(".class")) {
                    desugar(name, files);
                }
            }
        }
        write(jar, files);
    }

    private static void desugar(String name, Map<String, byte[]> files) {
        var in = new ClassReader(requireNonNull(files.get(name)));
        var out = new ClassWriter(ClassWriter.COMPUTE_MAXS);
        var desugarer = new LambdaDesugarer(in.getClassName(), out);
        in.accept(desugarer, 0);
        if (desugarer.made.isEmpty()) {
            return;
        }
        files.put(name, out.toByteArray());

        // A lambda's body is private, and only the members of its nest may call it.
        var host = new ClassWriter(0);
        new ClassReader(requireNonNull(files.get(desugarer.nestHost + ".class"))).accept(host, 0);
        for (LambdaClass lambdas : desugarer.made.values()) {
            files.put(lambdas.name + ".class", lambdas.write(desugarer.nestHost));
            host.visitNestMember(lambdas.name);
        }
        files.put(desugarer.nestHost + ".class", host.toByteArray());
    }

    private static Map<String, byte[]> read(Path jar) throws IOException {
        Map<String, byte[]> files = new LinkedHashMap<>();
        try (var zip = new ZipFile(jar.toFile())) {
            for (ZipEntry entry : Collections.list(zip.entries())) {
                files.put(entry.getName(), zip.getInputStream(entry).readAllBytes());
            }
        }
        return files;
    }

    /** Without compression. Java 17's zip file system can do that too, but {@code jar} refuses what it writes. */
    private static void write(Path jar, Map<String, byte[]> files) throws IOException {
        try (var zip = new ZipOutputStream(new BufferedOutputStream(Files.newOutputStream(jar)))) {
            zip.setMethod(ZipOutputStream.STORED);
            for (Map.Entry<String, byte[]> file : files.entrySet()) {
                var checksum = new CRC32();
                checksum.update(file.getValue());
                var entry = new ZipEntry(file.getKey());
                entry.setSize(file.getValue().length);
                entry.setCrc(checksum.getValue());
                zip.putNextEntry(entry);
                zip.write(file.getValue());
            }
        }
    }

    /** An older class, such as a library's, could not be the host of a nest. */
    @Override
    public void visit(
            int version, int access, String name, @Nullable String signature, String parent, String[] interfaces) {
        super.visit(Math.max(version, V11), access, name, signature, parent, interfaces);
    }

    @Override
    public void visitNestHost(String host) {
        nestHost = host;
        super.visitNestHost(host);
    }

    @Override
    public MethodVisitor visitMethod(
            int access, String name, String type, @Nullable String signature, String @Nullable [] exceptions) {
        return new MethodVisitor(ASM9, super.visitMethod(access, name, type, signature, exceptions)) {
            @Override
            public void visitInvokeDynamicInsn(String method, String factory, Handle bootstrap, Object... arguments) {
                if (bootstrap.getOwner().equals("java/lang/invoke/LambdaMetafactory")
                        && bootstrap.getName().equals("metafactory")) {
                    var site = new LambdaSite(
                            Type.getMethodType(factory), method, (Type) arguments[0], (Handle) arguments[1], (Type)
                                    arguments[2]);
                    if (site.isSimple()) {
                        made.computeIfAbsent(
                                        site.kind(), kind -> new LambdaClass(owner + "$$Lambdas" + made.size(), kind))
                                .add(site, this);
                        return;
                    }
                }
                super.visitInvokeDynamicInsn(method, factory, bootstrap, arguments);
            }
        };
    }
}
