package nuthatch.ide.startup.lambdas;

import static org.objectweb.asm.Opcodes.ASM9;

import java.io.IOException;
import java.nio.file.FileSystem;
import java.nio.file.FileSystems;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.ArrayList;
import java.util.LinkedHashMap;
import java.util.List;
import java.util.Map;
import java.util.stream.Stream;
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
        try (FileSystem jar = FileSystems.newFileSystem(Path.of(arguments[0]), Map.of("noCompression", true))) {
            for (String folder : List.of(arguments).subList(1, arguments.length)) {
                desugar(jar.getPath("/"), folder);
            }
        }
    }

    private static void desugar(Path root, String folder) throws IOException {
        List<Path> files;
        try (Stream<Path> paths = Files.walk(root.resolve(folder))) {
            files = paths.filter(path -> path.toString().endsWith(".class"))
                    .sorted()
                    .toList();
        }
        Map<String, List<String>> nests = new LinkedHashMap<>();
        for (Path file : files) {
            var in = new ClassReader(Files.readAllBytes(file));
            var out = new ClassWriter(ClassWriter.COMPUTE_MAXS);
            var desugarer = new LambdaDesugarer(in.getClassName(), out);
            in.accept(desugarer, 0);
            for (LambdaClass lambdas : desugarer.made.values()) {
                Files.write(root.resolve(lambdas.name + ".class"), lambdas.write(desugarer.nestHost));
                nests.computeIfAbsent(desugarer.nestHost, host -> new ArrayList<>())
                        .add(lambdas.name);
            }
            if (!desugarer.made.isEmpty()) {
                Files.write(file, out.toByteArray());
            }
        }
        for (Map.Entry<String, List<String>> nest : nests.entrySet()) {
            addToNest(root.resolve(nest.getKey() + ".class"), nest.getValue());
        }
    }

    /** A lambda's body is private, and only the members of its nest may call it. */
    private static void addToNest(Path host, List<String> members) throws IOException {
        var out = new ClassWriter(0);
        new ClassReader(Files.readAllBytes(host)).accept(out, 0);
        members.forEach(out::visitNestMember);
        Files.write(host, out.toByteArray());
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
                    if (site.needsOnlyCasts()) {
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
