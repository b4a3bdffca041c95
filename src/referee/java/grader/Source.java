package grader;

import java.net.URI;
import javax.tools.SimpleJavaFileObject;

/** A student's file, as the source of one class. What the file is called does not matter. */
final class Source extends SimpleJavaFileObject {
    final String path;
    final String text;
    final String className;

    Source(String path, String text, String className) {
        super(URI.create("source:///" + Integer.toHexString(path.hashCode())), Kind.SOURCE);
        this.path = path;
        this.text = text;
        this.className = className;
    }

    String folder() {
        return path.substring(0, path.lastIndexOf('/') + 1);
    }

    String packageName() {
        return className.substring(0, Math.max(className.lastIndexOf('.'), 0));
    }

    String simpleName() {
        return className.substring(className.lastIndexOf('.') + 1);
    }

    /** The folder that javac would be run in. */
    String root() {
        String below = packageName().isEmpty() ? "" : packageName().replace('.', '/') + "/";
        return folder().substring(0, folder().length()
                - (folder().endsWith(below) ? below.length() : 0));
    }

    @Override
    public URI toUri() {
        return uri.resolve(uri.getPath() + "/" + getName().replaceAll("[^\\w.-]", "_"));
    }

    @Override
    public String getName() {
        return path.substring(folder().length());
    }

    @Override
    public boolean isNameCompatible(String simpleName, Kind wanted) {
        return wanted == Kind.SOURCE && !simpleName.endsWith("-info");
    }

    @Override
    public CharSequence getCharContent(boolean ignoreEncodingErrors) {
        return text;
    }
}
