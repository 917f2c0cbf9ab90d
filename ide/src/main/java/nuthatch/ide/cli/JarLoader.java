package nuthatch.ide.cli;

import java.io.IOException;
import java.io.InputStream;
import java.util.zip.ZipEntry;
import java.util.zip.ZipFile;

/**
 * Loads classes straight from a jar. For each class, Java's own loader first asks its parents, makes a URL, and consults the
 * manifest, all before it has been compiled; over the 500 classes of a VM that is a sixth of a short script's time. This
 * gives a class no code source and its package no version, and cannot use a class data archive.
 */
final class JarLoader extends ClassLoader {
    static {
        registerAsParallelCapable();
    }

    private final ZipFile jar;

    JarLoader(ZipFile jar) {
        this.jar = jar;
    }

    @Override
    protected Class<?> loadClass(String name, boolean resolve) throws ClassNotFoundException {
        ZipEntry entry = jar.getEntry(name.replace('.', '/').concat(".class"));
        if (entry == null) {
            return super.loadClass(name, resolve);
        }
        synchronized (getClassLoadingLock(name)) {
            Class<?> loaded = findLoadedClass(name);
            return loaded != null ? loaded : define(name, entry);
        }
    }

    private Class<?> define(String name, ZipEntry entry) throws ClassNotFoundException {
        byte[] bytes = new byte[(int) entry.getSize()];
        try (InputStream in = jar.getInputStream(entry)) {
            return defineClass(name, bytes, 0, in.readNBytes(bytes, 0, bytes.length));
        } catch (IOException failure) {
            throw new ClassNotFoundException(name, failure);
        }
    }
}
