package grader;

import com.sun.source.tree.ClassTree;
import com.sun.source.tree.CompilationUnitTree;
import com.sun.source.tree.Tree;
import com.sun.source.util.JavacTask;
import java.io.IOException;
import java.io.Writer;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.ArrayList;
import java.util.Comparator;
import java.util.List;
import java.util.function.Predicate;
import java.util.regex.Matcher;
import java.util.regex.Pattern;
import java.util.stream.Collectors;
import javax.tools.JavaFileManager;
import javax.tools.ToolProvider;

/** A student's files, by the classes that they declare. */
final class Submission {
    /** A solver in this package is moved, since it may have a Grid or a Bot of its own. */
    private static final Pattern KIT_PACKAGE = Pattern.compile("\\bpackage\\s+boggle(?=\\s*;)");

    final Source main;

    private final List<Source> helpers = new ArrayList<>();

    /** The folder has 0.java, 1.java and so on, and paths.txt with their names. 0 is the main. */
    Submission(Path folder, String mainClass, JavaFileManager files) throws IOException {
        List<String> paths = Files.readAllLines(folder.resolve("paths.txt"));
        List<Source> inMain = List.of();
        boolean isForLab = mainClass.equals("BoggleSolver");
        boolean mustMove = isForLab
                && KIT_PACKAGE.matcher(Files.readString(folder.resolve("0.java"))).find();
        for (int i = 0; i < paths.size(); i++) {
            String text = Files.readString(folder.resolve(i + ".java"));
            if (mustMove) {
                text = KIT_PACKAGE.matcher(text).replaceAll("$0.lab")
                        .replaceAll("\\bimport\\s+(static\\s+)?boggle\\.(?=[A-Z*])", "$0lab.");
            }
            List<Source> classes = classesIn(paths.get(i), text, files);
            if (i == 0) {
                inMain = classes;
            } else if (classes.stream().noneMatch(one -> one.simpleName().equals(mainClass))) {
                helpers.addAll(classes);
            }
        }
        main = inMain.stream().filter(one -> one.simpleName().equals(mainClass))
                .findFirst().orElse(inMain.get(0));
        // The kit's own classes, and the board, are not the student's to change.
        helpers.removeIf(one -> isForLab && one.simpleName().equals("BoggleBoard")
                || ClassLoader.getSystemResource(one.className.replace('.', '/') + ".class") != null
                && !one.className.startsWith("grader."));
        helpers.sort(Comparator.comparing((Source one) -> !isBeside(one))
                .thenComparing(one -> !one.getName().equals(one.simpleName() + ".java")));
    }

    /**
     * The sets of helpers to try: those that javac would see; none, since another lab's List would
     * hide the library's; and all.
     */
    List<List<Source>> choicesOfHelpers() {
        List<Source> beside = helpers.stream().filter(this::isBeside).collect(Collectors.toList());
        return List.of(beside, List.<Source>of(), helpers).stream().distinct()
                .collect(Collectors.toList());
    }

    /** The given source of BoggleBoard, in the package where the main file looks for it. */
    Source board(String text) {
        Matcher imported = Pattern.compile("(?m)^\\s*import\\s+([\\w.]+)\\.BoggleBoard\\s*;")
                .matcher(main.text);
        String where = imported.find() ? imported.group(1) : main.packageName();
        return where.isEmpty() ? new Source("BoggleBoard.java", text, "BoggleBoard")
                : new Source("BoggleBoard.java", "package " + where + "; " + text,
                        where + ".BoggleBoard");
    }

    /** Many solutions compile against either version's board, and are right for only one. */
    boolean looksLikePrincetons() {
        String code = main.text.replaceAll("(?s)/\\*.*?\\*/|//[^\\n]*", " ");
        Predicate<String> has = pattern -> Pattern.compile(pattern).matcher(code).find();
        return (has.test("Iterable\\s*<\\s*String\\s*>\\s*getAllValidWords")
                || has.test("int\\s+scoreOf\\s*\\(") && has.test("['\"]Q['\"]"))
                && !has.test("\\.\\s*isValidLocation\\s*\\(");
    }

    private boolean isBeside(Source one) {
        return one.root().equals(main.root()) || one.folder().equals(main.folder());
    }

    /** Never empty: a file that shows no class is taken for the one that it is named after. */
    private static List<Source> classesIn(String path, String text, JavaFileManager files)
            throws IOException {
        Source file = new Source(path, text, "");
        JavacTask task = (JavacTask) ToolProvider.getSystemJavaCompiler().getTask(
                Writer.nullWriter(), files, ignored -> { }, List.of("-proc:none"), null,
                List.of(file));
        List<Source> classes = new ArrayList<>();
        String prefix = "";
        for (CompilationUnitTree unit : task.parse()) {
            prefix = unit.getPackageName() == null ? "" : unit.getPackageName() + ".";
            for (Tree type : unit.getTypeDecls()) {
                if (type instanceof ClassTree) {
                    String name = prefix + ((ClassTree) type).getSimpleName();
                    classes.add(new Source(path, text, name));
                }
            }
        }
        String stem = file.getName().replaceAll("\\..*", "");
        return classes.isEmpty() ? List.of(new Source(path, text, prefix + stem)) : classes;
    }
}
